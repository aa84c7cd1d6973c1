"""The rules of the swap games. Portable.

An *item* fills a *cell*. A player's *step* swaps it with a neighbour. Three or more in a line are
a *match*, and a bomb or a star makes a *blast*. A cell is *locked* while its item clears or falls,
and a board with no lock is *settled*.

Private: the public API is `lasttile.__all__`.
"""
