PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
PHOTO := PYTHONPATH=tools $(BIN)/python -m photo

.PHONY: demo test lint soak fuzz bench ask-figures opponent-figures compare-figures mutants networks photo-figures

# The disputed move is illegal, so the referee exits with 1.
demo: .venv/ready
	@$(BIN)/referee check survive/crowded-boat; test $$? -eq 1

test: .venv/ready
	$(BIN)/pytest -q -rs -n auto --dist loadfile --no-loadscope-reorder

lint: .venv/ready node_modules/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

soak: .venv/ready
	$(BIN)/pytest -q -n auto tests/conformance tests/survive/test_invariants.py -k survive --games 2000
	$(BIN)/pytest -q -n auto tests/conformance tests/*/test_invariants.py -k "not survive" --games 1000
	$(BIN)/pytest -q -n auto tests/clarify/test_compare.py --games 100

fuzz: .venv/ready
	$(BIN)/python tools/fuzz.py $(or $(TARGET),all) $(or $(MINUTES),10) --seed $(or $(SEED),1)

bench: .venv/ready
	$(BIN)/python tools/benchmark.py

ask-figures: .venv/ready
	$(BIN)/python tools/asking.py

opponent-figures: .venv/ready
	$(BIN)/python tools/opponents.py

compare-figures: .venv/ready
	$(BIN)/python tools/comparisons.py

# Sets are walked in one order, so that a seed gives the same figures each time.
mutants: .venv/ready
	PYTHONHASHSEED=0 PYTHONPATH=tools $(BIN)/python -m mutants $(if $(SEED),--seed $(SEED)) $(if $(COUNT),--count $(COUNT))

# Freed memory is kept, which makes a training step a third quicker.
networks: .venv/training
	MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=4000000000 $(PHOTO) build --longer $(or $(LONGER),1) $(if $(TILES),--tiles '$(TILES)')

photo-figures: .venv/training
	$(PHOTO) measure $(if $(TILES),--tiles '$(TILES)')

node_modules/.ready: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	touch $@

.venv/training: .venv/ready
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[training]'
	touch $@

.venv/ready: pyproject.toml constraints.txt .python-version
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[all,dev]'
	$(BIN)/python -m compileall -q referee
	touch $@
