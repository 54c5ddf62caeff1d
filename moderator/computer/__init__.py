"""Which teams the computer plays, and its queue of games. `teams.computer` does the playing."""
