"""The board game of territories, money and powers."""
