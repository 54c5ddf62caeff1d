"""Moves: judged on what a team knows, then carried out against the truth."""
