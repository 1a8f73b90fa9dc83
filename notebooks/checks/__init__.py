"""The checks behind each notebook's exercises. Reading them gives the answers away."""
