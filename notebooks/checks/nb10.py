import networkx as nx

import homolib as hl
from homolib.exercises import exercise, expect, expect_choice, expect_result


@exercise
def merging(guess):
    advice = "The volumes add up. The cuts add up too, except for the edges between the two."
    expect_choice(guess, ["higher", "lower", "equal"], "lower", advice)
    return "The edges between them leave the cut, which is why θ favours large sets."


@exercise
def left_out(function):
    graph = nx.path_graph(25)
    for spans in [(0, 5)], [(0, 3), (5, 11)], [(0, 4), (2, 7), (10, 25)], []:
        sets = [set(range(*span)) for span in spans]
        expected = 1 - len(set().union(*hl.possible_communities(graph, sets))) / 25
        case = f"a path of 25 nodes and the sets {[sorted(s) for s in sets]}"
        expect_result(function, (graph, sets), expected, case)
    return "θ can be no more than 1 minus this share."


@exercise
def cheat(sets):
    ring = nx.ring_of_cliques(12, 3)
    theta = hl.conductance_ratio(ring, sets, size_bounds=False)
    counted = hl.possible_communities(ring, sets, size_bounds=False)
    missing = len(ring) - len(set().union(*(s for s in counted if len(s) < len(ring))))
    rule = "Each needs a connected set that is not the whole ring."
    expect(theta > 0.95 or not missing, f"It is {theta:.3f}: {missing} nodes score 0. {rule}")
    expect(theta > 0.95, f"It is {theta:.3f}. Try fewer, larger sets.")
    return f"It is {theta:.3f}, and says nothing about triangles."
