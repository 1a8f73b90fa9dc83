"""The game from its definition: as an exact Markov chain, and as a plain simulation."""

from itertools import product

import networkx as nx
import numpy as np
from scipy.special import expit


def links(graph, parallel_edges=True, **_):
    if not parallel_edges:
        graph = nx.Graph(graph.edges()) if not graph.is_multigraph() else nx.Graph(graph)
        nx.set_edge_attributes(graph, 1, "weight")
    weights = nx.to_numpy_array(graph, sorted(graph))
    return weights + np.diag(weights.diagonal())


def switching_chances(weights, cooperates, b, noise=0.1, payoff="summed", rule="fermi", **_):
    """Each node's chance of changing its strategy, if it is given a turn."""
    degree = np.maximum(weights.sum(axis=1), 1e-300)
    games = degree if payoff == "averaged" else 1
    earned = weights @ cooperates * np.where(cooperates, 1, b) / games
    lead = earned[None, :] - earned[:, None]
    most = max(b, 1) * np.maximum.outer(degree / games, degree / games)
    copies = expit(lead / noise) if rule == "fermi" else np.maximum(lead, 0) / most
    differ = cooperates[None, :] != cooperates[:, None]
    return (weights * differ * copies).sum(axis=1) / degree


def exact_chances(graph, b, steps, initial=0.3, synchronous=True, **rules):
    """The chance of each number of cooperators (columns) after each step (rows)."""
    weights, n = links(graph, **rules), len(graph)
    states = np.array(list(product([False, True], repeat=n)))
    moves = []
    for state in states:
        chance, changed = switching_chances(weights, state, b, **rules), states != state
        if synchronous:
            moves.append(np.where(changed, chance, 1 - chance).prod(axis=1))
        else:
            alone = (changed.sum(axis=1) == 1) * (changed @ chance) / n
            moves.append(alone + ~changed.any(axis=1) * (1 - alone.sum()))
    step = np.linalg.matrix_power(np.array(moves), 1 if synchronous else n)
    start = np.where(states, initial, 1 - initial).prod(axis=1)
    chances = [start @ np.linalg.matrix_power(step, t) for t in range(steps + 1)]
    return np.array([np.bincount(states.sum(axis=1), chance) for chance in chances])


def simulate(graph, b, steps, rng, initial=0.3, **rules):
    """The share of cooperators after each synchronous step."""
    weights = links(graph, **rules)
    cooperates, shares = rng.random(len(graph)) < initial, []
    for _ in range(steps):
        chance = switching_chances(weights, cooperates, b, **rules)
        cooperates = cooperates ^ (rng.random(len(graph)) < chance)
        shares.append(cooperates.mean())
    return shares
