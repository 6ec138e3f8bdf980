PYTHON ?= python3
STUDY ?= paper
BIN := .venv/bin
SNAKEMAKE := "$(CURDIR)/$(BIN)/snakemake" --cores 8
export MLFLOW_DISABLE_TELEMETRY := true

.PHONY: all paper_exact frontier mrda attention own ship demo test test-slow test-install bench learning-curve audit-check lint stages track mlflow serve lock

all: .venv/pipeline.stamp  ## Reproduce the paper
	$(SNAKEMAKE) all

paper_exact frontier mrda attention own: .venv/pipeline.stamp  ## Run another study
	$(SNAKEMAKE) $@

ship: frontier  ## Copy the study's bundle into the package
	mkdir -p src/dialact/shipped
	cp build/frontier/bundle/shipped/* src/dialact/shipped/

demo: .venv/pipeline.stamp  ## The same rules, offline, on a small invented corpus, in demo/
	$(BIN)/python -m pipeline.demo demo
	cd demo && $(SNAKEMAKE) all
	@echo "The report is demo/reports/paper/README.md"

test: .venv/dev.stamp
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup -m "not slow"

test-slow: .venv/dev.stamp
	$(BIN)/pytest -m slow

test-install: .venv/dev.stamp
	tests/install.sh

bench: .venv/pipeline.stamp  ## Time each piece of work beside its baseline, or only those in ROWS
	$(BIN)/python -m benchmarks $(ROWS)

learning-curve: .venv/pipeline.stamp  ## Measure `dialact train` on more and more of MRDA
	$(BIN)/python -m benchmarks.learning_curve

audit-check: .venv/pipeline.stamp  ## Measure `dialact audit` on corrupted labels
	$(BIN)/python -m benchmarks.audit

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=. $(BIN)/lint-imports

stages: .venv/pipeline.stamp  ## Rewrite each dvc.yaml from params.yaml
	$(BIN)/python -m pipeline.study.dvc_file $(STUDY)

track: .venv/pipeline.stamp  ## Fill MLflow from a study's saved results
	$(BIN)/python -m pipeline.tracking.from_saved $(STUDY)

mlflow: .venv/pipeline.stamp
	$(BIN)/mlflow ui

serve: .venv/pipeline.stamp  ## Log the package's model to MLflow, and serve it on port 5001
	PATH="$(CURDIR)/$(BIN):$$PATH" mlflow models serve --env-manager local --port 5001 \
		--model-uri "$$($(BIN)/python -m pipeline.tracking.registry)"

lock: .venv/dev.stamp  ## Pin the versions that are installed now
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > constraints.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/pipeline.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[pipeline]"
	touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[pipeline,dev]"
	touch $@ .venv/pipeline.stamp
