"""Boards, moves and links, as people write them."""
