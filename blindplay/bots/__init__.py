"""Players that see only a team's view."""
