"""Networks from the user's own files and tables."""
