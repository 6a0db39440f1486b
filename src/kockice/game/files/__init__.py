"""The games in a file or a paste: records, and spreadsheets as families keep them."""
