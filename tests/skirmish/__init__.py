"""The skirmish beyond its rules: files, commands, secrecy, the moderator, the reveal and self-play."""
