"""The skirmish: miniatures on hexes, under line-of-sight fog. Of the board game it shares only the kernel."""
