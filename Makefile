PYTHON ?= python3
BIN := .venv/bin
# Three files at a time, since much of it is waiting. Tests start many processes, which start faster from bytecode.
PYTEST := PYTHONDONTWRITEBYTECODE= OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

.PHONY: install demo check test lint

install: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[calibrate,dev]'
	@touch $@

# Some of the answers are bad on purpose, so status 1 ("something failed") is a run that completed.
demo: install
	@echo "The first run downloads the demo's models and their runtimes: about 5.5 GB."
	@TIERGATE_URL= $(BIN)/tiergate run examples/demo/suite.yaml examples/demo/items.jsonl || [ $$? -eq 1 ]

# For use between commits. These tests start no server and download nothing.
check: lint
	$(PYTEST) tests/unit $(ARGS)

test: install
	$(PYTEST) $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench-%: install
	$(BIN)/python -m $(subst /,.,$(basename $(or $(wildcard benchmarks/*/$*.py),$(error No benchmark is called $*)))) $(ARGS)

example-agent: install
	TIERGATE_URL= $(BIN)/pytest examples/agent $(ARGS)

example-%: install
	TIERGATE_URL= $(BIN)/python examples/$(subst -,_,$*)/run.py $(ARGS)
