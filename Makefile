PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-slow test-lowest test-newest lint lint-js check-package fuzz generate compare bench drill

run: .venv/has-runtime
	$(BIN)/suanfan serve

test: .venv/has-test
	$(BIN)/pytest

test-slow: .venv/has-test
	$(BIN)/pytest -m slow

# The service and the command line, on each end of the versions that pyproject.toml admits.
test-lowest: PINS = $(shell sed -nE 's/^    "([A-Za-z-]+)[^>]*>=([0-9.]+).*/\1==\2/p' pyproject.toml)
test-lowest test-newest:
	$(PYTHON) -m venv --clear build/$@
	build/$@/bin/pip install --quiet --disable-pip-version-check --editable '.[test]' $(PINS)
	build/$@/bin/pytest tests/app

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/hadolint Dockerfile

lint-js:
	npm ci --no-audit --no-fund
	npm run lint

check-package: .venv/has-dev
	$(BIN)/pytest -m packaging

EXAMPLES ?= 25
fuzz: .venv/has-dev
	$(BIN)/python -m tools.fuzz_api $(EXAMPLES)

generate: .venv/has-runtime
	$(BIN)/python -m tools.generate

compare: .venv/has-dev
	$(BIN)/python -m tools.compare_guobiao
	$(BIN)/python -m tools.compare_shanten
	npm ci --no-audit --no-fund
	$(BIN)/python -m tools.compare_xianggang

# All of it, or some parts: make bench PARTS="page worst"
bench: .venv/has-dev
	$(BIN)/python -m benchmarks $(PARTS)

drill: .venv/has-runtime
	$(BIN)/python -m benchmarks.drill

.venv/has-runtime: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

.venv/has-test: .venv/has-runtime
	$(INSTALL) --editable '.[test]'
	$(INSTALL) PyMahjongGB || echo "PyMahjongGB needs a C++ compiler. Its tests will be skipped."
	touch $@

.venv/has-dev: .venv/has-test
	$(INSTALL) --editable '.[dev]'
	touch $@
