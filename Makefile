PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: play test prerequisites

play: node_modules/.package-lock.json
	@echo "Tessel is at http://localhost:$(PORT)/"
	@$(PYTHON) -m http.server --bind 127.0.0.1 $(PORT)

test: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n 2

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Install Python 3.11 or later (https://www.python.org/downloads/)."; exit 1; }
	@command -v npm >/dev/null \
		|| { echo "Install Node.js 20 or later, which brings npm (https://nodejs.org/)."; exit 1; }

node_modules/.package-lock.json: package-lock.json | prerequisites
	npm ci --ignore-scripts --no-audit --no-fund

.venv/dev: requirements-dev.txt | prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt
	@touch $@
