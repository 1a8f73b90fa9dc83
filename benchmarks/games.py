"""The game beside EGTtools, in node updates a second: ``python -m benchmarks.games``."""

import networkx as nx

import homolib as hl
from benchmarks.race import timed
from tests.games import egt

A_VALUES, B_VALUES = [k / 10 for k in range(21)], [k / 10 for k in range(10, 21)]
N, STEPS = 10_000, 3000


def egttools(networks, steps):
    """Return what plays them, and its number of updates. Setting up is not timed."""
    games = [(g.n, egt.population(g, b)) for g in networks for b in (1.2, 1.5, 1.8)]
    updates = steps * sum(n for n, _ in games)
    return lambda: [egt.evolve(players, int(0.3 * n), steps) for n, players in games], updates


def report(job, entries, repeats=2):
    seconds = timed({name: runner for name, (runner, _) in entries.items()}, repeats)
    rate = {name: updates / seconds[name] for name, (_, updates) in entries.items()}
    peer = rate.pop("EGTtools")
    for name, ours in rate.items():
        print(f"| {job}, {name} | {ours:.2g} | {peer:.2g} | {ours / peer:.0f}× |", flush=True)


def heatmap():
    def sweep(n_jobs):
        return hl.cooperation_sweep(A_VALUES, B_VALUES, networks=2, evolutions=2, n_jobs=n_jobs)

    updates = len(A_VALUES) * len(B_VALUES) * 2 * 2 * STEPS * N
    entries = {
        "one core": (lambda: sweep(1), updates),
        "two cores": (lambda: sweep(2), updates),
        "EGTtools": egttools([hl.homophyly(N, a, 4) for a in A_VALUES[::5]], 100),
    }
    report("The heatmap's grid at d = 4", entries)


def single(name, g, b, evolutions, steps, **rules):
    def ours():
        return hl.cooperation(g, b, evolutions, steps, steps, n_jobs=1, **rules)

    entries = {
        f"{len(b)} b": (ours, len(b) * evolutions * steps * g.n),
        "EGTtools": egttools([g], min(steps, max(10**6 // g.n, 1))),
    }
    report(name, entries, repeats=1)


if __name__ == "__main__":
    print("| Job | homolib | EGTtools | Speed-up |\n|---|---|---|---|")
    heatmap()
    usual, karate = hl.homophyly(N, 1, 4), hl.Network.from_networkx(nx.karate_club_graph(), None)
    single("`cooperation`, homophyly, n = 10⁴", usual, [1.5], 10, STEPS)
    single("The same, one node at a time", usual, B_VALUES, 2, STEPS, synchronous=False)
    single("PA, n = 10⁴", hl.preferential_attachment(N, 4), B_VALUES, 5, STEPS)
    single("Homophyly, n = 10⁶", hl.homophyly(10**6, 1, 4), B_VALUES, 1, 300)
    single("The karate club", karate, B_VALUES, 50, STEPS)
