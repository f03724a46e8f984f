"""The Menu's sheet: one view for the dialog, and one for each of its pages."""
