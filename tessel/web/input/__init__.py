"""Browser events in, intents out."""
