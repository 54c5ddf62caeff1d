"""Importing the maps of TripleA."""
