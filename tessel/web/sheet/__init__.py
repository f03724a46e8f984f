"""The More sheet: one module for the dialog, and one for each of its sections."""
