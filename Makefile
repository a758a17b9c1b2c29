NEW_ENOUGH := -c "import sys; sys.exit(sys.version_info < (3, 11))"
PYTHONS := python3 python python3.14 python3.13 python3.12 python3.11 py
PYTHON ?= $(firstword $(foreach name,$(PYTHONS),$(shell $(name) $(NEW_ENOUGH) 2>/dev/null && echo $(name))))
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

.venv/made:
	@$(or $(PYTHON),false) $(NEW_ENOUGH) || { \
	  echo "TwentyOne needs Python 3.11 or later. Install one from python.org," >&2; \
	  echo "or name yours: make play PYTHON=/path/to/python3.12" >&2; exit 1; }
	$(PYTHON) -m venv --clear .venv
	@echo > $@

.venv/play: pyproject.toml | .venv/made
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@echo > $@

.venv/dev: pyproject.toml constraints.txt | .venv/made
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[dev,sim]"
	@echo > $@
