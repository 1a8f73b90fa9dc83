"""The finders beside their peers, on one core: ``python -m benchmarks.finders``."""

import networkit as nk
import numpy as np

import homolib as hl
from benchmarks.race import HEADER, infomap_package, race, timed, weighted_igraph
from homolib.detection.pagerank import EPSILON, KAPPA

STARTS = 300


def partitions(name, g):
    graph, weights = weighted_igraph(g), "weight" if g.m > g.merged.nnz else None
    race(
        f'`"entropy-greedy"`, {name}',
        lambda: hl.find_communities(g, "entropy-greedy"),
        {"fastgreedy": lambda: graph.community_fastgreedy(weights)},
        repeats=1 if g.m > 10 * g.n else 5,  # the peer takes long on dense networks
    )
    race(
        f'`"entropy"`, {name}',
        lambda: hl.find_communities(g),
        {
            "igraph's Infomap": lambda: graph.community_infomap(weights, trials=1),
            "Infomap": lambda: infomap_package(g),
        },
        repeats=3,
    )


def local(name, g):
    pairs, starts = g.merged, range(0, g.n, g.n // STARTS)[:STARTS]
    graph = nk.Graph(g.n, weighted=g.m > pairs.nnz)
    graph.addEdges((pairs.data, (pairs.row.astype(np.uint64), pairs.col.astype(np.uint64))))
    # NetworKit's walk is lazy too. Its epsilon is for a weight of 1, and ours for the mean weight.
    nibble = nk.scd.PageRankNibble(graph, KAPPA, EPSILON / pairs.data.mean())
    race(
        f"`local_community`, {STARTS} starts, {name}",
        lambda: [hl.local_community(g, g.nodes[v]) for v in starts],
        {"PageRankNibble": lambda: [nibble.expandOneCommunity(v) for v in starts]},
    )


def million():
    def fresh():
        return hl.find_communities(hl.homophyly(10**6, 1.2, 4))

    print(f'| `"entropy"`, growing and searching 10⁶ nodes | {timed({0: fresh}, 1)[0]:.3g} s | | |')


def weighted_star():
    """Alone, since fastgreedy is quadratic on any star."""
    leaves = np.arange(1, 10**5, dtype=np.int32)
    weights = np.random.default_rng(0).uniform(1, 2, len(leaves))
    g = hl.Network(range(10**5), np.zeros_like(leaves), leaves, weights)
    seconds = timed({0: lambda: hl.find_communities(g, "entropy-greedy")}, 3)[0]
    print(f'| `"entropy-greedy"`, a star of 10⁵ unequal weights | {seconds:.3g} s | | |')


if __name__ == "__main__":
    nk.setNumberOfThreads(1)
    print(HEADER)
    networks = {
        "homophyly, n = 10⁴": hl.homophyly(10**4, 1.2, 4),
        "homophyly, n = 10⁵": hl.homophyly(10**5, 1.2, 4),
        "ER, n = 10⁴, p = 0.005": hl.erdos_renyi(10**4, 0.005),
        "cit-HepPh": hl.load_dataset("cit-HepPh"),
    }
    for job in partitions, local:
        for name, g in networks.items():
            job(name, g)
    million()
    weighted_star()
