"""The session: its state, the intents that change it, and what follows from it."""
