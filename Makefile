# Without make, activate the environment and type each line with "python" for $(PY).
PYTHON ?= python3
CONSTRAINTS ?= -c constraints.txt
PY = .venv/bin/python

.PHONY: lab test notebooks site slides badges data stored bench

lab: .venv/lab.ready
	$(PY) -m jupyterlab --allow-root notebooks/00-start-here.ipynb

test: .venv/test.ready .venv/site.ready
	$(PY) -m ruff check
	$(PY) -m ruff format --check
	$(PY) -m mypy
	$(PY) -m pytest

notebooks: .venv/test.ready
	$(PY) tools/refresh_notebooks.py
	$(PY) -m tools.scorecard

site: .venv/site.ready
	$(PY) -m tools.site build/site

slides: .venv/site.ready
	$(PY) -m tools.slides build/slides

badges:
	$(PYTHON) tools/badges.py

data: .venv/lab.ready
	$(PY) -m homolib fetch

stored: .venv/lab.ready
	$(PY) notebooks/stored/recipes.py

bench: .venv/test.ready .venv/bench.ready
	$(PY) -m benchmarks.survey
	$(PY) -m benchmarks.library
	$(PY) -m benchmarks.finders
	$(PY) -m benchmarks.games
	$(PY) -m benchmarks.course

.venv/%.ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(PY) -m pip install --quiet $(CONSTRAINTS) -e ".[lab,$*]"
	touch $@
