"""The fog: consoles, the team API, sockets and drafts. Nothing here can load the truth."""
