"""Tessel, a sliding picture puzzle whose code is Python running in the browser."""
