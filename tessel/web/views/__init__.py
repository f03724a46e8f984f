"""Session in, DOM out. A view is a function of the session, and sends no intent."""
