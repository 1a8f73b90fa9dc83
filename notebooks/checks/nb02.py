import homolib as hl
from homolib.exercises import exercise, expect, expect_choice, expect_number, expect_result


@exercise
def ten_times_larger(guess):
    small, large = (
        hl.structure_ratios(hl.erdos_renyi(n, 4 / n)).modularity for n in (2000, 20_000)
    )
    truth = "stay" if abs(large - small) < 0.03 else "rise" if large > small else "fall"
    advice = "Each node still has about four neighbours. Is it any harder to cut between them?"
    expect_choice(guess, ["rise", "fall", "stay"], truth, advice)
    return f"σ goes from {small:.3f} to {large:.3f}. More nodes do not cure the illusion."


@exercise
def matching_p(function):
    for n, d in (10, 2), (101, 5), (10_000, 25):
        expect_result(function, (n, d), 2 * d / n, f"n = {n} and d = {d}")
    return "It comes to 2d / n, which is what the live runs use."


@exercise
def last_to_pass(d):
    def passes(d):
        return hl.structure_ratios(hl.preferential_attachment(500, d)).meets_paper_criterion

    expect_number(d, 1, 50)
    expect(passes(d), f"At d = {d} it fails the test. Try fewer edges.")
    expect(not passes(d + 1), f"At d = {d} it passes, but it also does at {d + 1}.")
    return "One more edge per node, and the same mechanism is said to have no communities."
