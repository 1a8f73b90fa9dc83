"""The definitions, transcribed directly, and strategies for awkward inputs to try them on."""

from math import log, log2, sqrt

import networkx as nx
from hypothesis import strategies as st


def volume(graph, nodes):
    return sum(degree for _, degree in graph.degree(nodes, weight="weight"))


def cut(graph, nodes):
    edges = graph.edges(data="weight", default=1)
    return sum(weight for u, v, weight in edges if (u in nodes) != (v in nodes))


def plogq(p, q):
    return p * log2(q) if p else 0


def modularity(graph, partition):
    matrix = nx.to_numpy_array(graph)
    index = {node: i for i, node in enumerate(graph)}
    degree, total = graph.degree(weight="weight"), volume(graph, graph)
    return (
        sum(
            matrix[index[u], index[v]] * (1 + (u == v)) - degree[u] * degree[v] / total
            for module in partition
            for u in module
            for v in module
        )
        / total
    )


def node_bits(graph, partition):
    total = volume(graph, graph)
    return -sum(
        plogq(degree / total, degree / volume(graph, module))
        for module in partition
        for _, degree in graph.degree(module, weight="weight")
        if degree
    )


def entropy_ratio(graph, partition):
    total = volume(graph, graph)
    crossing = sum(cut(graph, module) for module in partition) / total
    shares = [volume(graph, module) / total for module in partition]
    with_modules = node_bits(graph, partition) - crossing * sum(plogq(s, s) for s in shares)
    uniform = node_bits(graph, [set(graph)])
    return 1 - with_modules / uniform if uniform else 0


def structure_entropy(graph, partition):
    total = volume(graph, graph)
    return node_bits(graph, partition) - sum(
        plogq(cut(graph, module) / total, volume(graph, module) / total) for module in partition
    )


def conductance(graph, nodes):
    smaller = min(volume(graph, nodes), volume(graph, set(graph) - nodes))
    return cut(graph, nodes) / smaller if smaller else 1


def conductance_ratio(graph, sets, size_bounds=True):
    n = len(graph)
    possible = [
        nodes
        for nodes in sets
        if nodes
        and nx.is_connected(graph.subgraph(nodes))
        and (not size_bounds or log(n) <= len(nodes) <= sqrt(n))
    ]
    scores = [[1 - conductance(graph, nodes) for nodes in possible if v in nodes] for v in graph]
    return sum(sum(own) / len(own) for own in scores if own) / n


def partitions(nodes):
    if not nodes:
        yield []
        return
    for rest in partitions(nodes[1:]):
        yield [{nodes[0]}, *rest]
        for i in range(len(rest)):
            yield [*rest[:i], rest[i] | {nodes[0]}, *rest[i + 1 :]]


@st.composite
def graphs(draw, most=18):
    """Weights, parallel edges, self-loops, isolated nodes and names of mixed types."""
    names = [i if i % 3 else f"node {i}" for i in range(draw(st.integers(1, most)))]
    node, weight = st.sampled_from(names), st.sampled_from([1, 1, 2, 0.3, 7.5])
    graph = nx.MultiGraph()
    graph.add_nodes_from(names)
    edges = st.lists(st.tuples(node, node, weight), min_size=len(names), max_size=3 * len(names))
    graph.add_weighted_edges_from(draw(edges))
    return graph


@st.composite
def partitioned_graphs(draw):
    graph = draw(graphs())
    label = {node: draw(st.integers(0, 4)) for node in graph}
    return graph, list(nx.utils.groups(label).values())


@st.composite
def covered_graphs(draw):
    """Sets that overlap and leave nodes out. Half are neighbourhoods, so that many count."""
    graph = draw(graphs())
    node = st.sampled_from(list(graph))
    near = node.map(lambda v: {v, *list(graph[v])[:3]})
    return graph, draw(st.lists(near | st.sets(node), max_size=6))
