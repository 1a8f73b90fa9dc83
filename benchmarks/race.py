"""Timing homolib and its peers side by side."""

from statistics import median
from time import perf_counter

from homolib.igraph_bridge import to_igraph

HEADER = "| Job | homolib | Fastest peer | Speed-up |\n|---|---|---|---|"


def timed(runners, repeats):
    """Take turns, so that a busy moment hits all alike. The first turn compiles and is dropped."""
    seconds = {name: [] for name in runners}
    for _ in range(repeats + 1):
        for name, runner in runners.items():
            start = perf_counter()
            result = runner()
            seconds[name].append(perf_counter() - start)
            del result
    return {name: median(runs[1:]) for name, runs in seconds.items()}


def race(job, ours, peers, repeats=7):
    time = timed({"homolib": ours, **peers}, repeats)
    peer = min(peers, key=time.get)
    cells = job, f"{time['homolib']:.3g} s", f"{peer}, {time[peer]:.3g} s"
    print("|", " | ".join(cells), f"| {time[peer] / time['homolib']:.1f}× |", flush=True)


def weighted_igraph(g):
    graph = to_igraph(g)
    graph.es["weight"] = g.merged.data.tolist()
    return graph
