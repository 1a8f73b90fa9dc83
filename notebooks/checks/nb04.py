import numpy as np

import homolib as hl
from homolib.exercises import exercise, expect, expect_number, expect_result
from homolib.models import founding_chance


@exercise
def youngest_member(guess):
    expect_number(guess, 0, 4)
    expect(guess == 0, "Only a seed sends edges to other colours.")
    return "It links within its colour. Only a later seed could link to it from outside."


@exercise
def expected_colours(function):
    for n, a in (2, 1), (10, 0), (4, 1), (1000, 1.2):
        expected = 2 + founding_chance(np.arange(2, n), a).sum()
        expect_result(function, (n, a), expected, f"n = {n} and a = {a}")
    grown = np.mean([len(hl.homophyly(1000, 1.2, 1, seed).seeds) for seed in range(200)])
    return f"At n = 1000 and a = 1.2 you expect {expected:.1f}, and 200 runs average {grown:.1f}."


@exercise
def mean_size(a):
    expect_number(a, 0, 10)
    size = hl.homophyly(5000, a, 4, seed=0).colours.sizes.mean()
    direction = "larger" if size < 19 else "smaller"
    expect(19 <= size <= 21, f"The mean size is {size:.1f}. Try a {direction} a.")
    return (
        f"It is {size:.1f}: below (ln n)^a = {np.log(5000) ** a:.1f}, as early seeds were common."
    )
