"""Learning to solve: the method that people use, lessons, practice, and what a review finds.

goal    one thing to do next, such as bringing a tile home
line    what is left of a row or a column, which is finished before the next
pair    the last two tiles of a line, which go in together
task    the cells that an exercise asks for
stage   the part of a solve that finished one line, or the last two rows, for good
slip    a few moves that were taken straight back
detour  a stretch of play that went away from home
"""
