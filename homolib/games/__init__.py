"""The weak prisoner's dilemma on a network, played by imitation (Paper II, Darwin's Proposal)."""
