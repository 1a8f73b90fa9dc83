import networkx as nx
import numpy as np
from scipy.special import expit

import homolib as hl
from homolib.exercises import exercise, expect, expect_choice, expect_result


@exercise
def complete_graph(guess):
    advice = "A cooperator has 49 cooperating neighbours, worth 1 each. And a defector?"
    expect_choice(guess, ["rise", "fall", "stay"], "fall", advice)
    left = hl.cooperation(nx.complete_graph(100), 1.1, steps=10, last=1, initial=0.5).mean()
    return f"Every defector earns more than every cooperator. After ten steps {left:.0%} are left."


@exercise
def switch_chance(function):
    graph = nx.Graph(["AB", "AC", "AD", "BC", "DE"])
    links = nx.to_numpy_array(graph, "ABCDE")
    for cooperators, b in ("ABCDE", 1.5), ("AB", 1.05), ("BCE", 1.1), ("ABCE", 1.1):
        cooperates = np.isin(list("ABCDE"), list(cooperators))
        earned = links @ cooperates * np.where(cooperates, 1, b)
        for i, v in enumerate("ABCDE"):
            chances = expit((earned - earned[i]) / 0.1) * (cooperates != cooperates[i])
            case = (
                f"node {v} of the edges AB, AC, AD, BC, DE, cooperators {cooperators} and b = {b}"
            )
            expected = np.average(chances, weights=links[i])
            expect_result(function, (graph, set(cooperators), v, b), expected, case)
    return "Only a node on a border between the strategies can switch."


@exercise
def haven(graph):
    expect(isinstance(graph, nx.Graph), "Give a networkx graph.")
    expect(100 <= len(graph) <= 500, f"It has {len(graph)} nodes, and needs 100 to 500.")
    expect(nx.is_connected(graph.to_undirected()), "It is in several pieces.")
    share, degrees = hl.cooperation(graph, 1.5, evolutions=100).mean(), dict(graph.degree).values()
    found = f"{share:.0%} cooperate, with degrees from {min(degrees)} to {max(degrees)}."
    expect(share > 0.5, f"{found} Who could earn more than a defector beside them?")
    return found
