"""The rules of Classic, where they differ from the core."""
