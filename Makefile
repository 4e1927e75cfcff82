# Everything is installed into .venv and tests/node. Choose Python with `make test PYTHON=python3.12`.
PYTHON ?= python3
PYTEST_FLAGS ?= -q -n auto --dist worksteal
BIN := .venv/bin
NODE := tests/node
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
IS_COMPILED := HASHI_HIDATO_BACKEND= $(BIN)/python -c 'from sat.support import backend as b; exit(b.BACKEND != "native")' 2>/dev/null

# The tests start Python hundreds of times, which is slow without cached byte code.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: test test-slow build lint clean
.NOTPARALLEL:

# Without a C compiler the first run is already the interpreted one.
define on_both_back_ends
HASHI_HIDATO_BACKEND= $(BIN)/pytest $(PYTEST_FLAGS) -m "$(1)"
! $(IS_COMPILED) || HASHI_HIDATO_BACKEND=python $(BIN)/pytest $(PYTEST_FLAGS) -m "$(1) and not once"
endef

test: .venv/has-dev-tools build
	$(call on_both_back_ends,not slow)

# Browsers, Pyodide, installs, long runs, and the corpus if HASHI_HIDATO_CORPUS names one.
test-slow: .venv/has-dev-tools $(if $(shell command -v npm),$(NODE)/node_modules/.package-lock.json) build
	$(call on_both_back_ends,slow)

build: .venv/has-build-tools
	@$(IS_COMPILED) || { echo "Compiling the engine"; $(BIN)/python setup.py --quiet build_ext --inplace; }
	@$(BIN)/python -m sat --version

lint: .venv/has-dev-tools $(NODE)/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE)/node_modules/.bin/eslint --config $(NODE)/eslint.config.mjs --max-warnings 0 \
		--ignore-pattern .venv/ --ignore-pattern build/ .

clean:
	rm -rf .venv $(NODE)/node_modules build dist sat/support/built *.egg-info

$(NODE)/node_modules/.package-lock.json: $(NODE)/package.json $(NODE)/package-lock.json
	npm ci --prefix $(NODE) --no-audit --no-fund --ignore-scripts --loglevel error

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-build-tools: tests/requirements.txt | $(BIN)/pip
	$(INSTALL) --constraint tests/requirements.txt Cython setuptools
	@touch $@

.venv/has-dev-tools: tests/requirements.txt | $(BIN)/pip
	$(INSTALL) --requirement tests/requirements.txt
	@touch $@ .venv/has-build-tools
