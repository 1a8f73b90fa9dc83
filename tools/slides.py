"""Make a deck of each notebook, as one HTML file: ``python -m tools.slides FOLDER``."""

import re
import sys
from html import escape
from pathlib import Path
from typing import NamedTuple

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from tools import outputs
from tools.refresh_notebooks import NOTEBOOKS

ROOM, LETTERS, ROWS = 19, 95, 14  # lines on a slide, letters on a line, and rows in a table
_MARKDOWN = MarkdownIt("commonmark").enable("table")
_MARKDOWN.use(
    dollarmath_plugin,
    double_inline=True,
    renderer=lambda latex, options: outputs.mathml(latex, options["display_mode"]),
)


class Block(NamedTuple):
    """Something to show, and about how many lines it takes."""

    kind: str
    html: str
    lines: float


def deck(path):
    slides, title, used, before = [], "", ROOM, ""
    for block in (block for cell in outputs.read(path).cells for block in _blocks(cell)):
        if block.kind == "heading":
            title = block.html
        # What follows a result says what to see in it, so it stays there, and waits for a key.
        comments = block.kind == "text" and before == "result" and block.lines <= 4
        answers = before == "code" and block.kind == "result" and block.lines <= 5
        spare = 4 if comments or answers else ROOM if block.kind == "folded" else 0
        crowded = used > 0 and used + block.lines > ROOM + spare
        if (block.kind in ("heading", "exercise") and (used or not slides)) or crowded:
            slides.append([])
            used = 0
        if not slides[-1] or block.kind == "heading":
            slides[-1] = [title]
        if block.kind != "heading":
            slides[-1].append(f'<div class="{"later" * comments}">{block.html}</div>')
            used += block.lines
        before = block.kind
    body = "".join(f"<section><div>{''.join(slide)}</div></section>" for slide in slides)
    template = Path(__file__).with_name("slides.html").read_text(encoding="utf-8")
    body = re.sub(r'(href="[\w-]+)\.ipynb', r"\1.html", body)
    return template.replace("TITLE", path.stem).replace("SLIDES", body)


def _blocks(cell):
    if "solution" in cell.metadata.get("tags", []):
        yield Block("folded", _MARKDOWN.render(cell.source), 2)
    elif cell.cell_type == "markdown":
        page = BeautifulSoup(_MARKDOWN.render(cell.source), "html.parser")
        for part in page.find_all(recursive=False):
            kind = "exercise" if re.match(r"<p><strong>\d\. ", str(part)) else "text"
            yield from _measured("heading" if part.name in ("h1", "h2", "h3") else kind, str(part))
    else:
        if _is_taught(cell.source):
            code = highlight(cell.source, PythonLexer(), HtmlFormatter(noclasses=True))
            yield Block("code", code, 0.8 * len(cell.source.splitlines()) + 1)
        for output in [] if "exercise" in cell.metadata.get("tags", []) else cell.outputs:
            data = output.get("data", {"text/plain": output.get("text", "")})
            text = data.get("text/plain", "").rpartition("\r")[2].rstrip()
            if "text/html" in data:
                yield from _measured("result", data["text/html"])
            elif text and not re.search(r"\|[# ]{20}\|", text):  # a progress bar
                yield Block("result", f"<pre>{escape(text)}</pre>", 0.8 * text.count("\n") + 1.5)


def _is_taught(code):
    """Definitions and short calls are the lesson. Set-up, drawing and bookkeeping are not."""
    if re.search(r"^import |plt\.|\bax\b|hl\.plots|hl\.widgets|claims|except ", code, re.MULTILINE):
        return False
    return "def " in code or len(code.splitlines()) <= 6


def _measured(kind, html):
    if "<img" in html or "<script" in html:
        yield Block(kind, html, 14)
        return
    page = BeautifulSoup(html, "html.parser")
    rows = [row for row in page.find_all("tr") if row.td]
    if not rows:
        items = len(page.find_all("li")) + 2 * ('display="block"' in html)
        yield Block(kind, html, len(page.get_text()) // LETTERS + 1.5 + items)
        return
    # A long table goes on over several slides, each with its head.
    heights = [0.8 + len(row.get_text()) / LETTERS for row in rows]
    share = sum(heights) / (-(-sum(heights) // ROWS)) if "rowspan" not in html else sum(heights)
    holder, lines = rows[0].parent, 0
    for row in rows:
        row.extract()
    for row, height in zip(rows, heights, strict=True):
        holder.append(row)
        lines += height
        if lines >= share - 1e-9 or row is rows[-1]:
            yield Block(kind, str(page), lines + 1.5)
            for shown in rows:
                shown.extract()
            lines = 0


def build(folder):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for path in NOTEBOOKS:
        Path(folder, f"{path.stem}.html").write_text(deck(path), encoding="utf-8")


if __name__ == "__main__":
    build(sys.argv[1])
