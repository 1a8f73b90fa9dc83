import networkx as nx

import homolib as hl
from homolib.exercises import exercise, expect, expect_choice, expect_number, expect_result


@exercise
def strangers(guess):
    advice = "Each local code must now pick a node from a larger module."
    expect_choice(guess, ["rise", "fall", "stay"], "rise", advice)
    return "So the greedy algorithm only has to try pairs of modules that are linked."


@exercise
def saving(function):
    graph = nx.barbell_graph(3, 0)
    for module in {0}, {0, 1}, {0, 1, 2}, {1, 2, 3, 4}:
        rest = [{v} for v in graph if v not in module]
        saved = hl.structure_entropy(graph, [graph]) - hl.structure_entropy(graph, [module, *rest])
        expect_result(function, (graph, module), saved, f"{module} in nx.barbell_graph(3, 0)")
    return "Savings add up over modules, so a merge's gain needs only the two that merge."


@exercise
def resolution(k):
    expect_number(k, 4, 1000)
    expect(k % 2 == 0, "Pairs need an even k.")
    # With m = 11k edges, singles score 10/11 − 1/k and pairs 21/22 − 2/k.
    lead = 1 / 22 - 1 / k
    expect(lead > 0, f"At k = {k} the pairs do not lead yet. Try a longer ring.")
    expect(1 / 22 - 1 / (k - 2) <= 0, "They lead there, and on a shorter ring too.")
    return "Nothing about the cliques has changed. Only the rest of the network has grown."
