from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

import homolib as hl
from tests import plain


def brute_force(graph):
    """The paper's steps to the letter, with the stated rule for ties."""
    partition, steps = [{v} for v in sorted(graph)], []
    while len(partition) > 1:
        now, gains = plain.structure_entropy(graph, partition), {}
        for x, y in combinations(partition, 2):
            merged = [x | y, *(z for z in partition if z not in (x, y))]
            gains[min(x), min(y)] = now - plain.structure_entropy(graph, merged)
        best = max(gains.values())
        if best < 1e-12:
            break
        pair = min(pair for pair, gain in gains.items() if gain > best - 1e-12)
        joined = [z for z in partition if min(z) in pair]
        partition = sorted(
            [set.union(*joined), *(z for z in partition if z not in joined)], key=min
        )
        steps.append((pair, best))
    return partition, steps


def assert_same_steps(graph):
    (partition, steps), merges = brute_force(graph), hl.entropy_merges(graph)
    assert [tuple(merges.network.names(pair)) for pair in merges.pairs] == [p for p, _ in steps]
    assert merges.gains == pytest.approx([gain for _, gain in steps])
    assert merges.after() == partition


@pytest.mark.parametrize("seed", range(12))
def test_without_ties_it_takes_the_steps_of_brute_force(seed):
    rng = np.random.default_rng(seed)
    graph = hl.homophyly(22, seed / 4, 1 + seed % 3, seed).to_networkx()
    graph.add_edges_from([(0, 0), (7, 7), (30, 31)])
    graph.add_node(40)
    nx.set_edge_attributes(graph, {edge: rng.lognormal() for edge in graph.edges}, "weight")
    assert_same_steps(graph)


@pytest.mark.parametrize(
    "graph", [nx.star_graph(12), nx.cycle_graph(13), nx.complete_graph(9), nx.barbell_graph(5, 3)]
)
def test_ties_go_to_the_earliest_nodes(graph):
    assert_same_steps(graph)


@pytest.mark.parametrize("seed", range(6))
def test_hubs_with_many_equal_leaves_take_the_steps_of_brute_force(seed):
    rng, graph = np.random.default_rng(seed), nx.Graph([(0, 1), (1, 2)])
    graph.add_weighted_edges_from((rng.integers(3), v, rng.choice([1, 2.5])) for v in range(3, 20))
    assert_same_steps(nx.relabel_nodes(graph, dict(enumerate(rng.permutation(20).tolist()))))


@pytest.mark.parametrize("spread", [0.1, 1, 3])
@pytest.mark.parametrize("seed", range(5))
def test_hubs_with_unequal_leaves_take_the_steps_of_brute_force(seed, spread):
    rng, graph = np.random.default_rng(seed), nx.Graph([(0, 1)])
    weights = rng.choice(rng.lognormal(0, spread, 12), 18)
    graph.add_weighted_edges_from((v % 2, v, w) for v, w in enumerate(weights, 2))
    assert_same_steps(nx.relabel_nodes(graph, dict(enumerate(rng.permutation(20).tolist()))))


@given(plain.graphs())
def test_the_gains_add_up_at_every_step(graph):
    merges = hl.entropy_merges(graph)
    bits = [hl.structure_entropy(graph, merges.after(k)) for k in range(len(merges.gains) + 1)]
    assert -np.diff(bits) == pytest.approx(merges.gains, abs=1e-9)


def test_every_merge_is_the_best_one_among_hubs_too():
    g = hl.preferential_attachment(600, 3)
    merges, total = hl.entropy_merges(g), g.degrees.sum()
    for step, gain in enumerate([*merges.gains, 0]):
        members = merges.after(step).incidence
        links, volume = (members @ g.adjacency @ members.T).tocoo(), members @ g.degrees
        inner, (x, y) = links.diagonal(), links.coords
        saves = inner * np.log2(total / volume)
        joined = (inner[x] + inner[y] + 2 * links.data) * np.log2(total / (volume[x] + volume[y]))
        assert (joined - saves[x] - saves[y])[x != y].max(initial=0) == pytest.approx(gain * total)


@pytest.mark.needs_data("yeast", "cit-HepPh")
def test_it_finds_as_many_communities_as_an_independent_program():
    assert len(hl.find_communities(hl.load_dataset("cit-HepPh"), "entropy-greedy")) == 836
    # The sparse yeast network is full of ties, so there the count depends on the nodes' order.
    g = hl.load_dataset("yeast")
    orders = [np.random.default_rng(seed).permutation(g.n) for seed in range(12)]
    copies = [hl.Network(range(g.n), order[g.sources], order[g.targets]) for order in orders]
    counts = {len(hl.find_communities(copy, "entropy-greedy")) for copy in copies}
    assert 194 in counts <= set(range(190, 199))
