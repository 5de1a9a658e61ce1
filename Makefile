GAME ?= tiletrek
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check

.PHONY: play test lint e2e bench mutation package deploy web models wordings pictures lock

play: .venv/.play
	@$(BIN)/gridgames play $(GAME) $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/cfn-lint template.yaml

e2e: .venv/.dev outside-tools renderer package
	$(BIN)/pytest -q -n auto --dist loadfile -m '' tests/e2e $(ARGS)
	$(BIN)/pytest -q -n auto -m 'translated or thorough'
	$(BIN)/pytest -q -n auto --reworded

bench: .venv/.dev outside-tools renderer package
	$(BIN)/python -m tools.bench $(ARGS)

mutation: .venv/.dev
	$(BIN)/python -m tools.mutation $(ARGS)

package: .venv/.play
	$(BIN)/python -m tools.package

# `sam build` asks for each function by its name in template.yaml.
build-%Function: package
	cp -Rp build/lambda/. "$(ARTIFACTS_DIR)"

deploy: .venv/.play
	$(BIN)/gridgames deploy $(ARGS)

# Without the renderer the page still plays, so a failed download is not fatal.
web: .venv/.play
	-@$(BIN)/python -m tools.renderer
	@$(BIN)/gridgames serve $(ARGS)

models: .venv/.dev
	$(BIN)/python -m tools.models

wordings: .venv/.dev
	$(BIN)/python -m tools.wordings $(ARGS)

pictures: .venv/.dev renderer
	$(BIN)/python -m tools.pictures $(ARGS)

.PHONY: outside-tools renderer
outside-tools: .venv/.play
	$(BIN)/python -m tools.outside_tools

renderer: .venv/.play
	$(BIN)/python -m tools.renderer

# Needs uv. Each file is held to the one before it, so tests run what Lambda runs.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(LOCK) lambda/requirements.in -o lambda/requirements.txt
	$(LOCK) pyproject.toml -c lambda/requirements.txt -o requirements-play.txt
	$(LOCK) pyproject.toml --extra dev -c requirements-play.txt -o requirements-dev.txt
	$(LOCK:3.11=3.13) tools/outside/sam.in -o tools/outside/sam.txt
	$(LOCK:3.11=3.13) tools/outside/runtime.in -o tools/outside/runtime.txt

.venv/.play: pyproject.toml requirements-play.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.13")'
	@echo "Setting up .venv ..." >&2
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(PIP) install -r requirements-play.txt >&2
	@$(PIP) install --no-deps --editable . >&2
	@touch $@

.venv/.dev: .venv/.play requirements-dev.txt
	@echo "Adding the test tools to .venv ..." >&2
	@$(PIP) install -r requirements-dev.txt >&2
	@touch $@
