"""Blindplay: a referee for fog-of-war board games."""
