"""Handlers for the intents that mean the same in every mode. `advance.py` lists them."""
