"""The pieces to move, for a team that keeps a real board in its room."""
