"""One reducer for each mode. It gets every intent that has no handler in `any_mode`."""
