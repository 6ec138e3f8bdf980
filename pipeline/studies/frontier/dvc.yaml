# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- ../../../reports/frontier/metrics.json
plots:
- ../../../reports/frontier/validation_curves.csv:
    x: epoch
    y: accuracy
    template: scatter
stages:
  check:
    wdir: ../../..
    cmd: python -m pipeline.stages.check frontier check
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
    - build/frontier/check:
        cache: false
    - build/frontier/check.json:
        cache: false
  download:
    wdir: ../../..
    cmd: python -m pipeline.stages.download frontier download
    deps:
    - build/frontier/check
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/download.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/corpora/swda.py
    - src/dialact/corpora/swda_labels.py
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
    - studies.frontier.corpus
    - corpora.swda
    outs:
    - build/frontier/download:
        cache: false
    - build/frontier/download.json:
        cache: false
  split:
    wdir: ../../..
    cmd: python -m pipeline.stages.split frontier split
    deps:
    - build/frontier/download
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/split.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/corpora/swda.py
    - src/dialact/corpora/swda_labels.py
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
    - studies.frontier.corpus
    - corpora.swda
    - studies.frontier.split
    outs:
    - build/frontier/split:
        cache: false
    - build/frontier/split.json:
        cache: false
  word_vectors-learned_vectors:
    wdir: ../../..
    cmd: python -m pipeline.stages.resource frontier word_vectors learned_vectors
    deps:
    - build/frontier/split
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
    - build/frontier/word_vectors/learned_vectors:
        cache: false
    - build/frontier/word_vectors/learned_vectors.json:
        cache: false
  features-distilroberta:
    wdir: ../../..
    cmd: python -m pipeline.stages.features frontier features distilroberta
    deps:
    - build/frontier/split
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
    - features.distilroberta
    outs:
    - build/frontier/features/distilroberta:
        cache: false
    - build/frontier/features/distilroberta.json:
        cache: false
  features-word:
    wdir: ../../..
    cmd: python -m pipeline.stages.features frontier features word
    deps:
    - build/frontier/split
    - build/frontier/word_vectors/learned_vectors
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
    - build/frontier/features/word:
        cache: false
    - build/frontier/features/word.json:
        cache: false
  train-finetuned-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train frontier train finetuned 1
    deps:
    - build/frontier/split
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
    - studies.frontier.systems.finetuned
    - models.finetuned
    outs:
    - build/frontier/train/finetuned/1:
        cache: false
    - build/frontier/train/finetuned/1.json:
        cache: false
  train-wc_encoder-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train frontier train wc_encoder 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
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
    - studies.frontier.systems.wc_encoder
    - models.birnn
    outs:
    - build/frontier/train/wc_encoder/1:
        cache: false
    - build/frontier/train/wc_encoder/1.json:
        cache: false
  train-wc_word-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train frontier train wc_word 1
    deps:
    - build/frontier/split
    - build/frontier/features/word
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
    - studies.frontier.systems.wc_word
    - models.birnn
    outs:
    - build/frontier/train/wc_word/1:
        cache: false
    - build/frontier/train/wc_word/1.json:
        cache: false
  train-wc_concat-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train frontier train wc_concat 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
    - build/frontier/features/word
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
    - studies.frontier.systems.wc_concat
    - models.birnn
    outs:
    - build/frontier/train/wc_concat/1:
        cache: false
    - build/frontier/train/wc_concat/1.json:
        cache: false
  train-context_0-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train frontier train context_0 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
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
    - studies.frontier.systems.context_0
    - models.birnn
    outs:
    - build/frontier/train/context_0/1:
        cache: false
    - build/frontier/train/context_0/1.json:
        cache: false
  train-context_1-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train frontier train context_1 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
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
    - studies.frontier.systems.context_1
    - models.birnn
    outs:
    - build/frontier/train/context_1/1:
        cache: false
    - build/frontier/train/context_1/1.json:
        cache: false
  train-context_2-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train frontier train context_2 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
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
    - studies.frontier.systems.context_2
    - models.birnn
    outs:
    - build/frontier/train/context_2/1:
        cache: false
    - build/frontier/train/context_2/1.json:
        cache: false
  train-context_8-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train frontier train context_8 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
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
    - studies.frontier.systems.context_8
    - models.birnn
    outs:
    - build/frontier/train/context_8/1:
        cache: false
    - build/frontier/train/context_8/1.json:
        cache: false
  distil-student-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.distil frontier distil student 1
    deps:
    - build/frontier/split
    - build/frontier/train/finetuned/1
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/distil.py
    - pipeline/stages/saved_systems.py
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
    - src/dialact/training/everyday.py
    - src/dialact/training/finetuned.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/student.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    params:
    - studies.frontier.systems.student
    - models.student
    - studies.frontier.systems.finetuned
    - models.finetuned
    outs:
    - build/frontier/distil/student/1:
        cache: false
    - build/frontier/distil/student/1.json:
        cache: false
  ensemble-wc_avg3:
    wdir: ../../..
    cmd: python -m pipeline.stages.ensemble frontier ensemble wc_avg3
    deps:
    - build/frontier/train/wc_encoder/1
    - build/frontier/train/wc_word/1
    - build/frontier/train/wc_concat/1
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/ensemble.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.ensembles.wc_avg3
    - studies.frontier.seeds
    outs:
    - build/frontier/ensemble/wc_avg3:
        cache: false
    - build/frontier/ensemble/wc_avg3.json:
        cache: false
  select-best:
    wdir: ../../..
    cmd: python -m pipeline.stages.select frontier select best
    deps:
    - build/frontier/split
    - build/frontier/train/finetuned/1
    - build/frontier/distil/student/1
    - build/frontier/train/wc_encoder/1
    - build/frontier/train/wc_word/1
    - build/frontier/train/wc_concat/1
    - build/frontier/train/context_8/1
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/select.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/errors.py
    - src/dialact/evaluation/selection.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.selections.best
    - studies.frontier.seeds
    outs:
    - build/frontier/select/best:
        cache: false
    - build/frontier/select/best.json:
        cache: false
  bundle-shipped:
    wdir: ../../..
    cmd: python -m pipeline.stages.bundle frontier bundle shipped
    deps:
    - build/frontier/split
    - build/frontier/distil/student/1
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/bundle.py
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
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/evaluation/calibration.py
    - src/dialact/features/pretrained.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/hierarchical.py
    - src/dialact/models/packing.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/training/everyday.py
    - src/dialact/training/export.py
    - src/dialact/training/finetuned.py
    - src/dialact/training/fit.py
    - src/dialact/training/lightning.py
    - src/dialact/training/student.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    params:
    - studies.frontier.bundles.shipped
    - studies.frontier.seeds
    - studies.frontier.systems.student
    - models.student
    outs:
    - build/frontier/bundle/shipped:
        cache: false
    - build/frontier/bundle/shipped.json:
        cache: false
  segment-shipped:
    wdir: ../../..
    cmd: python -m pipeline.stages.segment frontier segment shipped
    deps:
    - build/frontier/split
    - build/frontier/bundle/shipped
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/segment.py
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
    - src/dialact/evaluation/segmentation.py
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
    outs:
    - build/frontier/segment/shipped:
        cache: false
    - build/frontier/segment/shipped.json:
        cache: false
  probe-finetuned_plain:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe finetuned_plain
    deps:
    - build/frontier/split
    - build/frontier/train/finetuned/1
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
    - studies.frontier.probes.finetuned_plain
    - studies.frontier.seeds
    - studies.frontier.systems.finetuned
    - models.finetuned
    outs:
    - build/frontier/probe/finetuned_plain:
        cache: false
    - build/frontier/probe/finetuned_plain.json:
        cache: false
  probe-finetuned_asr:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe finetuned_asr
    deps:
    - build/frontier/split
    - build/frontier/train/finetuned/1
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
    - studies.frontier.probes.finetuned_asr
    - studies.frontier.seeds
    - studies.frontier.systems.finetuned
    - models.finetuned
    outs:
    - build/frontier/probe/finetuned_asr:
        cache: false
    - build/frontier/probe/finetuned_asr.json:
        cache: false
  probe-shipped_plain:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe shipped_plain
    deps:
    - build/frontier/split
    - build/frontier/bundle/shipped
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
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.probes.shipped_plain
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/shipped_plain:
        cache: false
    - build/frontier/probe/shipped_plain.json:
        cache: false
  probe-shipped_asr:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe shipped_asr
    deps:
    - build/frontier/split
    - build/frontier/bundle/shipped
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
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.probes.shipped_asr
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/shipped_asr:
        cache: false
    - build/frontier/probe/shipped_asr.json:
        cache: false
  probe-shipped_tidy:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe shipped_tidy
    deps:
    - build/frontier/split
    - build/frontier/bundle/shipped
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
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.probes.shipped_tidy
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/shipped_tidy:
        cache: false
    - build/frontier/probe/shipped_tidy.json:
        cache: false
  probe-shipped_no_speakers:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe shipped_no_speakers
    deps:
    - build/frontier/split
    - build/frontier/bundle/shipped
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
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.probes.shipped_no_speakers
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/shipped_no_speakers:
        cache: false
    - build/frontier/probe/shipped_no_speakers.json:
        cache: false
  probe-shipped_many_speakers:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe shipped_many_speakers
    deps:
    - build/frontier/split
    - build/frontier/bundle/shipped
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
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.probes.shipped_many_speakers
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/shipped_many_speakers:
        cache: false
    - build/frontier/probe/shipped_many_speakers.json:
        cache: false
  probe-shipped_wer10:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe shipped_wer10
    deps:
    - build/frontier/split
    - build/frontier/bundle/shipped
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
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.probes.shipped_wer10
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/shipped_wer10:
        cache: false
    - build/frontier/probe/shipped_wer10.json:
        cache: false
  probe-shipped_wer20:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe shipped_wer20
    deps:
    - build/frontier/split
    - build/frontier/bundle/shipped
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
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.probes.shipped_wer20
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/shipped_wer20:
        cache: false
    - build/frontier/probe/shipped_wer20.json:
        cache: false
  probe-shipped_wer30:
    wdir: ../../..
    cmd: python -m pipeline.stages.probe frontier probe shipped_wer30
    deps:
    - build/frontier/split
    - build/frontier/bundle/shipped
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
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/settings.py
    params:
    - studies.frontier.probes.shipped_wer30
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/shipped_wer30:
        cache: false
    - build/frontier/probe/shipped_wer30.json:
        cache: false
  occlude-wc_encoder:
    wdir: ../../..
    cmd: python -m pipeline.stages.occlude frontier occlude wc_encoder
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
    - build/frontier/train/wc_encoder/1
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/occlude.py
    - pipeline/stages/saved_systems.py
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
    - src/dialact/training/occlusion.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    params:
    - studies.frontier.seeds
    - studies.frontier.systems.wc_encoder
    - models.birnn
    outs:
    - build/frontier/occlude/wc_encoder:
        cache: false
    - build/frontier/occlude/wc_encoder.json:
        cache: false
  report:
    wdir: ../../..
    cmd: python -m pipeline.stages.report frontier report
    deps:
    - build/frontier/download
    - build/frontier/split
    - build/frontier/word_vectors/learned_vectors
    - build/frontier/features/distilroberta
    - build/frontier/features/word
    - build/frontier/train/finetuned/1
    - build/frontier/train/wc_encoder/1
    - build/frontier/train/wc_word/1
    - build/frontier/train/wc_concat/1
    - build/frontier/train/context_0/1
    - build/frontier/train/context_1/1
    - build/frontier/train/context_2/1
    - build/frontier/train/context_8/1
    - build/frontier/distil/student/1
    - build/frontier/ensemble/wc_avg3
    - build/frontier/select/best
    - build/frontier/bundle/shipped
    - build/frontier/segment/shipped
    - build/frontier/probe/finetuned_plain
    - build/frontier/probe/finetuned_asr
    - build/frontier/probe/shipped_plain
    - build/frontier/probe/shipped_asr
    - build/frontier/probe/shipped_tidy
    - build/frontier/probe/shipped_no_speakers
    - build/frontier/probe/shipped_many_speakers
    - build/frontier/probe/shipped_wer10
    - build/frontier/probe/shipped_wer20
    - build/frontier/probe/shipped_wer30
    - build/frontier/occlude/wc_encoder
    - build/frontier/download.json
    - build/frontier/split.json
    - build/frontier/word_vectors/learned_vectors.json
    - build/frontier/features/distilroberta.json
    - build/frontier/features/word.json
    - build/frontier/train/finetuned/1.json
    - build/frontier/train/wc_encoder/1.json
    - build/frontier/train/wc_word/1.json
    - build/frontier/train/wc_concat/1.json
    - build/frontier/train/context_0/1.json
    - build/frontier/train/context_1/1.json
    - build/frontier/train/context_2/1.json
    - build/frontier/train/context_8/1.json
    - build/frontier/distil/student/1.json
    - build/frontier/ensemble/wc_avg3.json
    - build/frontier/select/best.json
    - build/frontier/bundle/shipped.json
    - build/frontier/segment/shipped.json
    - build/frontier/probe/finetuned_plain.json
    - build/frontier/probe/finetuned_asr.json
    - build/frontier/probe/shipped_plain.json
    - build/frontier/probe/shipped_asr.json
    - build/frontier/probe/shipped_tidy.json
    - build/frontier/probe/shipped_no_speakers.json
    - build/frontier/probe/shipped_many_speakers.json
    - build/frontier/probe/shipped_wer10.json
    - build/frontier/probe/shipped_wer20.json
    - build/frontier/probe/shipped_wer30.json
    - build/frontier/occlude/wc_encoder.json
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/reporting/base.py
    - pipeline/reporting/claims.py
    - pipeline/reporting/figures.py
    - pipeline/reporting/frontier.py
    - pipeline/reporting/markdown.py
    - pipeline/reporting/model_card.py
    - pipeline/reporting/paper.py
    - pipeline/reporting/paper_departures.py
    - pipeline/reporting/paper_figures.py
    - pipeline/reporting/provenance.py
    - pipeline/reporting/results.py
    - pipeline/stages/report.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params.py
    - pipeline/study/params_file.py
    - pipeline/study/plan.py
    - src/dialact/bundle/manifest.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/calibration.py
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
    - studies.frontier
    outs:
    - reports/frontier:
        cache: false
    - build/frontier/report.json:
        cache: false
  track:
    wdir: ../../..
    cmd: python -m pipeline.stages.track frontier track
    deps:
    - build/frontier/download
    - build/frontier/split
    - build/frontier/word_vectors/learned_vectors
    - build/frontier/features/distilroberta
    - build/frontier/features/word
    - build/frontier/train/finetuned/1
    - build/frontier/train/wc_encoder/1
    - build/frontier/train/wc_word/1
    - build/frontier/train/wc_concat/1
    - build/frontier/train/context_0/1
    - build/frontier/train/context_1/1
    - build/frontier/train/context_2/1
    - build/frontier/train/context_8/1
    - build/frontier/distil/student/1
    - build/frontier/ensemble/wc_avg3
    - build/frontier/select/best
    - build/frontier/bundle/shipped
    - build/frontier/segment/shipped
    - build/frontier/probe/finetuned_plain
    - build/frontier/probe/finetuned_asr
    - build/frontier/probe/shipped_plain
    - build/frontier/probe/shipped_asr
    - build/frontier/probe/shipped_tidy
    - build/frontier/probe/shipped_no_speakers
    - build/frontier/probe/shipped_many_speakers
    - build/frontier/probe/shipped_wer10
    - build/frontier/probe/shipped_wer20
    - build/frontier/probe/shipped_wer30
    - build/frontier/occlude/wc_encoder
    - build/frontier/download.json
    - build/frontier/split.json
    - build/frontier/word_vectors/learned_vectors.json
    - build/frontier/features/distilroberta.json
    - build/frontier/features/word.json
    - build/frontier/train/finetuned/1.json
    - build/frontier/train/wc_encoder/1.json
    - build/frontier/train/wc_word/1.json
    - build/frontier/train/wc_concat/1.json
    - build/frontier/train/context_0/1.json
    - build/frontier/train/context_1/1.json
    - build/frontier/train/context_2/1.json
    - build/frontier/train/context_8/1.json
    - build/frontier/distil/student/1.json
    - build/frontier/ensemble/wc_avg3.json
    - build/frontier/select/best.json
    - build/frontier/bundle/shipped.json
    - build/frontier/segment/shipped.json
    - build/frontier/probe/finetuned_plain.json
    - build/frontier/probe/finetuned_asr.json
    - build/frontier/probe/shipped_plain.json
    - build/frontier/probe/shipped_asr.json
    - build/frontier/probe/shipped_tidy.json
    - build/frontier/probe/shipped_no_speakers.json
    - build/frontier/probe/shipped_many_speakers.json
    - build/frontier/probe/shipped_wer10.json
    - build/frontier/probe/shipped_wer20.json
    - build/frontier/probe/shipped_wer30.json
    - build/frontier/occlude/wc_encoder.json
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/reporting/base.py
    - pipeline/reporting/claims.py
    - pipeline/reporting/figures.py
    - pipeline/reporting/frontier.py
    - pipeline/reporting/markdown.py
    - pipeline/reporting/model_card.py
    - pipeline/reporting/paper.py
    - pipeline/reporting/paper_departures.py
    - pipeline/reporting/paper_figures.py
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
    - src/dialact/bundle/manifest.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/general_labels.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/conditions.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/evaluation/calibration.py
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
    - studies.frontier
    outs:
    - build/frontier/track:
        cache: false
    - build/frontier/track.json:
        cache: false
  register-shipped:
    wdir: ../../..
    cmd: python -m pipeline.stages.register frontier register shipped
    deps:
    - build/frontier/bundle/shipped
    - pipeline/cores.py
    - pipeline/engine/checkout_lock.py
    - pipeline/engine/stopping.py
    - pipeline/job.py
    - pipeline/stages/register.py
    - pipeline/study/imports.py
    - pipeline/study/layout.py
    - pipeline/study/params_file.py
    - pipeline/tracking/registry.py
    - pipeline/tracking/served_model.py
    - pipeline/tracking/store.py
    - src/dialact/__init__.py
    - src/dialact/bundle/__init__.py
    - src/dialact/bundle/manifest.py
    - src/dialact/bundle/runtime.py
    - src/dialact/dialogue/__init__.py
    - src/dialact/dialogue/arrays.py
    - src/dialact/dialogue/labels.py
    - src/dialact/dialogue/pieces.py
    - src/dialact/dialogue/talk.py
    - src/dialact/dialogue/text.py
    - src/dialact/dialogue/turn_words.py
    - src/dialact/dialogue/windows.py
    - src/dialact/errors.py
    - src/dialact/hardware.py
    - src/dialact/labelling/examples.py
    - src/dialact/run.py
    - src/dialact/settings.py
    - src/dialact/tagging/columns.py
    - src/dialact/tagging/segmenting.py
    - src/dialact/tagging/session.py
    - src/dialact/tagging/tagger.py
    - src/dialact/tagging/utterance.py
    - src/dialact/transcripts/limits.py
    - src/dialact/transcripts/source.py
    - src/dialact/transcripts/tables/cells.py
    - src/dialact/transcripts/tables/headings.py
    - src/dialact/transcripts/tables/rows.py
    - src/dialact/transcripts/tables/times.py
    - src/dialact/transcripts/transcript.py
    outs:
    - build/frontier/register/shipped:
        cache: false
    - build/frontier/register/shipped.json:
        cache: false
