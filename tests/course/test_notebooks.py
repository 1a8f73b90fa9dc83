import re
import shutil

import nbformat
import pytest

from tools.refresh_notebooks import LIVE_WIDGET, NOTEBOOKS, printed, refresh, run

every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)

# A plausible mistake for each exercise, in order.
MISTAKES = {
    "00": ['guess = "more"', "network = hl.homophyly(2000, a=0.5, d=4)"],
    "01": [
        'guess = "zero"',
        "def short_tau(g, p): return sum(g.subgraph(s).size() for s in p) / g.size() "
        "* entropy([len(s) for s in p]) / entropy(degrees(g, g))",
        "partition = [{v} for v in toy]",
    ],
    "02": [
        'guess = "fall"',
        "def expected_leaves(n, p): return n * p * (1 - p) ** (n - 2)",
        "largest_d = 2",
    ],
    "03": [
        'guess = "none"',
        "def passes(sigma, tau, theta): return min(sigma, tau, theta) > 0.3",
        "impostor = nx.ring_of_cliques(20, 6)",
    ],
    "04": [
        "guess = 1",
        "def expected_colours(n, a): return n * seed_chance(n, a)",
        "my_a = 1.2",
    ],
    "05": [
        "guess = 1000",
        "def mean_distance(g): return nx.floyd_warshall_numpy(g).mean()",
        "my_a = 1.2",
    ],
    "06": [
        'guess = "halve"',
        "def colour_conductance(size, visits, d): return (d + visits) / (2 * d * size)",
        "my_a = 2",
    ],
    "07": ["guess = 8", "def width(g, members): return nx.cut_size(g, members)", "overthrown = 0"],
    "12": [
        "guess = 0",
        "def greedy_domination(g): return len(nx.dominating_set(g, start_with=1))",
        "my_graph, my_partition = nx.barbell_graph(8, 0), [range(8), range(8, 16)]",
    ],
    "16": [
        'guess = "rise"',
        "def chance_inside(degree, size, n): return (size / n) ** degree",
        "my_d = 3",
    ],
    "17": [
        "guess = 4",
        "def share_between(g, c): return sum(nx.cut_size(g, s) for s in c) / g.size()",
        "my_network = hl.homophyly(500, 1.5, 4)",
        'options = {"weight": False}',
    ],
    "08": [
        'guess = "fall"',
        "def cut_after(graph, nodes, cut, v): return cut + len(set(graph[v]) - nodes)",
        "my_alpha = 1",
    ],
    "09": [
        'guess = "recall"',
        "def recall_at(guesses, truth, k): return len(set(guesses[:k]) & truth) / k",
        'my_keywords = ["bees", "solar sails", "data"]',
    ],
    "10": [
        'guess = "equal"',
        "def left_out(g, sets): return 1 - sum(len(s) for s in sets if 4 <= len(s) <= 5) / len(g)",
        'my_sets = found["E"]',
    ],
    "11": [
        'guess = "fewer"',
        "def by_luck(n, least): return 1 / n",
        "my_three = list(THREE.values())",
    ],
    "14": [
        'guess = "stay"',
        "def saving(g, s): return nx.volume(g, s) / 14 * log2(14 / nx.volume(g, s))",
        "shortest = 22",
    ],
    "15": [
        "guess = 0",
        "def like_with_like(g, types): return sum(types[u] == types[v] for u, v in g.edges)",
        "my_k = 3",
    ],
    "13": [
        'guess = "stay"',
        "def switch_chance(g, c, v, b): "
        "return np.mean([copy_chance(payoff(g, c, v, b), payoff(g, c, u, b)) for u in g[v]])",
        "haven = nx.ring_of_cliques(30, 10)",
    ],
}


def tagged(notebook, tag):
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


def status(cell):
    return cell.outputs[-1].data["text/plain"].partition(".")[0]


@every_notebook
def test_a_notebook_is_saved_fit_to_read_and_to_compare(path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert "widgets" not in notebook.metadata
    assert {status(cell) for cell in tagged(notebook, "exercise")} == {"Not yet attempted"}
    for cell in code:
        kinds = {kind for output in cell.outputs for kind in output.get("data", {})}
        assert LIVE_WIDGET not in kinds
        assert "nbval" not in f"{cell.source} {cell.metadata}".lower()  # nothing is hidden from it
        assert "image/png" in kinds or "hl.widgets." not in cell.source
        assert not any(o.output_type == "error" or o.get("name") == "stderr" for o in cell.outputs)
    for target in re.findall(r"\]\(([\w-]+\.ipynb)", path.read_text(encoding="utf-8")):
        assert path.with_name(target).exists()


@every_notebook
def test_with_no_data_it_runs_through_and_marks_right_and_wrong(path, tmp_path, monkeypatch):
    monkeypatch.delenv("HOMOLIB_DATA", raising=False)
    for cache in "XDG_CACHE_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA":
        monkeypatch.setenv(cache, str(tmp_path))
    notebook, attempts = nbformat.read(path, as_version=4), []
    exercises = tagged(notebook, "exercise"), tagged(notebook, "solution"), MISTAKES[path.name[:2]]
    for cell, folded, mistake in zip(*exercises, strict=True):
        solution = re.search(r"```python\n(.*?)```", folded.source, re.DOTALL)[1]
        check = cell.source.splitlines()[-1]
        attempts += [nbformat.v4.new_code_cell(f"{code}\n{check}") for code in (solution, mistake)]
    notebook.cells += attempts
    run(notebook, path.parent)
    assert [status(cell) for cell in attempts] == ["Correct", "Not yet right"] * len(exercises[0])
    downloads = any("hl.load_" in cell.source for cell in notebook.cells)
    assert printed(notebook).count("Could not download") == downloads


def test_refreshing_twice_changes_nothing_the_second_time(tmp_path):
    shutil.copytree(NOTEBOOKS[0].parent, tmp_path, dirs_exist_ok=True)
    path = tmp_path / NOTEBOOKS[0].name
    path.write_text(path.read_text(encoding="utf-8").replace("σ = 0.", "σ = 9."), encoding="utf-8")
    assert refresh(path) == "refreshed"
    written = path.stat().st_mtime_ns
    assert refresh(path) == "unchanged"
    assert path.stat().st_mtime_ns == written
