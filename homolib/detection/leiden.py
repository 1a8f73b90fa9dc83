"""The search for high modularity, by igraph's Leiden algorithm."""

import numpy as np

from homolib.communities import Communities
from homolib.detection.multilevel import restarts
from homolib.igraph_bridge import seeded_igraph, to_igraph
from homolib.network import Network

ITERATIONS = 10


def leiden(g: Network, rng: np.random.Generator) -> Communities:
    """Return the partition of the highest modularity found."""
    graph = to_igraph(g)
    weights = (g.merged.data / np.median(g.merged.data)).tolist()  # igraph multiplies them
    with seeded_igraph(rng):
        runs = [
            graph.community_leiden("modularity", weights=weights, n_iterations=ITERATIONS)
            for _ in range(restarts(g))
        ]
    best = max(runs, key=lambda run: round(run.quality, 12))
    return Communities.from_labels(g.nodes, np.array(best.membership, np.int32))
