"""Gather the notebooks' saved tables of claims into one page: ``python -m tools.scorecard``."""

import re
from collections import Counter
from typing import NamedTuple

import nbformat

from tools.refresh_notebooks import NOTEBOOKS, ROOT

PAGE = ROOT / "docs/scorecard.md"
MARKS = {"reproduced": "✓", "partly": "◐", "not reproduced": "✗", "not testable here": "–"}
_CLAIM = re.compile(rf"^\[(II?\b.*?)\] (.*)\n  (.*)\n  ({'|'.join(MARKS)}) ?(.*)$", re.MULTILINE)
_INTRODUCTION = """# Scorecard

Every figure, table, theorem, lemma and numbered claim of the two papers, beside what the course
measures. `make notebooks` gathers this page from the notebooks' outputs, so do not edit it.

A verdict is the outcome of our test, under [our readings](methods.md). "Partly" means that it held
in some cases and not in others. The theorems are about limits, and we can only test their trends.
"""


class Row(NamedTuple):
    labels: list[str]
    statement: str
    evidence: str
    verdict: str
    tally: str
    notebook: str


def items():
    """What the papers number, in their order."""
    return (ROOT / "docs/paper-items.txt").read_text(encoding="utf-8").splitlines()


def gathered():
    rows = []
    for path in NOTEBOOKS:
        for cell in nbformat.read(path, as_version=4).cells:
            for output in cell.get("outputs", []):
                for source, *rest in _CLAIM.findall(output.get("data", {}).get("text/plain", "")):
                    rows.append(Row(source.split("; "), *rest, path.name))
    return rows


def covers(row, item):
    return any(label == item or label.startswith(f"{item}(") for label in row.labels)


def holes(rows):
    return [item for item in items() if not any(covers(row, item) for row in rows)]


def page(rows):
    counts = Counter(row.verdict for row in rows)
    tally = "; ".join(f"{mark} {name}: {counts[name]}" for name, mark in MARKS.items())
    parts = [_INTRODUCTION, f"Of {len(rows)} tests: {tally}.\n"]
    if missing := holes(rows):
        parts.append(f"**No notebook tests {', '.join(missing)}.**\n")
    for paper in "I", "II":
        order = [item for item in items() if item.split()[0] == paper]
        numbered, others = [], []
        for row in rows:
            if labels := [label for label in row.labels if label.split()[0] == paper]:
                places = [k for k, item in enumerate(order) if covers(row, item)]
                exact = [k for k in places if order[k] in labels] or places[-1:]
                (numbered if places else others).append((exact[:1], _line(row, labels)))
        numbered.sort(key=lambda entry: entry[0])
        for title, entries in ("", numbered), (": claims without a number", others):
            head = "| Where | The paper | Ours | Verdict | Notebook |\n|---|---|---|---|---|\n"
            parts += [f"## Paper {paper}{title}\n", head + "".join(line for _, line in entries)]
    return "\n".join(parts)


def _line(row, labels):
    places = (re.sub(r"^(?=\d)", "§", label.partition(" ")[2]) or "text" for label in labels)
    where = "<br>".join(place.replace(" ", "&nbsp;", 1) for place in places)
    texts = (re.sub(r"([\\|*_<$\[`])", r"\\\1", text) for text in (row.statement, row.evidence))
    verdict = f"{MARKS[row.verdict]}&nbsp;**{row.verdict}**{row.tally and '<br>'}{row.tally}"
    link = f"[{row.notebook[:2]}](../notebooks/{row.notebook})"
    return f"| {' | '.join([where, *texts, verdict, link])} |\n"


if __name__ == "__main__":
    PAGE.write_text(page(gathered()), encoding="utf-8", newline="\n")
