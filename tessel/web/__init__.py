"""The browser: turns events into intents, and draws the session into the page."""
