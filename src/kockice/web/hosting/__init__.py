"""Private. The server as its operator sees it: settings, addresses, processes and games."""
