# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- ../../../reports/mrda/metrics.json
plots:
- ../../../reports/mrda/validation_curves.csv:
    x: epoch
    y: accuracy
    template: scatter
stages:
  check:
    wdir: ../../..
    cmd: python -m pipeline.stages.check mrda check
    deps:
    - params.yaml
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/check.py
    - pipeline/study/dvc_file.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params.py
    - pipeline/study/params_file.py
    - pipeline/study/plan.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/system.py
    outs:
    - build/mrda/check:
        cache: false
    - build/mrda/check.json:
        cache: false
  download:
    wdir: ../../..
    cmd: python -m pipeline.stages.download mrda download
    deps:
    - build/mrda/check
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/download.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/archive.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/corpora/mrda.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.mrda.corpus
    - corpora.mrda
    outs:
    - build/mrda/download:
        cache: false
    - build/mrda/download.json:
        cache: false
  split:
    wdir: ../../..
    cmd: python -m pipeline.stages.split mrda split
    deps:
    - build/mrda/download
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/split.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/archive.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/corpora/mrda.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.mrda.corpus
    - corpora.mrda
    - studies.mrda.split
    outs:
    - build/mrda/split:
        cache: false
    - build/mrda/split.json:
        cache: false
  word_vectors-learned_vectors:
    wdir: ../../..
    cmd: python -m pipeline.stages.resource mrda word_vectors learned_vectors
    deps:
    - build/mrda/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/resource.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/learned_words.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - resources.learned_vectors
    outs:
    - build/mrda/word_vectors/learned_vectors:
        cache: false
    - build/mrda/word_vectors/learned_vectors.json:
        cache: false
  features-minilm:
    wdir: ../../..
    cmd: python -m pipeline.stages.features mrda features minilm
    deps:
    - build/mrda/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/features.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/encoder.py
    - src/dialact/features/pretrained.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - features.minilm
    outs:
    - build/mrda/features/minilm:
        cache: false
    - build/mrda/features/minilm.json:
        cache: false
  features-word:
    wdir: ../../..
    cmd: python -m pipeline.stages.features mrda features word
    deps:
    - build/mrda/split
    - build/mrda/word_vectors/learned_vectors
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/features.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - features.word
    outs:
    - build/mrda/features/word:
        cache: false
    - build/mrda/features/word.json:
        cache: false
  features-minilm_asr:
    wdir: ../../..
    cmd: python -m pipeline.stages.features mrda features minilm_asr
    deps:
    - build/mrda/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/features.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/encoder.py
    - src/dialact/features/pretrained.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - features.minilm_asr
    outs:
    - build/mrda/features/minilm_asr:
        cache: false
    - build/mrda/features/minilm_asr.json:
        cache: false
  features-word_asr:
    wdir: ../../..
    cmd: python -m pipeline.stages.features mrda features word_asr
    deps:
    - build/mrda/split
    - build/mrda/word_vectors/learned_vectors
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/features.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - features.word_asr
    outs:
    - build/mrda/features/word_asr:
        cache: false
    - build/mrda/features/word_asr.json:
        cache: false
  train-finetuned-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train mrda train finetuned 1
    deps:
    - build/mrda/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/features/pretrained.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/hierarchical.py
    - src/dialact/models/packing.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/finetuned.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    params:
    - studies.mrda.systems.finetuned
    - models.meetings_finetuned
    outs:
    - build/mrda/train/finetuned/1:
        cache: false
    - build/mrda/train/finetuned/1.json:
        cache: false
  train-rule-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train mrda train rule 1
    deps:
    - build/mrda/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/lookup.py
    - src/dialact/training/system.py
    params:
    - studies.mrda.systems.rule
    - models.rule
    outs:
    - build/mrda/train/rule/1:
        cache: false
    - build/mrda/train/rule/1.json:
        cache: false
  train-rule_asr-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train mrda train rule_asr 1
    deps:
    - build/mrda/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/lookup.py
    - src/dialact/training/system.py
    params:
    - studies.mrda.systems.rule_asr
    - models.rule
    outs:
    - build/mrda/train/rule_asr/1:
        cache: false
    - build/mrda/train/rule_asr/1.json:
        cache: false
  train-baseline-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train mrda train baseline 1
    deps:
    - build/mrda/split
    - build/mrda/features/minilm
    - build/mrda/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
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
    - studies.mrda.systems.baseline
    - models.baseline
    outs:
    - build/mrda/train/baseline/1:
        cache: false
    - build/mrda/train/baseline/1.json:
        cache: false
  train-baseline_asr-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train mrda train baseline_asr 1
    deps:
    - build/mrda/split
    - build/mrda/features/minilm_asr
    - build/mrda/features/word_asr
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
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
    - studies.mrda.systems.baseline_asr
    - models.baseline
    outs:
    - build/mrda/train/baseline_asr/1:
        cache: false
    - build/mrda/train/baseline_asr/1.json:
        cache: false
  train-birnn-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train mrda train birnn 1
    deps:
    - build/mrda/split
    - build/mrda/features/minilm
    - build/mrda/features/word
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/dropout.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/models/window_lstm.py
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
    - studies.mrda.systems.birnn
    - models.birnn
    outs:
    - build/mrda/train/birnn/1:
        cache: false
    - build/mrda/train/birnn/1.json:
        cache: false
  train-birnn_asr-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train mrda train birnn_asr 1
    deps:
    - build/mrda/split
    - build/mrda/features/minilm_asr
    - build/mrda/features/word_asr
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/dropout.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/models/window_lstm.py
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
    - studies.mrda.systems.birnn_asr
    - models.birnn
    outs:
    - build/mrda/train/birnn_asr/1:
        cache: false
    - build/mrda/train/birnn_asr/1.json:
        cache: false
  train-shipped-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train mrda train shipped 1
    deps:
    - build/mrda/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/bundle/manifest.py
    - src/dialact/bundle/runtime.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/shipped/bundle.json
    - src/dialact/training/system.py
    - src/dialact/training/untrained.py
    params:
    - studies.mrda.systems.shipped
    - models.untrained
    outs:
    - build/mrda/train/shipped/1:
        cache: false
    - build/mrda/train/shipped/1.json:
        cache: false
  train-shipped_asr-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train mrda train shipped_asr 1
    deps:
    - build/mrda/split
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/train.py
    - pipeline/stages/trainee.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/bundle/manifest.py
    - src/dialact/bundle/runtime.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/shipped/bundle.json
    - src/dialact/training/system.py
    - src/dialact/training/untrained.py
    params:
    - studies.mrda.systems.shipped_asr
    - models.untrained
    outs:
    - build/mrda/train/shipped_asr/1:
        cache: false
    - build/mrda/train/shipped_asr/1.json:
        cache: false
  probe-finetuned_asr:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe mrda probe finetuned_asr
    deps:
    - build/mrda/split
    - build/mrda/train/finetuned/1
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/probe.py
    - pipeline/stages/saved_systems.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/bundle/__init__.py
    - src/dialact/bundle/manifest.py
    - src/dialact/bundle/runtime.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/features/pretrained.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/hierarchical.py
    - src/dialact/models/packing.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/finetuned.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    params:
    - studies.mrda.probes.finetuned_asr
    - studies.mrda.seeds
    - studies.mrda.systems.finetuned
    - models.meetings_finetuned
    outs:
    - build/mrda/probe/finetuned_asr:
        cache: false
    - build/mrda/probe/finetuned_asr.json:
        cache: false
  report:
    wdir: ../../..
    cmd: python -m pipeline.stages.report mrda report
    deps:
    - build/mrda/download
    - build/mrda/split
    - build/mrda/word_vectors/learned_vectors
    - build/mrda/features/minilm
    - build/mrda/features/word
    - build/mrda/features/minilm_asr
    - build/mrda/features/word_asr
    - build/mrda/train/finetuned/1
    - build/mrda/train/rule/1
    - build/mrda/train/rule_asr/1
    - build/mrda/train/baseline/1
    - build/mrda/train/baseline_asr/1
    - build/mrda/train/birnn/1
    - build/mrda/train/birnn_asr/1
    - build/mrda/train/shipped/1
    - build/mrda/train/shipped_asr/1
    - build/mrda/probe/finetuned_asr
    - build/mrda/download.json
    - build/mrda/split.json
    - build/mrda/word_vectors/learned_vectors.json
    - build/mrda/features/minilm.json
    - build/mrda/features/word.json
    - build/mrda/features/minilm_asr.json
    - build/mrda/features/word_asr.json
    - build/mrda/train/finetuned/1.json
    - build/mrda/train/rule/1.json
    - build/mrda/train/rule_asr/1.json
    - build/mrda/train/baseline/1.json
    - build/mrda/train/baseline_asr/1.json
    - build/mrda/train/birnn/1.json
    - build/mrda/train/birnn_asr/1.json
    - build/mrda/train/shipped/1.json
    - build/mrda/train/shipped_asr/1.json
    - build/mrda/probe/finetuned_asr.json
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/reporting/base.py
    - pipeline/reporting/markdown.py
    - pipeline/reporting/mrda.py
    - pipeline/reporting/provenance.py
    - pipeline/reporting/results.py
    - pipeline/stages/report.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params.py
    - pipeline/study/params_file.py
    - pipeline/study/plan.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/resampling.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/system.py
    params:
    - studies.mrda
    outs:
    - reports/mrda:
        cache: false
    - build/mrda/report.json:
        cache: false
  track:
    wdir: ../../..
    cmd: python -m pipeline.stages.track mrda track
    deps:
    - build/mrda/download
    - build/mrda/split
    - build/mrda/word_vectors/learned_vectors
    - build/mrda/features/minilm
    - build/mrda/features/word
    - build/mrda/features/minilm_asr
    - build/mrda/features/word_asr
    - build/mrda/train/finetuned/1
    - build/mrda/train/rule/1
    - build/mrda/train/rule_asr/1
    - build/mrda/train/baseline/1
    - build/mrda/train/baseline_asr/1
    - build/mrda/train/birnn/1
    - build/mrda/train/birnn_asr/1
    - build/mrda/train/shipped/1
    - build/mrda/train/shipped_asr/1
    - build/mrda/probe/finetuned_asr
    - build/mrda/download.json
    - build/mrda/split.json
    - build/mrda/word_vectors/learned_vectors.json
    - build/mrda/features/minilm.json
    - build/mrda/features/word.json
    - build/mrda/features/minilm_asr.json
    - build/mrda/features/word_asr.json
    - build/mrda/train/finetuned/1.json
    - build/mrda/train/rule/1.json
    - build/mrda/train/rule_asr/1.json
    - build/mrda/train/baseline/1.json
    - build/mrda/train/baseline_asr/1.json
    - build/mrda/train/birnn/1.json
    - build/mrda/train/birnn_asr/1.json
    - build/mrda/train/shipped/1.json
    - build/mrda/train/shipped_asr/1.json
    - build/mrda/probe/finetuned_asr.json
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/reporting/base.py
    - pipeline/reporting/figures.py
    - pipeline/reporting/markdown.py
    - pipeline/reporting/mrda.py
    - pipeline/reporting/provenance.py
    - pipeline/reporting/results.py
    - pipeline/stages/track.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params.py
    - pipeline/study/params_file.py
    - pipeline/study/plan.py
    - pipeline/tracking/finished_runs.py
    - pipeline/tracking/store.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/resampling.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/system.py
    params:
    - studies.mrda
    outs:
    - build/mrda/track:
        cache: false
    - build/mrda/track.json:
        cache: false
