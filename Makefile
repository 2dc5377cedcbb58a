PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: bench test

# With no MODEL this needs no key or server. Pass further flags in ARGS.
bench: $(VENV)/.baselines
ifdef MODEL
	$(BIN)/playbook-bench --runner baseline --model '$(MODEL)' $(ARGS)
else
	$(BIN)/playbook-bench --runner replay --overwrite $(ARGS)
	$(BIN)/playbook-bench --runner rules --overwrite $(ARGS)
endif

test: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.baselines $(VENV)/.dev: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
