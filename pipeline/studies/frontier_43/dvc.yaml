# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- ../../../reports/frontier_43/summary.json
plots:
- ../../../reports/frontier_43/validation_curves.csv:
    x: epoch
    y: accuracy
    template: curves
stages:
  check:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier_43 check
    deps:
    - params.yaml
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/reporting
    - pipeline/stages
    - pipeline/study
    - pipeline/tracking
    - src/dialact
    outs:
    - build/frontier_43/check:
        cache: false
    - build/frontier_43/check.json:
        cache: false
  download:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier_43 download
    deps:
    - build/frontier_43/check/download
    params:
    - studies.frontier_43.corpus
    - corpora.swda_43
    outs:
    - build/frontier_43/download:
        cache: false
    - build/frontier_43/download.json:
        cache: false
  split:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier_43 split
    deps:
    - build/frontier_43/download
    - build/frontier_43/check/split
    params:
    - studies.frontier_43.corpus
    - corpora.swda_43
    - studies.frontier_43.split
    outs:
    - build/frontier_43/split:
        cache: false
    - build/frontier_43/split.json:
        cache: false
  train-rule-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier_43 train rule 1
    deps:
    - build/frontier_43/split
    - build/frontier_43/check/train-rule-1
    params:
    - studies.frontier_43.systems.rule
    - models.rule
    outs:
    - build/frontier_43/train/rule/1:
        cache: false
    - build/frontier_43/train/rule/1.json:
        cache: false
  train-finetuned-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier_43 train finetuned 1
    deps:
    - build/frontier_43/split
    - build/frontier_43/check/train-finetuned-1
    params:
    - studies.frontier_43.systems.finetuned
    - models.finetuned
    outs:
    - build/frontier_43/train/finetuned/1:
        cache: false
    - build/frontier_43/train/finetuned/1.json:
        cache: false
  report:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier_43 report
    deps:
    - build/frontier_43/download
    - build/frontier_43/split
    - build/frontier_43/train/rule/1
    - build/frontier_43/train/finetuned/1
    - build/frontier_43/download.json
    - build/frontier_43/split.json
    - build/frontier_43/train/rule/1.json
    - build/frontier_43/train/finetuned/1.json
    - build/frontier_43/check/report
    params:
    - studies.frontier_43
    outs:
    - reports/frontier_43:
        cache: false
    - build/frontier_43/report.json:
        cache: false
  track:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier_43 track
    deps:
    - build/frontier_43/download
    - build/frontier_43/split
    - build/frontier_43/train/rule/1
    - build/frontier_43/train/finetuned/1
    - build/frontier_43/download.json
    - build/frontier_43/split.json
    - build/frontier_43/train/rule/1.json
    - build/frontier_43/train/finetuned/1.json
    - build/frontier_43/check/track
    params:
    - studies.frontier_43
    outs:
    - build/frontier_43/track:
        cache: false
    - build/frontier_43/track.json:
        cache: false
