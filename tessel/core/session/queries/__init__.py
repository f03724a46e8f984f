"""What follows from a session, for views to draw and for effects to bring about."""
