PYTHON ?= python3
STUDY ?= paper
TARGET := $(patsubst paper,all,$(STUDY))
BIN := .venv/bin
INSTALL ?= $(BIN)/pip install
SNAKEMAKE := "$(CURDIR)/$(BIN)/snakemake" --cores 8
export MLFLOW_DISABLE_TELEMETRY := true

.PHONY: all help paper_exact frontier general multilingual mrda attention measurements own ship ship-general ship-multilingual ship-switchboard demo test test-slow test-install bench learning-curve audit-check recogniser-check timing-check lint stages stale figures inputs experiments track mlflow serve lock

all: .venv/pipeline.stamp  ## Reproduce the paper, or run the study named as STUDY=name
	$(SNAKEMAKE) $(TARGET)

help:  ## List these targets
	@awk -F ':.*## ' '/^[a-z].*:.*## / { if (length($$1) > 15) { print $$1; $$1 = "" } printf "%-16s%s\n", $$1, $$2 }' Makefile

paper_exact frontier general multilingual mrda attention own: .venv/pipeline.stamp  ## Run another study
	$(SNAKEMAKE) $@

ship: ship-general ship-multilingual ship-switchboard  ## Make the three models, and copy them into the package

ship-general ship-multilingual: ship-%: %  ## Make that model alone
	cp build/$*/measure/$*/bundle/* src/dialact/pretrained/$*/

ship-switchboard: frontier  ## Make that model alone
	cp build/frontier/bundle/switchboard/* src/dialact/pretrained/switchboard/

demo: .venv/pipeline.stamp  ## The same rules, offline, on a small invented corpus, in demo/
	$(BIN)/python -m pipeline.demo demo
	cd demo && $(SNAKEMAKE) $(TARGET)
	@echo "The report is demo/reports/$(STUDY)/README.md"

test: .venv/dev.stamp  ## Run the tests, but for the slow ones
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup -m "not slow"

test-slow: .venv/dev.stamp  ## Run the slow tests, and those of the adapters against their frameworks
	tests/integrations/run.sh
	$(BIN)/pytest -m slow

test-install: .venv/dev.stamp  ## Install the tagger afresh, at the newest and the lowest versions, and use it
	tests/install.sh

bench: .venv/pipeline.stamp  ## Time each piece of work beside its baseline, or only those in ROWS
	$(BIN)/python -m benchmarks $(ROWS)

measurements: .venv/dev.stamp  ## Measure `audit`, corrected shares, a recogniser's errors and the use of timing
	$(SNAKEMAKE) $@

learning-curve: .venv/pipeline.stamp  ## Measure `train` on three schemes, in the study `curves`
	$(SNAKEMAKE) curves

audit-check timing-check: .venv/pipeline.stamp  ## Make that one of the measurements
	$(SNAKEMAKE) build/measurements/measurement/$(@:-check=)

recogniser-check: .venv/dev.stamp  ## The same, for the model named as MODEL=name
	$(SNAKEMAKE) build/measurements/measurement/recogniser_$(or $(MODEL),switchboard)

lint: .venv/dev.stamp  ## Check style, types and imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=. $(BIN)/lint-imports

stages: .venv/pipeline.stamp  ## Rewrite each dvc.yaml from params.yaml
	$(BIN)/python -m pipeline.study.dvc_file $(STUDY)

stale: .venv/pipeline.stamp  ## Say which reports the code and parameters would no longer produce
	@$(BIN)/python -m pipeline.engine.stale

figures: .venv/pipeline.stamp  ## Copy the README's figures from the reports
	$(BIN)/python -m pipeline.reporting.readme

inputs: .venv/pipeline.stamp  ## Write a study's test inputs, for an outside system to answer
	$(SNAKEMAKE) build/$(STUDY)/split
	$(BIN)/python -m pipeline.reporting.inputs $(STUDY)

experiments: .venv/pipeline.stamp  ## `dvc exp show`, with only the scores and parameters that differ
	@$(BIN)/dvc exp show --only-changed --drop 'Created|(.*/)?(src|pipeline|build)/.*|params.yaml$$'

track: .venv/pipeline.stamp  ## Fill MLflow from a study's saved results
	$(BIN)/python -m pipeline.tracking.from_saved $(STUDY)

mlflow: .venv/pipeline.stamp  ## Browse the runs
	MLFLOW_SERVER_ENABLE_JOB_EXECUTION=false $(BIN)/mlflow ui

serve: .venv/pipeline.stamp  ## Log the package's model to MLflow, and serve it on port 5001
	PATH="$(CURDIR)/$(BIN):$$PATH" mlflow models serve --env-manager local --port 5001 \
		--model-uri "$$($(BIN)/python -m pipeline.tracking.registry)"

lock: .venv/dev.stamp  ## Pin the versions that are installed now
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > constraints.txt

# $(call check_python,the interpreter,the remedy)
check_python = $(1) -c 'import sys; sys.version_info >= (3, 11) or \
	sys.exit("dialact needs Python 3.11 or later, and $(1) is " + sys.version.split()[0] + ". $(2)")'

# Until an install succeeds, a .venv made here is `unfinished` and is made anew, so that another PYTHON can be tried.
define install
@if [ -z "$$(ls -A .venv 2> /dev/null)" ] || [ -e .venv/unfinished ]; then \
	$(call check_python,$(PYTHON),Name another: make PYTHON=python3.11) && \
	rm -rf .venv && mkdir .venv && touch .venv/unfinished && $(PYTHON) -m venv .venv; \
fi
@$(call check_python,$(BIN)/python,Delete .venv and run: make PYTHON=python3.11)
$(INSTALL) --quiet --constraint constraints.txt --editable ".[$(EXTRAS)]"
@rm -f .venv/unfinished
endef

.venv/pipeline.stamp: EXTRAS := pipeline
.venv/pipeline.stamp: pyproject.toml constraints.txt
	$(install)
	@touch $@

.venv/dev.stamp: EXTRAS := pipeline,dev
.venv/dev.stamp: pyproject.toml constraints.txt
	$(install)
	@touch $@ .venv/pipeline.stamp
