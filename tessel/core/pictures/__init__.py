"""The gallery, and the player's own photo."""
