"""Play over weeks: chat, deadlines and alerts. It reads published views, and never the truth."""
