"""Blindplay: a referee for fog-of-war board games."""

__version__ = "0.1.0"
