# Each target sets up .venv by itself. PYTHON=... chooses the interpreter.

RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for name in python3 python python3.14 python3.13 python3.12 python3.11; do \
	$$name $(RECENT) >/dev/null 2>&1 && echo $$name && exit; done; echo python3)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# The example game is installed apart, so that `make run` does not offer it.
EXAMPLES := "$(CURDIR)/.venv/examples"

.PHONY: run test bench kill-test

run: .venv/run-ready
	@$(BIN)/sealed-orders run

test: .venv/examples-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	PYTHONPATH=$(EXAMPLES) $(BIN)/pytest -n auto

bench: .venv/bench-ready
	$(BIN)/python -m benchmarks

kill-test: .venv/test-ready
	$(BIN)/python -m tests.support.standin.kills 500

$(BIN)/pip:
	@$(PYTHON) $(RECENT) 2>/dev/null || { \
		echo "Sealed Orders needs Python 3.11 or newer. Install it, or name it: make PYTHON=/path/to/python"; \
		echo "Нужен Python 3.11 или новее. Установите его или укажите путь: make PYTHON=/путь/к/python"; \
		exit 1; } >&2
	@$(PYTHON) -m venv --clear .venv || { \
		echo "Could not create .venv. On Debian and Ubuntu: sudo apt install python3-venv"; \
		echo "Не удалось создать .venv. В Debian и Ubuntu: sudo apt install python3-venv"; \
		exit 1; } >&2

.venv/run-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/test-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/run-ready

.venv/examples-ready: .venv/test-ready $(shell find examples -type f -not -name '*.pyc')
	rm -rf $(EXAMPLES)
	$(INSTALL) --no-deps --no-build-isolation --target $(EXAMPLES) ./examples/snowballs
	@touch $@

.venv/bench-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev,bench]'
	@touch $@ .venv/test-ready .venv/run-ready
