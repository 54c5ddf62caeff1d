"""The blind rules, a file for each section."""
