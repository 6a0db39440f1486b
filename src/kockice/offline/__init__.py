"""The app: all of Kockice for one device, as a static site whose Python runs in the browser."""
