"""Research, purchase, placement, income and bids."""
