"""Hidden subs: being spotted, reporting, ambushing and following (SUB-1 to 12)."""
