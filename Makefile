PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: play test check format reference bench screenshot

play: .venv/play
	@$(BIN)/21 $(ARGS)

test: check
	$(BIN)/pytest -n auto --maxprocesses 4

check: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

reference: .venv/dev
	$(BIN)/pytest -n auto -m exhaustive

bench: .venv/dev
	$(BIN)/python -m benchmarks $(ARGS)

screenshot: .venv/dev
	$(BIN)/python scripts/screenshot.py

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@echo > $@

.venv/dev: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[dev,sim]"
	@echo > $@
