"""The pages that people use outside the three screens, and the dashboard."""
