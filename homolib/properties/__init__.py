"""What communities, their nodes and whole networks look like (Paper I, 5-8; Paper II)."""
