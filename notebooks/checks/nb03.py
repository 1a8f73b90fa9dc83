import networkx as nx

import homolib as hl
from homolib.exercises import exercise, expect, expect_choice, expect_result


@exercise
def grid(guess):
    verdict = hl.verdict(nx.grid_2d_graph(20, 20))
    advice = "A block of streets has few edges on its border. A rewired grid has no such blocks."
    expect_choice(guess, ["none", "weak", "strong"], verdict.level, advice)
    return (
        f"{verdict}. Beating the baseline shows that edges are local, not that the borders are "
        "natural ones. Bear that in mind for the road networks of Table 1."
    )


@exercise
def criterion(function):
    for ratios in (0.5, 0.1, 0.5), (0.3, 0.1, 0.5), (0.5, 0, 0.5), (0.5, 0.1, 0.3), (0.2, 0.4, 0.9):
        expected = hl.StructureRatios(*ratios, {}).meets_paper_criterion
        expect_result(function, ratios, expected, f"(σ, τ, θ) = {ratios}")
    return "The same test is r.meets_paper_criterion."


@exercise
def impostor(g):
    verdict, advice = hl.verdict(g), "Try fewer edges per node, or more nodes."
    expect(verdict.modularity > 0.8, f"Its σ is only {verdict.modularity:.3f}. {advice}")
    expect(verdict.level == "none", f"{verdict}. That is more than its degrees explain.")
    return f"{verdict}. A high σ alone shows nothing."
