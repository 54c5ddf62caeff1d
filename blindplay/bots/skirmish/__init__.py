"""Self-play of the skirmish."""
