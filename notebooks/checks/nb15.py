import networkx as nx
import numpy as np
import pandas as pd

import homolib as hl
from homolib.exercises import exercise, expect, expect_number, expect_result

_rng = np.random.default_rng(0)
TABLE = pd.DataFrame(_rng.normal(size=(4, 200)).repeat(30, axis=0) + _rng.normal(size=(120, 200)))


@exercise
def each_alone(guess):
    expect_number(guess, 0, 1)
    expect(guess == 1, "Can a module of one sample hold a sample of the wrong tissue?")
    return "A useless answer gets full marks, so never report purity alone."


@exercise
def like_with_like(function):
    types = dict(zip("abcde", "xxxyy", strict=True))
    for edges, expected in (["ab", "de"], 1), (["ad"], 0), (["ab", "bc", "cd", "de"], 0.75):
        case = f"the edges {edges} and the types {types}"
        expect_result(function, (nx.Graph(edges), types), expected, case)
    return "If this share is low, no algorithm can find the types in the network."


@exercise
def four_modules(k):
    expect_number(k, 1, 20)
    count = len(hl.find_communities(hl.sample_network(TABLE, k), "entropy-greedy"))
    expect(count == 4, f"It finds {count} modules. Try a larger k.")
    return "A sparse network of pure noise has modules too, and so does the inside of a type."
