"""The truth: games, seats, the log, the one write path and the dashboard."""
