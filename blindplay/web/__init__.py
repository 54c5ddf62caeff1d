"""HTTP plumbing that knows nothing of any one game or seat."""
