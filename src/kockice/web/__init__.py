"""Private. The server: it offers the HTTP API and hands out the page's files."""
