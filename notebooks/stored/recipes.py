"""How each stored table is made: ``python notebooks/stored/recipes.py [NAME ...]``."""

import sys
from itertools import product
from pathlib import Path

import pandas as pd

import homolib as hl
from homolib.igraph_bridge import to_igraph

N = 10_000
TABLE_1 = [
    *("cit-HepPh", "cit-HepTh", "ca-AstroPh", "ca-CondMat", "ca-GrQc", "ca-HepPh", "ca-HepTh"),
    "email-Enron",
    *(f"p2p-Gnutella{day:02}" for day in (4, 5, 6, 8, 9, 24, 25, 30, 31)),
]


def measure(g, seed):
    ratios, verdict = hl.structure_ratios(g, seed), hl.verdict(g, seed)
    return {
        **ratios.to_dict(),
        "left_out": ratios.left_out,
        "criterion": ratios.meets_paper_criterion,
        "excess": verdict.excess,
        "verdict": verdict.level,
    }


def figure_1(p, seed):
    return measure(hl.erdos_renyi(N, p, seed), seed)


def figure_2(d, seed):
    return measure(hl.preferential_attachment(N, d, seed), seed)


def table_1(network, seed):
    g = hl.load_dataset(network)
    copy = hl.structure_ratios(hl.rewired(g, seed), seed)
    greedy = to_igraph(g).community_fastgreedy().as_clustering()
    return {
        "nodes": g.n,
        "edges": g.m,
        **measure(g, seed),
        "conductance_any_size": hl.structure_ratios(g, seed, size_bounds=False).conductance,
        "greedy_modularity": hl.modularity(g, [{g.nodes[i] for i in c} for c in greedy]),
        **{f"rewired_{name}": value for name, value in copy.to_dict().items()},
        "rewired_criterion": copy.meets_paper_criterion,
    }


P_VALUES = [k / N for k in (1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 30, 40, 50)]
RECIPES = {
    "figure-1": (figure_1, {"p": P_VALUES, "seed": range(5)}),
    "figure-2": (figure_2, {"d": [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25], "seed": range(5)}),
    "table-1": (table_1, {"network": TABLE_1, "seed": range(3)}),
}


def make(name):
    recipe, grid = RECIPES[name]
    settings = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    table = pd.DataFrame([setting | recipe(**setting) for setting in settings])
    label = f"# Stored result, made by: python notebooks/stored/recipes.py {name}\n"
    text = label + table.round(4).to_csv(index=False, lineterminator="\n")
    Path(__file__).with_name(f"{name}.csv").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or RECIPES:
        make(name)
