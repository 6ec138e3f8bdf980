# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- reports/paper/summary.json
plots:
- reports/paper/validation_curves.csv:
    x: epoch
    y: accuracy
    template: curves
- reports/paper/confusions.csv:
    x: predicted
    y: 'true'
    template: confusion_normalized
- reports/paper/figure_2.png: {}
stages:
  check:
    cmd: python -m pipeline.engine.launch paper check
    deps:
    - params.yaml
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/check.py
    - pipeline/study/design.py
    - pipeline/study/dvc_file.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params.py
    - pipeline/study/params_file.py
    - pipeline/study/plan.py
    - pipeline/study/probe.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - pipeline/study/transfer.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/resources.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/system.py
    outs:
    - build/paper/check
    - build/paper/check.json
  download:
    cmd: python -m pipeline.engine.launch paper download
    deps:
    - build/paper/check
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/download.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/corpora/swda.py
    - src/dialact/corpora/swda_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/features/resources.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.paper.corpus
    - corpora.swda
    outs:
    - build/paper/download
    - build/paper/download.json
  split:
    cmd: python -m pipeline.engine.launch paper split
    deps:
    - build/paper/download
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/split.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/corpora/swda.py
    - src/dialact/corpora/swda_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.paper.corpus
    - corpora.swda
    - studies.paper.split
    outs:
    - build/paper/split
    - build/paper/split.json
  char_model-small_mlstm:
    cmd: python -m pipeline.engine.launch paper char_model small_mlstm
    deps:
    - build/paper/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/resource.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/errors.py
    - src/dialact/features/mlstm.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/char_lm.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/task.py
    params:
    - resources.small_mlstm
    outs:
    - build/paper/char_model/small_mlstm
    - build/paper/char_model/small_mlstm.json
  word_vectors-learned_vectors:
    cmd: python -m pipeline.engine.launch paper word_vectors learned_vectors
    deps:
    - build/paper/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/resource.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/learned_words.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - resources.learned_vectors
    outs:
    - build/paper/word_vectors/learned_vectors
    - build/paper/word_vectors/learned_vectors.json
  features-char:
    cmd: python -m pipeline.engine.launch paper features char
    deps:
    - build/paper/split
    - build/paper/char_model/small_mlstm
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/features.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/characters.py
    - src/dialact/features/mlstm.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - features.char
    outs:
    - build/paper/features/char
    - build/paper/features/char.json
  features-word:
    cmd: python -m pipeline.engine.launch paper features word
    deps:
    - build/paper/split
    - build/paper/word_vectors/learned_vectors
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/features.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - features.word
    outs:
    - build/paper/features/word
    - build/paper/features/word.json
  train-nc_char-1:
    cmd: python -m pipeline.engine.launch paper train nc_char 1
    deps:
    - build/paper/split
    - build/paper/features/char
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.nc_char
    - models.baseline
    outs:
    - build/paper/train/nc_char/1
    - build/paper/train/nc_char/1.json
  train-nc_char-2:
    cmd: python -m pipeline.engine.launch paper train nc_char 2
    deps:
    - build/paper/split
    - build/paper/features/char
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.nc_char
    - models.baseline
    outs:
    - build/paper/train/nc_char/2
    - build/paper/train/nc_char/2.json
  train-nc_char-3:
    cmd: python -m pipeline.engine.launch paper train nc_char 3
    deps:
    - build/paper/split
    - build/paper/features/char
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.nc_char
    - models.baseline
    outs:
    - build/paper/train/nc_char/3
    - build/paper/train/nc_char/3.json
  train-nc_word-1:
    cmd: python -m pipeline.engine.launch paper train nc_word 1
    deps:
    - build/paper/split
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.nc_word
    - models.baseline
    outs:
    - build/paper/train/nc_word/1
    - build/paper/train/nc_word/1.json
  train-nc_word-2:
    cmd: python -m pipeline.engine.launch paper train nc_word 2
    deps:
    - build/paper/split
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.nc_word
    - models.baseline
    outs:
    - build/paper/train/nc_word/2
    - build/paper/train/nc_word/2.json
  train-nc_word-3:
    cmd: python -m pipeline.engine.launch paper train nc_word 3
    deps:
    - build/paper/split
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.nc_word
    - models.baseline
    outs:
    - build/paper/train/nc_word/3
    - build/paper/train/nc_word/3.json
  train-nc_concat-1:
    cmd: python -m pipeline.engine.launch paper train nc_concat 1
    deps:
    - build/paper/split
    - build/paper/features/char
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.nc_concat
    - models.baseline
    outs:
    - build/paper/train/nc_concat/1
    - build/paper/train/nc_concat/1.json
  train-nc_concat-2:
    cmd: python -m pipeline.engine.launch paper train nc_concat 2
    deps:
    - build/paper/split
    - build/paper/features/char
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.nc_concat
    - models.baseline
    outs:
    - build/paper/train/nc_concat/2
    - build/paper/train/nc_concat/2.json
  train-nc_concat-3:
    cmd: python -m pipeline.engine.launch paper train nc_concat 3
    deps:
    - build/paper/split
    - build/paper/features/char
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.nc_concat
    - models.baseline
    outs:
    - build/paper/train/nc_concat/3
    - build/paper/train/nc_concat/3.json
  train-wc_char-1:
    cmd: python -m pipeline.engine.launch paper train wc_char 1
    deps:
    - build/paper/split
    - build/paper/features/char
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.wc_char
    - models.birnn
    outs:
    - build/paper/train/wc_char/1
    - build/paper/train/wc_char/1.json
  train-wc_char-2:
    cmd: python -m pipeline.engine.launch paper train wc_char 2
    deps:
    - build/paper/split
    - build/paper/features/char
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.wc_char
    - models.birnn
    outs:
    - build/paper/train/wc_char/2
    - build/paper/train/wc_char/2.json
  train-wc_char-3:
    cmd: python -m pipeline.engine.launch paper train wc_char 3
    deps:
    - build/paper/split
    - build/paper/features/char
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.wc_char
    - models.birnn
    outs:
    - build/paper/train/wc_char/3
    - build/paper/train/wc_char/3.json
  train-wc_word-1:
    cmd: python -m pipeline.engine.launch paper train wc_word 1
    deps:
    - build/paper/split
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.wc_word
    - models.birnn
    outs:
    - build/paper/train/wc_word/1
    - build/paper/train/wc_word/1.json
  train-wc_word-2:
    cmd: python -m pipeline.engine.launch paper train wc_word 2
    deps:
    - build/paper/split
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.wc_word
    - models.birnn
    outs:
    - build/paper/train/wc_word/2
    - build/paper/train/wc_word/2.json
  train-wc_word-3:
    cmd: python -m pipeline.engine.launch paper train wc_word 3
    deps:
    - build/paper/split
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.wc_word
    - models.birnn
    outs:
    - build/paper/train/wc_word/3
    - build/paper/train/wc_word/3.json
  train-wc_concat-1:
    cmd: python -m pipeline.engine.launch paper train wc_concat 1
    deps:
    - build/paper/split
    - build/paper/features/char
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.wc_concat
    - models.birnn
    outs:
    - build/paper/train/wc_concat/1
    - build/paper/train/wc_concat/1.json
  train-wc_concat-2:
    cmd: python -m pipeline.engine.launch paper train wc_concat 2
    deps:
    - build/paper/split
    - build/paper/features/char
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.wc_concat
    - models.birnn
    outs:
    - build/paper/train/wc_concat/2
    - build/paper/train/wc_concat/2.json
  train-wc_concat-3:
    cmd: python -m pipeline.engine.launch paper train wc_concat 3
    deps:
    - build/paper/split
    - build/paper/features/char
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.wc_concat
    - models.birnn
    outs:
    - build/paper/train/wc_concat/3
    - build/paper/train/wc_concat/3.json
  train-flagless_concat-1:
    cmd: python -m pipeline.engine.launch paper train flagless_concat 1
    deps:
    - build/paper/split
    - build/paper/features/char
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.flagless_concat
    - models.birnn
    outs:
    - build/paper/train/flagless_concat/1
    - build/paper/train/flagless_concat/1.json
  train-flagless_concat-2:
    cmd: python -m pipeline.engine.launch paper train flagless_concat 2
    deps:
    - build/paper/split
    - build/paper/features/char
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.flagless_concat
    - models.birnn
    outs:
    - build/paper/train/flagless_concat/2
    - build/paper/train/flagless_concat/2.json
  train-flagless_concat-3:
    cmd: python -m pipeline.engine.launch paper train flagless_concat 3
    deps:
    - build/paper/split
    - build/paper/features/char
    - build/paper/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.paper.systems.flagless_concat
    - models.birnn
    outs:
    - build/paper/train/flagless_concat/3
    - build/paper/train/flagless_concat/3.json
  ensemble-nc_avg2:
    cmd: python -m pipeline.engine.launch paper ensemble nc_avg2
    deps:
    - build/paper/train/nc_char/1
    - build/paper/train/nc_char/2
    - build/paper/train/nc_char/3
    - build/paper/train/nc_word/1
    - build/paper/train/nc_word/2
    - build/paper/train/nc_word/3
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/ensemble.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/errors.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.paper.ensembles.nc_avg2
    - studies.paper.seeds
    outs:
    - build/paper/ensemble/nc_avg2
    - build/paper/ensemble/nc_avg2.json
  ensemble-nc_avg3:
    cmd: python -m pipeline.engine.launch paper ensemble nc_avg3
    deps:
    - build/paper/train/nc_char/1
    - build/paper/train/nc_char/2
    - build/paper/train/nc_char/3
    - build/paper/train/nc_word/1
    - build/paper/train/nc_word/2
    - build/paper/train/nc_word/3
    - build/paper/train/nc_concat/1
    - build/paper/train/nc_concat/2
    - build/paper/train/nc_concat/3
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/ensemble.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/errors.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.paper.ensembles.nc_avg3
    - studies.paper.seeds
    outs:
    - build/paper/ensemble/nc_avg3
    - build/paper/ensemble/nc_avg3.json
  ensemble-wc_avg2:
    cmd: python -m pipeline.engine.launch paper ensemble wc_avg2
    deps:
    - build/paper/train/wc_char/1
    - build/paper/train/wc_char/2
    - build/paper/train/wc_char/3
    - build/paper/train/wc_word/1
    - build/paper/train/wc_word/2
    - build/paper/train/wc_word/3
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/ensemble.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/errors.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.paper.ensembles.wc_avg2
    - studies.paper.seeds
    outs:
    - build/paper/ensemble/wc_avg2
    - build/paper/ensemble/wc_avg2.json
  ensemble-wc_avg3:
    cmd: python -m pipeline.engine.launch paper ensemble wc_avg3
    deps:
    - build/paper/train/wc_char/1
    - build/paper/train/wc_char/2
    - build/paper/train/wc_char/3
    - build/paper/train/wc_word/1
    - build/paper/train/wc_word/2
    - build/paper/train/wc_word/3
    - build/paper/train/wc_concat/1
    - build/paper/train/wc_concat/2
    - build/paper/train/wc_concat/3
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/stages/ensemble.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/talk.py
    - src/dialact/errors.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.paper.ensembles.wc_avg3
    - studies.paper.seeds
    outs:
    - build/paper/ensemble/wc_avg3
    - build/paper/ensemble/wc_avg3.json
  report:
    cmd: python -m pipeline.engine.launch paper report
    deps:
    - build/paper/download
    - build/paper/split
    - build/paper/char_model/small_mlstm
    - build/paper/word_vectors/learned_vectors
    - build/paper/features/char
    - build/paper/features/word
    - build/paper/train/nc_char/1
    - build/paper/train/nc_char/2
    - build/paper/train/nc_char/3
    - build/paper/train/nc_word/1
    - build/paper/train/nc_word/2
    - build/paper/train/nc_word/3
    - build/paper/train/nc_concat/1
    - build/paper/train/nc_concat/2
    - build/paper/train/nc_concat/3
    - build/paper/train/wc_char/1
    - build/paper/train/wc_char/2
    - build/paper/train/wc_char/3
    - build/paper/train/wc_word/1
    - build/paper/train/wc_word/2
    - build/paper/train/wc_word/3
    - build/paper/train/wc_concat/1
    - build/paper/train/wc_concat/2
    - build/paper/train/wc_concat/3
    - build/paper/train/flagless_concat/1
    - build/paper/train/flagless_concat/2
    - build/paper/train/flagless_concat/3
    - build/paper/ensemble/nc_avg2
    - build/paper/ensemble/nc_avg3
    - build/paper/ensemble/wc_avg2
    - build/paper/ensemble/wc_avg3
    - build/paper/download.json
    - build/paper/split.json
    - build/paper/char_model/small_mlstm.json
    - build/paper/word_vectors/learned_vectors.json
    - build/paper/features/char.json
    - build/paper/features/word.json
    - build/paper/train/nc_char/1.json
    - build/paper/train/nc_char/2.json
    - build/paper/train/nc_char/3.json
    - build/paper/train/nc_word/1.json
    - build/paper/train/nc_word/2.json
    - build/paper/train/nc_word/3.json
    - build/paper/train/nc_concat/1.json
    - build/paper/train/nc_concat/2.json
    - build/paper/train/nc_concat/3.json
    - build/paper/train/wc_char/1.json
    - build/paper/train/wc_char/2.json
    - build/paper/train/wc_char/3.json
    - build/paper/train/wc_word/1.json
    - build/paper/train/wc_word/2.json
    - build/paper/train/wc_word/3.json
    - build/paper/train/wc_concat/1.json
    - build/paper/train/wc_concat/2.json
    - build/paper/train/wc_concat/3.json
    - build/paper/train/flagless_concat/1.json
    - build/paper/train/flagless_concat/2.json
    - build/paper/train/flagless_concat/3.json
    - build/paper/ensemble/nc_avg2.json
    - build/paper/ensemble/nc_avg3.json
    - build/paper/ensemble/wc_avg2.json
    - build/paper/ensemble/wc_avg3.json
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/reporting/base.py
    - pipeline/reporting/figures.py
    - pipeline/reporting/markdown.py
    - pipeline/reporting/paper.py
    - pipeline/reporting/paper_departures.py
    - pipeline/reporting/paper_figures.py
    - pipeline/reporting/paper_verdicts.py
    - pipeline/reporting/provenance.py
    - pipeline/reporting/results.py
    - pipeline/reporting/sweeps.py
    - pipeline/stages/report.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params.py
    - pipeline/study/params_file.py
    - pipeline/study/plan.py
    - pipeline/study/probe.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - pipeline/study/transfer.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/corpora/invented.py
    - src/dialact/corpora/swda.py
    - src/dialact/corpora/swda_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/dialogue/windows.py
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/f1_resampling.py
    - src/dialact/evaluation/resampling.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/system.py
    params:
    - studies.paper
    outs:
    - reports/paper:
        cache: false
    - build/paper/report.json
  track:
    cmd: python -m pipeline.engine.launch paper track
    deps:
    - build/paper/download
    - build/paper/split
    - build/paper/char_model/small_mlstm
    - build/paper/word_vectors/learned_vectors
    - build/paper/features/char
    - build/paper/features/word
    - build/paper/train/nc_char/1
    - build/paper/train/nc_char/2
    - build/paper/train/nc_char/3
    - build/paper/train/nc_word/1
    - build/paper/train/nc_word/2
    - build/paper/train/nc_word/3
    - build/paper/train/nc_concat/1
    - build/paper/train/nc_concat/2
    - build/paper/train/nc_concat/3
    - build/paper/train/wc_char/1
    - build/paper/train/wc_char/2
    - build/paper/train/wc_char/3
    - build/paper/train/wc_word/1
    - build/paper/train/wc_word/2
    - build/paper/train/wc_word/3
    - build/paper/train/wc_concat/1
    - build/paper/train/wc_concat/2
    - build/paper/train/wc_concat/3
    - build/paper/train/flagless_concat/1
    - build/paper/train/flagless_concat/2
    - build/paper/train/flagless_concat/3
    - build/paper/ensemble/nc_avg2
    - build/paper/ensemble/nc_avg3
    - build/paper/ensemble/wc_avg2
    - build/paper/ensemble/wc_avg3
    - build/paper/download.json
    - build/paper/split.json
    - build/paper/char_model/small_mlstm.json
    - build/paper/word_vectors/learned_vectors.json
    - build/paper/features/char.json
    - build/paper/features/word.json
    - build/paper/train/nc_char/1.json
    - build/paper/train/nc_char/2.json
    - build/paper/train/nc_char/3.json
    - build/paper/train/nc_word/1.json
    - build/paper/train/nc_word/2.json
    - build/paper/train/nc_word/3.json
    - build/paper/train/nc_concat/1.json
    - build/paper/train/nc_concat/2.json
    - build/paper/train/nc_concat/3.json
    - build/paper/train/wc_char/1.json
    - build/paper/train/wc_char/2.json
    - build/paper/train/wc_char/3.json
    - build/paper/train/wc_word/1.json
    - build/paper/train/wc_word/2.json
    - build/paper/train/wc_word/3.json
    - build/paper/train/wc_concat/1.json
    - build/paper/train/wc_concat/2.json
    - build/paper/train/wc_concat/3.json
    - build/paper/train/flagless_concat/1.json
    - build/paper/train/flagless_concat/2.json
    - build/paper/train/flagless_concat/3.json
    - build/paper/ensemble/nc_avg2.json
    - build/paper/ensemble/nc_avg3.json
    - build/paper/ensemble/wc_avg2.json
    - build/paper/ensemble/wc_avg3.json
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/reporting/base.py
    - pipeline/reporting/figures.py
    - pipeline/reporting/markdown.py
    - pipeline/reporting/paper.py
    - pipeline/reporting/paper_departures.py
    - pipeline/reporting/paper_figures.py
    - pipeline/reporting/paper_verdicts.py
    - pipeline/reporting/provenance.py
    - pipeline/reporting/results.py
    - pipeline/reporting/sweeps.py
    - pipeline/stages/track.py
    - pipeline/study/design.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params.py
    - pipeline/study/params_file.py
    - pipeline/study/plan.py
    - pipeline/study/probe.py
    - pipeline/study/steps.py
    - pipeline/study/sweep.py
    - pipeline/study/transfer.py
    - pipeline/tracking/finished_runs.py
    - pipeline/tracking/runs.py
    - pipeline/tracking/store.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/corpora/invented.py
    - src/dialact/corpora/swda.py
    - src/dialact/corpora/swda_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/layers.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/dialogue/windows.py
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/f1_resampling.py
    - src/dialact/evaluation/resampling.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/resources.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/system.py
    params:
    - studies.paper
    outs:
    - build/paper/track
    - build/paper/track.json
