PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-long lint bench

run: .venv/.playground
	@$(BIN)/duelhall

test: .venv/.test
	$(BIN)/pytest -q -n auto --dist worksteal -m "not long"

test-long: .venv/.test
	$(BIN)/pytest -q -n auto --dist worksteal -m long

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench
	$(BIN)/python -m tests.benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

# One stamp for each extra, so that a newcomer installs only what the target needs.
.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
