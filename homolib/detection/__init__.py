"""Searches for good communities."""
