"""The effects that only the More sheet needs, and that are fetched with it."""
