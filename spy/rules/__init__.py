"""The blind rules, as a pack: spies, planes, scouts, borders, subs and reports."""
