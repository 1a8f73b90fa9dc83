"""The same game in EGTtools, for the tests and the benchmark."""

import numpy as np


def population(g, b, noise=0.1, seed=1):
    """Return a `NetworkSync` in which strategy 0 defects and strategy 1 cooperates."""
    from egttools import Random  # here, since it has no build for the newest Python
    from egttools.behaviors.NormalForm import TwoActions
    from egttools.games import NormalFormNetworkGame
    from egttools.numerical.structure import NetworkSync

    Random.init_with_seed(seed)
    neighbours = {v: [] for v in range(g.n)}
    for u, v in zip(g.sources.tolist(), g.targets.tolist(), strict=True):
        neighbours[u].append(v)
        neighbours[v].append(u)
    strategies = [TwoActions.Defector(), TwoActions.Cooperator()]
    game = NormalFormNetworkGame(1, np.array([[0, b], [0, 1.0]]), strategies)
    return NetworkSync(2, 1 / noise, 0, neighbours, game)


def evolve(players, cooperators, steps):
    """Return the share of cooperators after each step."""
    n, shares = players.population_size(), []
    players.initialize_state(np.array([n - cooperators, cooperators], np.uint64))
    for _ in range(steps):
        players.update_population()
        shares.append(players.mean_population_state()[1] / n)
    return shares
