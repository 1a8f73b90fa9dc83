import homolib as hl
from homolib.exercises import exercise, expect, expect_choice, expect_result
from homolib.phrases import Phrases, normal_form


@exercise
def longer_lists(guess):
    advice = "The first ten guesses are still on the list, so that score cannot fall."
    expect_choice(guess, ["confirmed", "precision", "recall"], "precision", advice)
    return "Later guesses are right less often. A fair contest gives every method equally many."


@exercise
def recall_at(function):
    for guesses, truth, k, expected in [
        ("abc", "ab", 3, 1),
        ("xya", "ab", 2, 0),
        ("xab", "abcd", 2, 0.25),
        ("a", "ab", 10, 0.5),
    ]:
        case = f"the guesses {list(guesses)}, the truth {list(truth)} and k = {k}"
        expect_result(function, (list(guesses), set(truth), k), expected, case)
    return "That is the recall of `hl.keyword_scores`, before it averages over papers."


@exercise
def game_the_measure(keywords):
    listed = isinstance(keywords, list | tuple | set) and all(isinstance(k, str) for k in keywords)
    expect(listed and len(keywords) <= 3, "Give a list of three strings.")
    phrases = Phrases(filter(None, map(normal_form, keywords)))
    share = hl.planted_corpus(2000).papers.abstract.map(phrases.found_in).map(bool).mean()
    expect(share >= 0.95, f"{share:.0%} have one confirmed. Which words does every topic use?")
    return f"{share:.0%} have one confirmed, and you have learnt nothing about any of them."
