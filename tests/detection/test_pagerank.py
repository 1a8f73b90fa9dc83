import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import homolib as hl
from tests import plain


@given(plain.graphs(), st.sampled_from([0.01, 0.2, 1]), st.sampled_from([1e-2, 1e-4, 1e-9]))
def test_the_vector_is_short_of_the_exact_one_by_no_more_than_the_bound(graph, kappa, epsilon):
    g = hl.Network.from_networkx(graph)
    start, one = g.degrees.argmax(), np.eye(g.n)
    lazy = (one + g.adjacency.toarray() / np.maximum(g.degrees, 1e-300)[:, None]) / 2
    exact = np.linalg.solve((one - (1 - kappa) * lazy).T, kappa * one[start])
    sweep, ours = hl.pagerank_sweep(g, g.nodes[start], kappa=kappa, epsilon=epsilon), np.zeros(g.n)
    ours[[g.position[v] for v in sweep.nodes]] = sweep.pagerank
    assert (exact - ours >= -1e-12).all()
    assert (exact - ours <= epsilon * g.degrees / g.merged.data.mean() + 1e-12).all()


@pytest.mark.parametrize(("alpha", "beta"), [(0.5, 0.25), (2, 0.5), (1, 0), (0.1, 1)])
def test_the_community_is_the_first_prefix_that_meets_both_conditions(alpha, beta):
    graph = hl.homophyly(120, 1, 3).to_networkx()
    graph.add_edge(5, 5, weight=2)
    g, sets = hl.Network.from_networkx(graph), []
    for node in graph:
        sweep = hl.pagerank_sweep(g, node, alpha=alpha, beta=beta, epsilon=1e-3)
        density = sweep.pagerank / g.degrees[sweep.nodes]
        assert (np.diff(density) <= 1e-15).all()
        phi = sweep.conductance
        if node % 20 == 5:
            prefixes = [set(sweep.nodes[:i]) for i in range(1, len(phi) + 1)]
            assert phi == pytest.approx([plain.conductance(graph, s) for s in prefixes])
        phi = phi.round(11)  # or rounding would break ties
        met = (i for i in range(1, len(phi)) if phi[i] > phi[i - 1] <= alpha / i**beta)
        expected = set(sweep.nodes[: next(met, 0)]) or None
        assert hl.local_community(g, node, alpha=alpha, beta=beta, epsilon=1e-3) == expected
        sets += [expected] if expected and expected not in sets else []
    assert hl.find_communities(g, "pagerank", alpha=alpha, beta=beta, epsilon=1e-3) == sets


def test_the_work_does_not_grow_with_the_network():
    small, large = (hl.pagerank_sweep(nx.ring_of_cliques(k, 6), 2) for k in (30, 3000))
    assert len(small.nodes) == len(large.nodes) < 100
    assert small.size == large.size == 6


@pytest.mark.parametrize("n", [10**4, 10**5])
def test_it_finds_the_colour_of_its_start(n):
    g = hl.homophyly(n, 1.2, 4, seed=7)
    similarities = []
    for v in range(0, n, n // 500):
        colour, found = g.colours[g.colours.labels[v]], hl.local_community(g, v) or set()
        similarities.append(len(colour & found) / np.sqrt(len(colour) * max(len(found), 1)))
    assert np.mean(similarities) >= 0.9


def test_an_isolated_node_has_no_community_and_mistakes_are_named():
    graph = nx.Graph({0: [1], 2: []})
    assert hl.local_community(graph, 2) is None
    with pytest.raises(ValueError, match="no node '2'"):
        hl.local_community(graph, "2")
    with pytest.raises(ValueError, match="kappa must be"):
        hl.local_community(graph, 0, kappa=0)
