"""Phases 3 to 5: spies, spy planes, scouts, border looks and searches."""
