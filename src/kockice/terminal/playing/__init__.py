"""Private. The parts of `kockice play`."""
