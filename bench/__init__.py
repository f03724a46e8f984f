"""Measures the built site and the solver. See docs/performance.md."""
