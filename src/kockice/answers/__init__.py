"""Private. The JSON that the commands print and the HTTP API sends."""
