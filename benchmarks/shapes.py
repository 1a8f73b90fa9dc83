"""Networks that nothing was tuned on, each with a partition, and the forms that a job takes."""

from functools import cached_property
from math import isqrt
from pathlib import Path

import networkit as nk
import numpy as np
import pandas as pd

import homolib as hl
from benchmarks.race import weighted_igraph


def star(n):
    return np.zeros(n - 1, int), np.arange(1, n), None, np.arange(n) // isqrt(n)


def path(n):
    return np.arange(n - 1), np.arange(1, n), None, np.arange(n) // isqrt(n)


def clique(n):
    """With about as many edges as the others have."""
    k = n if n <= 30 else isqrt(8 * n)
    return *np.triu_indices(k, 1), None, np.arange(k) // isqrt(k)


def grid(n):
    side = isqrt(n)
    spots = np.arange(side**2).reshape(side, side)
    ends = np.r_[spots[:-1].flat, spots[:, :-1].flat], np.r_[spots[1:].flat, spots[:, 1:].flat]
    rows, columns = np.divmod(spots.ravel(), side)
    return *ends, None, rows // 10 * side + columns // 10 + (spots.ravel() < 9) * (side < 10)


def lfr(n):
    nk.setSeed(1, False)
    generator = nk.generators.LFRGenerator(n)
    generator.generatePowerlawDegreeSequence(*(4, 8) if n <= 30 else (10, 100), -2)
    generator.generatePowerlawCommunitySizeSequence(*(10, 15) if n <= 30 else (20, 200), -1)
    generator.setMu(0.3)
    ends = np.array(list(generator.generate().iterEdges())).T
    return *ends, None, np.array(generator.getPartition().getVector())


def triangles(n):
    v = np.arange(n - n % 3)
    return v, v - v % 3 + (v + 1) % 3, None, v // 3


def heavy_weights(n):
    first, second, _, labels = lfr(n)
    return first, second, np.random.default_rng(0).lognormal(5, 4, len(first)), labels


SHAPES = {
    f.__name__.replace("_", " "): f
    for f in (star, path, clique, grid, lfr, triangles, heavy_weights)
}


class Case:
    """One network, ready in every library's own form. Making those is never timed."""

    def __init__(self, shape, n, folder):
        first, second, weights, labels = SHAPES[shape](n)
        self.n, self.folder = n, Path(folder)
        self.g = hl.Network(
            range(len(labels)), first.astype(np.int32), second.astype(np.int32), weights
        )
        self.c = hl.Communities.from_labels(self.g.nodes, pd.factorize(labels)[0].astype(np.int32))
        self.labels, self.weight = self.c.labels.tolist(), None if weights is None else "weight"
        self.starts = range(0, self.g.n, max(self.g.n // 50, 1))
        self.other = hl.Communities.from_labels(self.g.nodes, self.c.labels[::-1].copy())
        self.ig = weighted_igraph(self.g)
        self.nk = nk.Graph(self.g.n, weighted=weights is not None)
        self.nk.addEdges(
            (self.g.merged.data, tuple(self.g.linked_pairs.T.astype(np.uint64, order="C")))
        )
        self.partition = nk.Partition(self.g.n, self.labels)
        self.file = self.folder / "edges.txt"
        columns = [first, second] + [weights] * (weights is not None)
        pd.DataFrame(dict(enumerate(columns))).to_csv(self.file, sep=" ", header=False, index=False)

    @cached_property
    def nx(self):
        return self.g.to_networkx()

    @cached_property
    def sets(self):
        return list(self.c)
