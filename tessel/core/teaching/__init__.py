"""Learning to solve: the method that people use, the lessons, and what a review finds.

goal    one thing to do next, such as bringing a tile home
pair    the last two tiles of a row, or a column of the last two rows, which go in together
detour  a stretch of play that went away from home
"""
