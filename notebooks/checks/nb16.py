from math import prod

import homolib as hl
from homolib.exercises import exercise, expect, expect_choice, expect_number, expect_result


def _inside_only(g):
    return hl.node_properties(g, hl.find_communities(g, "entropy-greedy")).happy.mean()


@exercise
def denser(guess):
    advice = "Is it easier to enclose all of three random neighbours, or all of twenty?"
    expect_choice(guess, ["rise", "fall", "stay"], "fall", advice)
    sparse, dense = (_inside_only(hl.erdos_renyi(1000, k / 1000)) for k in (3, 20))
    return f"The share of nodes with no outside neighbour goes from {sparse:.0%} to {dense:.0%}."


@exercise
def chance_inside(function):
    for degree, size, n in (1, 5, 9), (2, 4, 10), (3, 3, 10), (2, 8, 1458):
        expected = prod((size - 1 - i) / (n - 1 - i) for i in range(degree))
        case = f"degree = {degree}, size = {size} and n = {n}"
        expect_result(function, (degree, size, n), expected, case)
    return "That is next to 0. A rewired graph does far better, because the algorithm gets to look."


@exercise
def robust_by_chance(d):
    expect_number(d, 1, 20)
    share = _inside_only(hl.preferential_attachment(3000, d))
    expect(share >= 0.8, f"It has {share:.0%}. Make it sparser.")
    return f"It has {share:.0%}, with no homophyly at all."
