PYTHON ?= python3
PORT ?= 8000
SIZE ?= 60
BIN := .venv/bin
PYTEST = $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: serve build lint check test test-all test-deploy test-firefox test-webkit bench figures stock messages

serve: .venv/site-installed
	$(BIN)/lasttile serve --port $(PORT)

build: .venv/site-installed
	$(BIN)/lasttile build

lint: .venv/test-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

check: lint
	LASTTILE_FUZZ=0.2 $(PYTEST) --ignore tests/browser -m 'not slow'

test: lint
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m tests.support.msgfmt
	$(PYTEST)

test-all test-deploy: export LASTTILE_THOROUGH := 1
test-all: test

# What a deploy waits for. These hold whatever the pages and lessons say.
test-deploy: .venv/test-installed
	$(BIN)/python -m tests.support.chromium
	$(BIN)/pytest tests/engine/test_rules.py tests/browser/test_any_content.py

test-webkit: DISPLAY_SERVER := xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24'
test-firefox test-webkit: test-%: .venv/test-installed
	$(BIN)/pip install --quiet --editable '.[firefox]'
	$(DISPLAY_SERVER) $(BIN)/pytest tests/webdriver/check_browsers.py -k $*

bench: .venv/test-installed
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m tests.benchmarks

figures: .venv/site-installed
	$(BIN)/python -m lasttile.same.tools.habits lessons/strategy/figures.json
	$(BIN)/python -m lasttile.swap.lesson.build.budgets

stock: .venv/site-installed
	$(BIN)/python -m lasttile.same.tools.stock --size $(SIZE)

messages: .venv/site-installed
	$(BIN)/lasttile translate --dir engine/lasttile/site/locales

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Last Tile needs Python 3.11 or later; try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/site-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/test-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[test]'
	@touch $@ .venv/site-installed
