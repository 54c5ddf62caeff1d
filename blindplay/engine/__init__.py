"""The kernel: agenda, dice, knowledge, views and packs. It knows no game."""
