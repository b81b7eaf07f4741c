PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench cassettes

demo: .venv/installed
	$(BIN)/glee align --sample dbr:Ramses_II_tank

test: .venv/installed
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# DATA is the folder of the benchmark graphs; see docs/results.md. ARGS=--help lists the sections and yardsticks.
DATA ?= ../shared/data
bench: .venv/installed
	$(BIN)/python -m benchmarks.speed $(DATA) $(ARGS)

cassettes: .venv/installed
	$(BIN)/python -m pytest tests/test_cassettes.py --record

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev,cluster]"
	$(BIN)/python -m compileall -q glee_federated  # as pip does for a wheel
	touch $@
