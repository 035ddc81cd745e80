# Each target does its own set-up, in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint
demo: .venv/.core
	$(BIN)/signloom demo $(if $(VIDEOS),--videos "$$VIDEOS" --corpus my-corpus)
	@echo "To have the signloom command at hand: . $(BIN)/activate"

test: lint
	$(BIN)/python tests/face_weights.py
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --prefer-binary --editable .
	touch $@

# The tests run on one release of torch; users may have any that the `train` extra allows.
.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --prefer-binary --editable ".[dev]" torch==2.13.0
	touch $@ .venv/.core
