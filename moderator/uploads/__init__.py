"""Maps that are brought to the new-game page."""
