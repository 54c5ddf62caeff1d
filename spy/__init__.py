"""Intelligence: the blind rules (`spy.rules`, which needs no Django) and the report inbox."""
