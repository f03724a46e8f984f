"""The More sheet: one view for the dialog, and one for each of its sections."""
