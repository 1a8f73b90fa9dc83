import networkx as nx

import homolib as hl
from homolib.exercises import exercise, expect, expect_number, expect_result


@exercise
def all_in_one(guess):
    expect_number(guess, 0, 1)
    expect(guess == 1, "There is no outside for a neighbour to be in.")
    return "So robustness alone cannot judge a partition."


@exercise
def greedy_domination(function):
    for name, sizes, expected in [
        ("star_graph", (6,), 1),
        ("empty_graph", (3,), 3),
        ("barbell_graph", (4, 0), 2),
        ("balanced_tree", (4, 2), 4),
    ]:
        case = f"nx.{name}({', '.join(map(str, sizes))})"
        expect_result(function, (getattr(nx, name)(*sizes),), expected, case)
    return "Greed does not always find the smallest set, but the smallest is hard to find."


@exercise
def stable_but_not_robust(graph, partition):
    first = hl.community_properties(graph, partition).loc[0]
    found = f"Its stability is {first.stability:.2f}, and its robustness {first.robustness:.2f}."
    expect(first.robustness == 0, f"{found} Give every member a neighbour outside.")
    expect(first.stability > 0.8, f"{found} Give the members more edges inside.")
    return f"{found} Robustness is harsh on dense networks."
