"""The rules of Anniversary, where they differ from the core."""
