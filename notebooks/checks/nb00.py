import homolib as hl
from homolib.exercises import exercise, expect, expect_choice


@exercise
def colours(guess):
    before, after = (len(hl.homophyly(2000, a, 5).colours) for a in (1.2, 2))
    truth = "fewer" if after < before else "more"
    expect_choice(guess, ["more", "fewer"], truth, "Raise a in the widget, and count the discs.")
    return f"At 2,000 nodes, {before} colours become {after}."


@exercise
def high_modularity(g):
    expect(isinstance(g, hl.HomophylyNetwork), "Give the network that hl.homophyly returns.")
    expect(g.n == 2000, f"It has {g.n:,} nodes, and should have 2,000.")
    sigma = hl.structure_ratios(g).modularity
    advice = "Seeds should be rare, but there must still be dozens of colours."
    expect(sigma > 0.9, f"Its best modularity is {sigma:.3f}. {advice}")
    return f"Its best modularity is {sigma:.3f}."
