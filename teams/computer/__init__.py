"""The computer as a team's player. Like a console, it has the published view and the gateway, and nothing else."""
