PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
LOWEST := $(VENV)/lowest

.PHONY: bench smoke test

# With no MODEL this needs no key or server. Pass further flags in ARGS.
bench: $(VENV)/.baselines
ifdef MODEL
	$(BIN)/playbook-bench --model '$(MODEL)' --save-traces $(ARGS)
else ifneq ($(filter --model% --settings%,$(ARGS)),)
	$(BIN)/playbook-bench --save-traces $(ARGS)
else ifneq ($(filter --runner% --out%,$(ARGS)),)
	$(BIN)/playbook-bench --save-traces --overwrite $(ARGS)
else
	$(BIN)/playbook-bench --runner replay --save-traces --overwrite $(ARGS)
	$(BIN)/playbook-bench --runner rules --save-traces --overwrite $(ARGS)
endif

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto

# The core install, with no extras, at the lowest versions that pyproject.toml allows.
smoke:
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python tests/install/lowest.py > $(LOWEST)/pins.txt
	$(LOWEST)/bin/python -m pip install --quiet --no-compile --requirement $(LOWEST)/pins.txt .
	$(LOWEST)/bin/python -m tests.install.smoke

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.baselines $(VENV)/.dev: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
