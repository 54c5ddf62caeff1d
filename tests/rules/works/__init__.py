"""Field works."""
