"""Battles, raids and what follows from them."""
