"""Sets of nodes, held as arrays and shown by the nodes' own names."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from homolib.network import Ints, Network


class Communities(Sequence[set[Hashable]]):
    """A list of sets of nodes, which may overlap and may leave nodes out.

    It goes straight into networkx functions that take communities.

    Attributes
    ----------
    nodes : sequence
        The names of all nodes of the network.
    members, groups : arrays of int
        One entry per membership: the node at position ``members[k]`` is in set ``groups[k]``.

    Examples
    --------
    >>> c = Communities.from_labels("abc", np.array([0, 0, 1]))
    >>> c
    Communities(2 sets of 1 to 2 nodes)
    >>> list(c) == [{"a", "b"}, {"c"}]
    True
    """

    def __init__(self, nodes: Sequence[Hashable], members: Ints, groups: Ints) -> None:
        self.nodes = nodes
        self.members = members
        self.groups = groups

    @staticmethod
    def from_labels(nodes: Sequence[Hashable], labels: Ints) -> Communities:
        """Make a partition from each node's community number: 0, 1, 2 and so on, with no gaps."""
        return Communities(nodes, np.arange(len(nodes), dtype=np.int32), labels)

    @cached_property
    def sizes(self) -> Ints:
        """The number of nodes in each set."""
        return np.bincount(self.groups)

    @cached_property
    def labels(self) -> Ints:
        """Each node's community number. Only a partition has them."""
        counts = np.bincount(self.members, minlength=len(self.nodes))
        for fault, wrong in ("overlap at", counts > 1), ("leave out", counts == 0):
            if wrong.any():
                names = _some([self.nodes[i] for i in np.flatnonzero(wrong).tolist()])
                raise ValueError(
                    f"The communities {fault} {names}. "
                    "A partition is needed here: every node in exactly one community."
                )
        labels = np.empty(len(self.nodes), np.int32)
        labels[self.members] = self.groups
        return labels

    @cached_property
    def incidence(self) -> sparse.csr_array:
        """A row per set and a column per node, with a 1 for each membership."""
        ones, shape = np.ones(len(self.members)), (len(self), len(self.nodes))
        return sparse.csr_array((ones, (self.groups, self.members)), shape=shape)

    @cached_property
    def _positions(self) -> list[Ints]:
        by_group = self.members[np.argsort(self.groups, kind="stable")]
        return np.split(by_group, np.cumsum(self.sizes))[:-1]

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        return {self.nodes[i] for i in self._positions[index].tolist()}

    def __iter__(self) -> Iterator[set[Hashable]]:
        return (self[i] for i in range(len(self)))

    def __len__(self) -> int:
        return len(self.sizes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Communities | list) and list(self) == list(other)

    def __repr__(self) -> str:
        if not self:
            return "Communities(no sets)"
        count = "1 set" if len(self) == 1 else f"{len(self):,} sets"
        sizes = " to ".join(f"{size:,}" for size in sorted({self.sizes.min(), self.sizes.max()}))
        return f"Communities({count} of {sizes} nodes)"


CommunitiesLike: TypeAlias = Communities | Iterable[Iterable[Hashable]]


def as_communities(g: Network, c: CommunitiesLike) -> Communities:
    """Accept `Communities` or sets of node names, and tie them to this network's positions."""
    if isinstance(c, Communities) and c.nodes == g.nodes:
        return c
    how = "Give communities as a list of sets of nodes, such as [{0, 1}, {2, 3}]"
    if isinstance(c, Mapping) or not isinstance(c, Iterable):
        raise TypeError(f"{how}, not as {type(c).__name__}.")
    sets = []
    for community in c:
        if isinstance(community, str) or not isinstance(community, Iterable):
            raise TypeError(f"{how}: {community!r} is not a set.")
        sets.append(set(community))
    if unknown := [node for nodes in sets for node in nodes if node not in g.position]:
        raise ValueError(f"The communities name {_some(unknown)} that the network does not have.")
    members = np.array([g.position[node] for nodes in sets for node in nodes], np.int32)
    sizes = [len(nodes) for nodes in sets if nodes]
    return Communities(g.nodes, members, np.repeat(np.arange(len(sizes), dtype=np.int32), sizes))


def _some(names: list[Hashable]) -> str:
    shown = sorted({repr(name) for name in names})
    count = "1 node" if len(shown) == 1 else f"{len(shown):,} nodes"
    return f"{count} ({', '.join(shown[:5] + ['...'] * (len(shown) > 5))})"
