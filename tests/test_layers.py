import ast
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import iter_modules

import pytest

import homolib

ROOT = Path(__file__).parents[1]
TABLE = re.findall(r"\| (Show|Science|Data) \| (.*)", (ROOT / "docs/architecture.md").read_text())
DEPTH = {name: k for k, (_, names) in enumerate(TABLE) for name in re.findall(r"`(\w+)`", names)}
DRAWING = {"matplotlib", "anywidget", "ipywidgets", "traitlets", "IPython"}
MODULES = sorted(set(ROOT.glob("homolib/**/*.py")) - {ROOT / "homolib/__init__.py"})


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), "a relative import would escape this test"
            start = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
            yield from (start + alias.name.split(".") for alias in node.names)


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_imports_point_down_and_only_show_draws(path):
    own = DEPTH[path.relative_to(ROOT / "homolib").parts[0].removesuffix(".py")]
    for package, *inside in imported(path):
        assert package != "homolib" or DEPTH[inside[0]] >= own
        assert package not in DRAWING or own == 0


def test_growing_and_scoring_load_no_slow_library():
    code = "import sys, homolib as hl; hl.homophyly, hl.modularity; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "pandas", "polars", "igraph"} & set(loaded)


@pytest.mark.parametrize("package", [homolib, homolib.widgets])
def test_no_module_hides_a_public_name_once_it_is_imported(package):
    stub = Path(package.__file__).with_suffix(".pyi").read_text()
    names = re.findall(r"from \.\w\S* import (\w+)", stub)
    assert names
    assert not set(names) & {module.name for module in iter_modules(package.__path__)}
