"""Distances in steps, by breadth-first search from 64 nodes at once: one bit for each."""

from collections.abc import Hashable, Iterable

import numpy as np
import pandas as pd
from numba import njit
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from homolib.network import Floats, Ints, NetworkLike, as_network
from homolib.parameters import generator, whole_number


def distance_counts(g: NetworkLike, sources: int = 64, seed: int | None = 0) -> pd.Series:
    """Count the nodes at each distance from so many random nodes, or from all if there are fewer.

    A distance is a number of edges, whatever their weights. Pairs with no path are left out.

    >>> import networkx as nx
    >>> distance_counts(nx.path_graph(4)).to_dict()
    {1: 6, 2: 4, 3: 2}
    """
    g = as_network(g)
    chosen = generator(seed).permutation(g.n)[: whole_number("sources", sources, 1)]
    links, pairs = g.adjacency, np.zeros(g.n + 1, np.int64)
    for first in range(0, len(chosen), 64):
        _search(links.indptr, links.indices, 0, g.n, chosen[first : first + 64], pairs, np.inf)
    return pd.Series(pairs, name="pairs").rename_axis("distance")[pairs > 0]


def infection_rounds(g: NetworkLike, start: Hashable, immune: Iterable[Hashable] = ()) -> Floats:
    """Return the round in which each node falls ill, if each infects all its neighbours.

    Nodes that are `immune` or out of reach get infinity. The `start` falls ill in any case.

    >>> import networkx as nx
    >>> infection_rounds(nx.path_graph(5), 1, immune=[3])
    array([ 1.,  0.,  1., inf, inf])
    """
    g = as_network(g)
    open_to = np.ones(g.n)
    open_to[[g.locate(v) for v in immune]] = 0
    links = sparse.csr_array(g.adjacency.multiply(open_to))
    links.eliminate_zeros()
    return np.asarray(dijkstra(links, indices=g.locate(start), unweighted=True))


def diameters(inside: sparse.csr_array, bounds: Ints, work: float) -> Floats:
    """Return the diameter of each block ``bounds[k] : bounds[k + 1]`` of a matrix of links.

    Small blocks go first, and those left when `work` links have been followed get NaN.
    """
    result, pairs = np.full(len(bounds) - 1, np.nan), np.zeros(inside.shape[0] + 1, np.int64)
    order = np.argsort(np.diff(bounds), kind="stable")
    _diameters(inside.indptr, inside.indices, bounds, order, pairs, result, float(work))
    return result


@njit(cache=True)
def _diameters(
    indptr: Ints, indices: Ints, bounds: Ints, order: Ints, pairs: Ints, result: Floats, work: float
) -> None:
    """Search from the nodes furthest from a hub, until nearer ones could not be further apart."""
    level, queue = np.full(len(indptr), -1), np.empty(len(indptr), np.int64)
    for k in order:
        low, high = bounds[k], bounds[k + 1]
        hub = low
        for v in range(low, high):
            hub = v if indptr[v + 1] - indptr[v] > indptr[hub + 1] - indptr[hub] else hub
        queue[0], level[hub], head, left = hub, 0, 0, 1
        while head < left:
            v, head = queue[head], head + 1
            for e in range(indptr[v], indptr[v + 1]):
                if level[indices[e]] < 0:
                    queue[left], level[indices[e]], left = indices[e], level[v] + 1, left + 1
        if left < high - low:
            result[k] = np.inf
            continue
        longest, links = level[queue[left - 1]], indptr[high] - indptr[low] + 1
        while left > 0 and longest < 2 * level[queue[left - 1]] and work >= 0:
            sources, left = queue[max(left - 64, 0) : left], left - 64
            rounds = _search(indptr, indices, low, high, sources, pairs, work / links)
            longest, work = max(longest, rounds), work - (rounds + 1) * links
        if work >= 0 or longest == 2 * level[queue[head - 1]]:
            result[k] = longest


@njit(cache=True)
def _search(
    indptr: Ints, indices: Ints, low: int, high: int, sources: Ints, pairs: Ints, most_rounds: float
) -> int:
    """Add up the `pairs` at each distance from the sources, and return the longest."""
    seen, now = np.zeros(high - low, np.uint64), np.zeros(high - low, np.uint64)
    everyone = np.uint64(0)
    for bit in range(len(sources)):
        seen[sources[bit] - low] = np.uint64(1) << np.uint64(bit)
        everyone |= seen[sources[bit] - low]
    rounds = 0
    while rounds <= most_rounds:
        found = 0
        for v in range(high - low):
            mask = seen[v]
            if mask != everyone:
                for e in range(np.uint64(indptr[low + v]), np.uint64(indptr[low + v + 1])):
                    mask |= seen[np.uint64(indices[e] - low)]
            now[v], new = mask, mask ^ seen[v]
            while new:
                new, found = new & (new - np.uint64(1)), found + 1
        if not found:
            break
        seen, now, rounds = now, seen, rounds + 1
        pairs[rounds] += found
    return rounds
