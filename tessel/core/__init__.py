"""The rules. Nothing here does I/O: time, chance and storage are passed in.

tile   a numbered piece          run    the tiles that one tap slides
cell   a place, row by row       move   one tile going one cell
gap    the cell with no tile     deal   a starting board
home   a tile's solved cell      par    the fewest moves that solve a deal
"""
