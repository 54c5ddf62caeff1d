"""The printed editions, as packs."""
