"""Private. HTTP, live updates and the page."""
