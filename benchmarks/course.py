"""The notebooks and widgets as a student meets them: ``python -m benchmarks.course`` (Linux)."""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

import nbformat

from tests.browser.lab import jupyterlab
from tools.refresh_notebooks import NOTEBOOKS, printed, run

PEAK_MEMORY = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
SLIDERS = [
    ("Growth(n=2000)", "exponent a", [0, 0.5, 1, 2, 3]),
    ("Growth(n=2000, d=8)", "exponent a", [0, 0.5, 1, 2, 3]),
    ("Infection()", "immune seeds, %", [0, 25, 75, 90, 100]),
    ("Spread()", "α", [0.1, 0.3, 0.7, 1, 2]),
    ("Dilemma()", "exponent a", [0, 0.5, 1, 2, 3]),
    ("Merging()", "exponent a", [0, 0.5, 1, 2, 3]),
    ("Samples(*hl.load_tissues())", "neighbours k", [1, 5, 10, 15, 20]),
    ("CompareModels()", "mean degree", [2, 4, 10, 16, 20]),
    ("CompareRewired(nx.les_miserables_graph())", "swaps tried per edge", [0.5, 1, 1.5, 2, 3]),
]
# From the slider's event until the frame after the canvas was drawn on.
ANSWER = """(input, value) => new Promise((done) => {
  const pens = CanvasRenderingContext2D.prototype, fillRect = pens.fillRect;
  const start = performance.now();
  pens.fillRect = function (...box) {
    pens.fillRect = fillRect;
    this.fillRect(...box);
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  };
  input.value = value;
  input.dispatchEvent(new Event("input"));
})"""
FRAME_TIMES = """async (widget) => {
  const play = widget.querySelector(".hl-play"), times = [];
  play.click();
  while (play.textContent === "Pause") times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, i) => time - times[i]);
}"""


def nothing_compiled(folder):
    return patch.dict(os.environ, NUMBA_CACHE_DIR=folder, MPLCONFIGDIR=folder)


def notebooks():
    print("| Notebook (one core, nothing compiled) | Time | Peak memory |\n|---|---|---|")
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    for path in NOTEBOOKS:
        notebook = nbformat.read(path, as_version=4)
        notebook.cells.append(nbformat.v4.new_code_cell(PEAK_MEMORY))
        with TemporaryDirectory() as folder, nothing_compiled(folder):
            start = perf_counter()
            kilobytes = int(printed(run(notebook, path.parent)).split()[-1])
            print(f"| {path.stem} | {perf_counter() - start:.0f} s | {kilobytes / 1024:.0f} MB |")
    os.sched_setaffinity(0, cores)


def heatmap():
    code = "from time import time; t = time(); import homolib as hl; hl.widgets.Heatmap().fill()"
    command = ["taskset", "-c", "0", sys.executable, "-c", f"{code}; print(time() - t)"]
    for processor in {}, {"NUMBA_CPU_NAME": "generic"}:
        with TemporaryDirectory() as folder, nothing_compiled(folder):
            seconds = float(subprocess.check_output(command, env=os.environ | processor))
        which = ", compiled for a generic processor" * bool(processor)
        print(f"| The heatmap's first batch alone{which} | {seconds:.0f} s | |")


def widgets():
    print("\n| In JupyterLab | Measured |\n|---|---|")
    with TemporaryDirectory() as folder, nothing_compiled(folder), jupyterlab() as lab:
        page = lab.open()
        lab.run_all(page)
        start = perf_counter()
        page.wait_for_selector(".hl-growth canvas", state="attached")
        print(f"| Notebook 00's first figure, nothing compiled | {perf_counter() - start:.1f} s |")
        page.get_by_text("| Idle").wait_for()

        for code in "Growth(n=2000)", "Growth(n=2000, a=0, d=8)":
            widget = lab.show(f"hl.widgets.{code}")
            widget.get_by_label("step").fill("1000")
            gaps = widget.evaluate(FRAME_TIMES)
            rate = f"{1000 * len(gaps) / sum(gaps):.0f} frames a second, slowest {max(gaps):.0f} ms"
            print(f"| `{code}`, playing its last 1,000 nodes | {rate} |")
        for code, label, values in SLIDERS:
            slider = lab.show(f"hl.widgets.{code}").get_by_label(label, exact=True)
            times = [slider.evaluate(ANSWER, value) for value in values]
            print(
                f"| `{code}`, slider | median {median(times):.0f} ms, slowest {max(times):.0f} ms |"
            )


if __name__ == "__main__":
    notebooks()
    heatmap()
    widgets()
