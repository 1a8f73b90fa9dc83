"""The one graph type that the rest of the package computes on."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import chain, compress
from numbers import Real
from typing import Any, TypeAlias

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from homolib.memory import require_memory

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.float64]


class Network:
    """An undirected network that may have weights, parallel edges and self-loops.

    Get one from a model, `load_dataset`, `read_network` or `Network.from_networkx`, and do
    not change it afterwards.

    Attributes
    ----------
    nodes : sequence
        The nodes' names. Every array in the package refers to a node by its position here.
    sources, targets : arrays of int
        The two ends of each edge. A parallel edge is listed again.
    weights : array of float, or None
        Each edge's weight, above zero. None means 1 throughout.
    note : str
        What was changed on the way in, if anything.

    Examples
    --------
    >>> g = Network.from_networkx(nx.MultiGraph([("a", "b"), ("b", "a"), ("b", "c")]))
    >>> g
    Network(3 nodes, 3 edges)
    >>> g.degrees
    array([2., 3., 1.])
    >>> g.to_networkx()["a"]["b"]
    {'weight': 2}
    """

    def __init__(
        self,
        nodes: Sequence[Hashable],
        sources: Ints,
        targets: Ints,
        weights: Floats | None = None,
        note: str = "",
    ) -> None:
        self.nodes = nodes
        self.sources = sources
        self.targets = targets
        self.weights = weights
        self.note = note

    @staticmethod
    def from_networkx(graph: nx.Graph, weight: str | None = "weight") -> Network:
        """Convert any networkx graph. ``weight=None`` ignores its weights.

        Nodes and edges are sorted, so no result depends on the order they were listed in.
        Edges of weight 0 are dropped. A directed graph loses its directions: opposite arcs
        add their weights or, if the graph has no weights, count as one edge.
        """
        nodes, note = sorted_names(graph), "made undirected" if graph.is_directed() else ""
        first, second, data = _listed_edges(graph, nodes)
        weighted = weight is not None and any(weight in each for each in data)
        if graph.is_directed() and not weighted:
            first, second, data = _listed_edges(graph.to_undirected(), nodes)
        values = [each.get(weight, 1) for each in data] if weighted else [1] * len(data)
        numeric = all(issubclass(kind, Real) for kind in set(map(type, values)))
        weights = np.array(values if numeric else [_number(v) for v in values], float)
        bad = ~np.isfinite(weights) | (weights < 0)
        if bad.any():
            e = int(bad.argmax())
            raise ValueError(
                f"The edge {nodes[first[e]]!r} - {nodes[second[e]]!r} has weight {values[e]!r}: "
                "a weight must be a finite number, 0 or more."
            )
        low, high = np.minimum(first, second), np.maximum(first, second)
        order = np.lexsort((weights, low.astype(np.int64) * len(nodes) + high))
        order = order[weights[order] > 0]
        return Network(nodes, low[order], high[order], weights[order] if weighted else None, note)

    def to_networkx(self) -> nx.Graph:
        """Return a `networkx.Graph` whose "weight" is each edge's multiplicity or weight."""
        merged = self.merged
        require_memory(400 * (self.n + merged.nnz), "A networkx graph of this size")
        weights = merged.data.astype(int) if self.weights is None else merged.data
        graph = nx.Graph()
        graph.add_nodes_from(self.nodes)
        graph.add_weighted_edges_from(
            zip(self.names(merged.row), self.names(merged.col), weights.tolist(), strict=True)
        )
        return graph

    @property
    def n(self) -> int:
        """The number of nodes."""
        return len(self.nodes)

    @property
    def m(self) -> int:
        """The number of edges, parallel ones included."""
        return len(self.sources)

    @cached_property
    def degrees(self) -> Floats:
        """Each node's total edge weight. A self-loop counts twice."""
        ends = (self.sources, self.targets)
        return np.add(*(np.bincount(end, self.weights, self.n) for end in ends), dtype=float)

    @cached_property
    def merged(self) -> sparse.coo_array:
        """Each linked pair once, sorted, with ``row <= col`` and its total weight as ``data``."""
        require_memory(48 * self.m + 8 * self.n, "Sorting this network's edges")
        ends = np.minimum(self.sources, self.targets), np.maximum(self.sources, self.targets)
        weights = np.ones(self.m) if self.weights is None else self.weights
        return sparse.csr_array((weights, ends), shape=(self.n, self.n)).tocoo()

    @property
    def linked_pairs(self) -> Ints:
        """A new array with the two ends of each pair in `merged`, a row each."""
        return np.column_stack([self.merged.row, self.merged.col])

    @cached_property
    def adjacency(self) -> sparse.csr_array:
        """The symmetric matrix of weights, whose rows sum to `degrees`."""
        require_memory(56 * self.merged.nnz + 16 * self.n, "This network's matrix")
        upper = self.merged.tocsr()
        return upper + upper.T

    @cached_property
    def position(self) -> dict[Hashable, int]:
        """Where each name stands in `nodes`."""
        return {node: i for i, node in enumerate(self.nodes)}

    def locate(self, node: Hashable) -> int:
        """Return a node's position, or say that there is no such node."""
        if isinstance(self.nodes, range) and isinstance(node, int) and node in self.nodes:
            return self.nodes.index(node)  # spares a model's network the table of all names
        if node not in self.position:
            raise ValueError(f"The network has no node {node!r}.")
        return self.position[node]

    def names(self, positions: Ints) -> list[Hashable]:
        """Return the names of the nodes at these positions."""
        return [self.nodes[i] for i in positions.tolist()]

    def __len__(self) -> int:
        return self.n

    def __repr__(self) -> str:
        facts = [f"{self.n:,} nodes", f"{self.m:,} edges"]
        facts += ["weighted"] * (self.weights is not None) + [self.note] * bool(self.note)
        return f"{type(self).__name__}({', '.join(facts)})"


