PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements-dev.txt

.PHONY: play lint check test generated bench runtime chromium prerequisites

play: runtime
	@$(BIN)/python -m tessel serve $(if $(PORT),--port $(PORT)) $(if $(LAN),--lan)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

check: lint runtime
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal --ignore tests/browser

# Three workers fill two cores, since a browser test spends part of its time waiting.
test: lint runtime chromium
	$(BIN)/pytest -n 3 --dist worksteal

generated: .venv/dev
	$(BIN)/python -m tools.bundles
	$(BIN)/python -m tools.messages

bench: .venv/dev runtime
	$(if $(BOARDS),$(PIP) --requirement requirements-bench.txt)
	$(BIN)/python -m bench $(if $(BOARDS),--boards $(BOARDS))

# The source tree's own copy of the runtime, for `python -m http.server`.
runtime: .venv/play node_modules/.package-lock.json
	@$(BIN)/python -m tessel.site.tuning

chromium: .venv/dev
	@$(BIN)/python -m tools.get_chromium

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Install Python 3.11 or later (https://www.python.org/downloads/)."; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null \
		|| { echo "Install Python's venv module (on Debian and Ubuntu: python3-venv)."; exit 1; }
	@command -v npm >/dev/null \
		|| { echo "Install Node.js 20 or later, which brings npm (https://nodejs.org/)."; exit 1; }

node_modules/.package-lock.json: package-lock.json | prerequisites
	npm ci --ignore-scripts --no-audit --no-fund

.venv/play: pyproject.toml | prerequisites
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@touch $@

.venv/dev: requirements-dev.txt .venv/play
	$(PIP) --requirement requirements-dev.txt
	@touch $@
