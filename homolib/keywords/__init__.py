"""Predicting keywords from communities (Paper I, 9.2, 9.3 and 11)."""
