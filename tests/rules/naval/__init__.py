"""Naval realism."""