NetworkLike: TypeAlias = Network | nx.Graph


def as_network(g: NetworkLike) -> Network:
    """Accept a `Network` or a networkx graph, and refuse one that has nothing to measure."""
    if isinstance(g, nx.Graph):
        g = Network.from_networkx(g)
    if not isinstance(g, Network):
        raise TypeError(
            f"Expected a Network or a networkx graph, not {type(g).__name__}. "
            "read_network converts files, DataFrames, matrices and igraph graphs."
        )
    if g.n == 0:
        raise ValueError("The network is empty: it has no nodes.")
    if g.m == 0:
        raise ValueError("The network has no edges, so it has no communities to measure.")
    return g


def sorted_names(names: Collection[Any]) -> tuple[Hashable, ...]:
    plain = set(map(type, names)) in ({int}, {str})
    return tuple(sorted(names, key=None if plain else _sort_key))


def _sort_key(name: Hashable) -> tuple[int, Any]:
    """Order names of any mix of types, the same way in every process."""
    if isinstance(name, str):
        return 1, name
    if isinstance(name, int | Real):
        return 0, name
    if isinstance(name, tuple):
        return 2, [_sort_key(part) for part in name]
    if isinstance(name, frozenset):
        return 3, sorted(_sort_key(part) for part in name)
    return 4, repr(name)


def _listed_edges(graph: nx.Graph, nodes: Sequence[Hashable]) -> tuple[Ints, Ints, list[Any]]:
    """Return each edge's ends and attributes, several times faster than ``graph.edges`` does."""
    position = dict(zip(nodes, range(len(nodes)), strict=True))
    rows = list(map(dict(graph.adjacency()).__getitem__, nodes))
    first = np.repeat(np.arange(len(nodes), dtype=np.int32), list(map(len, rows)))
    second = np.fromiter(map(position.__getitem__, chain.from_iterable(rows)), np.int32)
    once = (first <= second) | graph.is_directed()
    data = list(compress(chain.from_iterable(row.values() for row in rows), once.tolist()))
    if not graph.is_multigraph():
        return first[once], second[once], data
    copies = list(map(len, data))
    data = [each for parallel in data for each in parallel.values()]
    return np.repeat(first[once], copies), np.repeat(second[once], copies), data


def _number(value: Any) -> float:
    return float(value) if isinstance(value, Real | Decimal | np.bool_) else np.nan
