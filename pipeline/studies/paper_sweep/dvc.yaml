# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- ../../../reports/paper_sweep/summary.json
plots:
- ../../../reports/paper_sweep/validation_curves.csv:
    x: epoch
    y: accuracy
    template: curves
stages:
  check:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep check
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
    - build/paper_sweep/check:
        cache: false
    - build/paper_sweep/check.json:
        cache: false
  download:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep download
    deps:
    - build/paper_sweep/check/download
    params:
    - studies.paper_sweep.corpus
    - corpora.swda
    outs:
    - build/paper_sweep/download:
        cache: false
    - build/paper_sweep/download.json:
        cache: false
  split:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep split
    deps:
    - build/paper_sweep/download
    - build/paper_sweep/check/split
    params:
    - studies.paper_sweep.corpus
    - corpora.swda
    - studies.paper_sweep.split
    outs:
    - build/paper_sweep/split:
        cache: false
    - build/paper_sweep/split.json:
        cache: false
  char_model-mlstm_128:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep char_model mlstm_128
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/check/char_model-mlstm_128
    params:
    - resources.mlstm_128
    outs:
    - build/paper_sweep/char_model/mlstm_128:
        cache: false
    - build/paper_sweep/char_model/mlstm_128.json:
        cache: false
  char_model-mlstm_256:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep char_model mlstm_256
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/check/char_model-mlstm_256
    params:
    - resources.mlstm_256
    outs:
    - build/paper_sweep/char_model/mlstm_256:
        cache: false
    - build/paper_sweep/char_model/mlstm_256.json:
        cache: false
  char_model-mlstm_512:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep char_model mlstm_512
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/check/char_model-mlstm_512
    params:
    - resources.mlstm_512
    outs:
    - build/paper_sweep/char_model/mlstm_512:
        cache: false
    - build/paper_sweep/char_model/mlstm_512.json:
        cache: false
  char_model-mlstm_longer:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep char_model mlstm_longer
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/check/char_model-mlstm_longer
    params:
    - resources.mlstm_longer
    outs:
    - build/paper_sweep/char_model/mlstm_longer:
        cache: false
    - build/paper_sweep/char_model/mlstm_longer.json:
        cache: false
  char_model-mlstm_other_text:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep char_model mlstm_other_text
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/check/char_model-mlstm_other_text
    params:
    - resources.mlstm_other_text
    outs:
    - build/paper_sweep/char_model/mlstm_other_text:
        cache: false
    - build/paper_sweep/char_model/mlstm_other_text.json:
        cache: false
  word_vectors-learned_vectors:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep word_vectors learned_vectors
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/check/word_vectors-learned_vectors
    params:
    - resources.learned_vectors
    outs:
    - build/paper_sweep/word_vectors/learned_vectors:
        cache: false
    - build/paper_sweep/word_vectors/learned_vectors.json:
        cache: false
  features-char_128:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep features char_128
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/char_model/mlstm_128
    - build/paper_sweep/check/features-char_128
    params:
    - features.char_128
    outs:
    - build/paper_sweep/features/char_128:
        cache: false
    - build/paper_sweep/features/char_128.json:
        cache: false
  features-char_256:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep features char_256
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/char_model/mlstm_256
    - build/paper_sweep/check/features-char_256
    params:
    - features.char_256
    outs:
    - build/paper_sweep/features/char_256:
        cache: false
    - build/paper_sweep/features/char_256.json:
        cache: false
  features-char_512:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep features char_512
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/char_model/mlstm_512
    - build/paper_sweep/check/features-char_512
    params:
    - features.char_512
    outs:
    - build/paper_sweep/features/char_512:
        cache: false
    - build/paper_sweep/features/char_512.json:
        cache: false
  features-char_longer:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep features char_longer
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/char_model/mlstm_longer
    - build/paper_sweep/check/features-char_longer
    params:
    - features.char_longer
    outs:
    - build/paper_sweep/features/char_longer:
        cache: false
    - build/paper_sweep/features/char_longer.json:
        cache: false
  features-char_other_text:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep features char_other_text
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/char_model/mlstm_other_text
    - build/paper_sweep/check/features-char_other_text
    params:
    - features.char_other_text
    outs:
    - build/paper_sweep/features/char_other_text:
        cache: false
    - build/paper_sweep/features/char_other_text.json:
        cache: false
  features-char_cell:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep features char_cell
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/char_model/mlstm_256
    - build/paper_sweep/check/features-char_cell
    params:
    - features.char_cell
    outs:
    - build/paper_sweep/features/char_cell:
        cache: false
    - build/paper_sweep/features/char_cell.json:
        cache: false
  features-char_last:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep features char_last
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/char_model/mlstm_256
    - build/paper_sweep/check/features-char_last
    params:
    - features.char_last
    outs:
    - build/paper_sweep/features/char_last:
        cache: false
    - build/paper_sweep/features/char_last.json:
        cache: false
  features-word:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep features word
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/word_vectors/learned_vectors
    - build/paper_sweep/check/features-word
    params:
    - features.word
    outs:
    - build/paper_sweep/features/word:
        cache: false
    - build/paper_sweep/features/word.json:
        cache: false
  train-units_128-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train units_128 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_128
    - build/paper_sweep/check/train-units_128-1
    params:
    - studies.paper_sweep.systems.units_128
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/units_128/1:
        cache: false
    - build/paper_sweep/train/units_128/1.json:
        cache: false
  train-units_256-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train units_256 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_256
    - build/paper_sweep/check/train-units_256-1
    params:
    - studies.paper_sweep.systems.units_256
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/units_256/1:
        cache: false
    - build/paper_sweep/train/units_256/1.json:
        cache: false
  train-units_512-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train units_512 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/check/train-units_512-1
    params:
    - studies.paper_sweep.systems.units_512
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/units_512/1:
        cache: false
    - build/paper_sweep/train/units_512/1.json:
        cache: false
  train-longer-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train longer 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_longer
    - build/paper_sweep/check/train-longer-1
    params:
    - studies.paper_sweep.systems.longer
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/longer/1:
        cache: false
    - build/paper_sweep/train/longer/1.json:
        cache: false
  train-other_text-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train other_text 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_other_text
    - build/paper_sweep/check/train-other_text-1
    params:
    - studies.paper_sweep.systems.other_text
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/other_text/1:
        cache: false
    - build/paper_sweep/train/other_text/1.json:
        cache: false
  train-cell_state-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train cell_state 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_cell
    - build/paper_sweep/check/train-cell_state-1
    params:
    - studies.paper_sweep.systems.cell_state
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/cell_state/1:
        cache: false
    - build/paper_sweep/train/cell_state/1.json:
        cache: false
  train-last_state-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train last_state 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_last
    - build/paper_sweep/check/train-last_state-1
    params:
    - studies.paper_sweep.systems.last_state
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/last_state/1:
        cache: false
    - build/paper_sweep/train/last_state/1.json:
        cache: false
  train-concat-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train concat 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/word
    - build/paper_sweep/check/train-concat-1
    params:
    - studies.paper_sweep.systems.concat
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/concat/1:
        cache: false
    - build/paper_sweep/train/concat/1.json:
        cache: false
  train-wider-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train wider 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/word
    - build/paper_sweep/check/train-wider-1
    params:
    - studies.paper_sweep.systems.wider
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/wider/1:
        cache: false
    - build/paper_sweep/train/wider/1.json:
        cache: false
  trial-tuned_305ff22d:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep trial tuned_305ff22d
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/word
    - build/paper_sweep/check/trial-tuned_305ff22d
    params:
    - studies.paper_sweep.systems.tuned.model
    - studies.paper_sweep.systems.tuned.features
    - models.birnn_tried
    - studies.paper_sweep.tuning_share
    outs:
    - build/paper_sweep/trial/tuned_305ff22d:
        cache: false
    - build/paper_sweep/trial/tuned_305ff22d.json:
        cache: false
  trial-tuned_c50161d9:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep trial tuned_c50161d9
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/word
    - build/paper_sweep/check/trial-tuned_c50161d9
    params:
    - studies.paper_sweep.systems.tuned.model
    - studies.paper_sweep.systems.tuned.features
    - models.birnn_tried
    - studies.paper_sweep.tuning_share
    outs:
    - build/paper_sweep/trial/tuned_c50161d9:
        cache: false
    - build/paper_sweep/trial/tuned_c50161d9.json:
        cache: false
  trial-tuned_5ed04810:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep trial tuned_5ed04810
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/word
    - build/paper_sweep/check/trial-tuned_5ed04810
    params:
    - studies.paper_sweep.systems.tuned.model
    - studies.paper_sweep.systems.tuned.features
    - models.birnn_tried
    - studies.paper_sweep.tuning_share
    outs:
    - build/paper_sweep/trial/tuned_5ed04810:
        cache: false
    - build/paper_sweep/trial/tuned_5ed04810.json:
        cache: false
  trial-tuned_e47cdc10:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep trial tuned_e47cdc10
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/word
    - build/paper_sweep/check/trial-tuned_e47cdc10
    params:
    - studies.paper_sweep.systems.tuned.model
    - studies.paper_sweep.systems.tuned.features
    - models.birnn_tried
    - studies.paper_sweep.tuning_share
    outs:
    - build/paper_sweep/trial/tuned_e47cdc10:
        cache: false
    - build/paper_sweep/trial/tuned_e47cdc10.json:
        cache: false
  trial-tuned_31e8b0fb:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep trial tuned_31e8b0fb
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/word
    - build/paper_sweep/check/trial-tuned_31e8b0fb
    params:
    - studies.paper_sweep.systems.tuned.model
    - studies.paper_sweep.systems.tuned.features
    - models.birnn_tried
    - studies.paper_sweep.tuning_share
    outs:
    - build/paper_sweep/trial/tuned_31e8b0fb:
        cache: false
    - build/paper_sweep/trial/tuned_31e8b0fb.json:
        cache: false
  trial-tuned_a4a6a7f5:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep trial tuned_a4a6a7f5
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/word
    - build/paper_sweep/check/trial-tuned_a4a6a7f5
    params:
    - studies.paper_sweep.systems.tuned.model
    - studies.paper_sweep.systems.tuned.features
    - models.birnn_tried
    - studies.paper_sweep.tuning_share
    outs:
    - build/paper_sweep/trial/tuned_a4a6a7f5:
        cache: false
    - build/paper_sweep/trial/tuned_a4a6a7f5.json:
        cache: false
  tune-tuned:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep tune tuned
    deps:
    - build/paper_sweep/trial/tuned_305ff22d
    - build/paper_sweep/trial/tuned_c50161d9
    - build/paper_sweep/trial/tuned_5ed04810
    - build/paper_sweep/trial/tuned_e47cdc10
    - build/paper_sweep/trial/tuned_31e8b0fb
    - build/paper_sweep/trial/tuned_a4a6a7f5
    - build/paper_sweep/check/tune-tuned
    params:
    - studies.paper_sweep.systems.tuned
    outs:
    - build/paper_sweep/tune/tuned:
        cache: false
    - build/paper_sweep/tune/tuned.json:
        cache: false
  train-tuned-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep train tuned 1
    deps:
    - build/paper_sweep/split
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/word
    - build/paper_sweep/tune/tuned
    - build/paper_sweep/check/train-tuned-1
    params:
    - studies.paper_sweep.systems.tuned
    - models.birnn_tried
    outs:
    - build/paper_sweep/train/tuned/1:
        cache: false
    - build/paper_sweep/train/tuned/1.json:
        cache: false
  report:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep report
    deps:
    - build/paper_sweep/download
    - build/paper_sweep/split
    - build/paper_sweep/char_model/mlstm_128
    - build/paper_sweep/char_model/mlstm_256
    - build/paper_sweep/char_model/mlstm_512
    - build/paper_sweep/char_model/mlstm_longer
    - build/paper_sweep/char_model/mlstm_other_text
    - build/paper_sweep/word_vectors/learned_vectors
    - build/paper_sweep/features/char_128
    - build/paper_sweep/features/char_256
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/char_longer
    - build/paper_sweep/features/char_other_text
    - build/paper_sweep/features/char_cell
    - build/paper_sweep/features/char_last
    - build/paper_sweep/features/word
    - build/paper_sweep/train/units_128/1
    - build/paper_sweep/train/units_256/1
    - build/paper_sweep/train/units_512/1
    - build/paper_sweep/train/longer/1
    - build/paper_sweep/train/other_text/1
    - build/paper_sweep/train/cell_state/1
    - build/paper_sweep/train/last_state/1
    - build/paper_sweep/train/concat/1
    - build/paper_sweep/train/wider/1
    - build/paper_sweep/trial/tuned_305ff22d
    - build/paper_sweep/trial/tuned_c50161d9
    - build/paper_sweep/trial/tuned_5ed04810
    - build/paper_sweep/trial/tuned_e47cdc10
    - build/paper_sweep/trial/tuned_31e8b0fb
    - build/paper_sweep/trial/tuned_a4a6a7f5
    - build/paper_sweep/tune/tuned
    - build/paper_sweep/train/tuned/1
    - build/paper_sweep/download.json
    - build/paper_sweep/split.json
    - build/paper_sweep/char_model/mlstm_128.json
    - build/paper_sweep/char_model/mlstm_256.json
    - build/paper_sweep/char_model/mlstm_512.json
    - build/paper_sweep/char_model/mlstm_longer.json
    - build/paper_sweep/char_model/mlstm_other_text.json
    - build/paper_sweep/word_vectors/learned_vectors.json
    - build/paper_sweep/features/char_128.json
    - build/paper_sweep/features/char_256.json
    - build/paper_sweep/features/char_512.json
    - build/paper_sweep/features/char_longer.json
    - build/paper_sweep/features/char_other_text.json
    - build/paper_sweep/features/char_cell.json
    - build/paper_sweep/features/char_last.json
    - build/paper_sweep/features/word.json
    - build/paper_sweep/train/units_128/1.json
    - build/paper_sweep/train/units_256/1.json
    - build/paper_sweep/train/units_512/1.json
    - build/paper_sweep/train/longer/1.json
    - build/paper_sweep/train/other_text/1.json
    - build/paper_sweep/train/cell_state/1.json
    - build/paper_sweep/train/last_state/1.json
    - build/paper_sweep/train/concat/1.json
    - build/paper_sweep/train/wider/1.json
    - build/paper_sweep/trial/tuned_305ff22d.json
    - build/paper_sweep/trial/tuned_c50161d9.json
    - build/paper_sweep/trial/tuned_5ed04810.json
    - build/paper_sweep/trial/tuned_e47cdc10.json
    - build/paper_sweep/trial/tuned_31e8b0fb.json
    - build/paper_sweep/trial/tuned_a4a6a7f5.json
    - build/paper_sweep/tune/tuned.json
    - build/paper_sweep/train/tuned/1.json
    - build/paper_sweep/check/report
    params:
    - studies.paper_sweep
    outs:
    - reports/paper_sweep:
        cache: false
    - build/paper_sweep/report.json:
        cache: false
  track:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch paper_sweep track
    deps:
    - build/paper_sweep/download
    - build/paper_sweep/split
    - build/paper_sweep/char_model/mlstm_128
    - build/paper_sweep/char_model/mlstm_256
    - build/paper_sweep/char_model/mlstm_512
    - build/paper_sweep/char_model/mlstm_longer
    - build/paper_sweep/char_model/mlstm_other_text
    - build/paper_sweep/word_vectors/learned_vectors
    - build/paper_sweep/features/char_128
    - build/paper_sweep/features/char_256
    - build/paper_sweep/features/char_512
    - build/paper_sweep/features/char_longer
    - build/paper_sweep/features/char_other_text
    - build/paper_sweep/features/char_cell
    - build/paper_sweep/features/char_last
    - build/paper_sweep/features/word
    - build/paper_sweep/train/units_128/1
    - build/paper_sweep/train/units_256/1
    - build/paper_sweep/train/units_512/1
    - build/paper_sweep/train/longer/1
    - build/paper_sweep/train/other_text/1
    - build/paper_sweep/train/cell_state/1
    - build/paper_sweep/train/last_state/1
    - build/paper_sweep/train/concat/1
    - build/paper_sweep/train/wider/1
    - build/paper_sweep/trial/tuned_305ff22d
    - build/paper_sweep/trial/tuned_c50161d9
    - build/paper_sweep/trial/tuned_5ed04810
    - build/paper_sweep/trial/tuned_e47cdc10
    - build/paper_sweep/trial/tuned_31e8b0fb
    - build/paper_sweep/trial/tuned_a4a6a7f5
    - build/paper_sweep/tune/tuned
    - build/paper_sweep/train/tuned/1
    - build/paper_sweep/download.json
    - build/paper_sweep/split.json
    - build/paper_sweep/char_model/mlstm_128.json
    - build/paper_sweep/char_model/mlstm_256.json
    - build/paper_sweep/char_model/mlstm_512.json
    - build/paper_sweep/char_model/mlstm_longer.json
    - build/paper_sweep/char_model/mlstm_other_text.json
    - build/paper_sweep/word_vectors/learned_vectors.json
    - build/paper_sweep/features/char_128.json
    - build/paper_sweep/features/char_256.json
    - build/paper_sweep/features/char_512.json
    - build/paper_sweep/features/char_longer.json
    - build/paper_sweep/features/char_other_text.json
    - build/paper_sweep/features/char_cell.json
    - build/paper_sweep/features/char_last.json
    - build/paper_sweep/features/word.json
    - build/paper_sweep/train/units_128/1.json
    - build/paper_sweep/train/units_256/1.json
    - build/paper_sweep/train/units_512/1.json
    - build/paper_sweep/train/longer/1.json
    - build/paper_sweep/train/other_text/1.json
    - build/paper_sweep/train/cell_state/1.json
    - build/paper_sweep/train/last_state/1.json
    - build/paper_sweep/train/concat/1.json
    - build/paper_sweep/train/wider/1.json
    - build/paper_sweep/trial/tuned_305ff22d.json
    - build/paper_sweep/trial/tuned_c50161d9.json
    - build/paper_sweep/trial/tuned_5ed04810.json
    - build/paper_sweep/trial/tuned_e47cdc10.json
    - build/paper_sweep/trial/tuned_31e8b0fb.json
    - build/paper_sweep/trial/tuned_a4a6a7f5.json
    - build/paper_sweep/tune/tuned.json
    - build/paper_sweep/train/tuned/1.json
    - build/paper_sweep/check/track
    params:
    - studies.paper_sweep
    outs:
    - build/paper_sweep/track:
        cache: false
    - build/paper_sweep/track.json:
        cache: false
