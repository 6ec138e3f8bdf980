# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- ../../../reports/attention/metrics.json
plots:
- ../../../reports/attention/validation_curves.csv:
    x: epoch
    y: accuracy
    template: scatter
stages:
  check:
    wdir: ../../..
    cmd: python -m pipeline.stages.check attention check
    deps:
    - params.yaml
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/dvc_file.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/params.py
    - pipeline/params_file.py
    - pipeline/plan.py
    - pipeline/reporting/base.py
    - pipeline/results.py
    - pipeline/stages/check.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/system.py
    outs:
    - build/attention/check:
        cache: false
    - build/attention/check.json:
        cache: false
  download:
    wdir: ../../..
    cmd: python -m pipeline.stages.download attention download
    deps:
    - build/attention/check
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/params_file.py
    - pipeline/stages/download.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/swda.py
    - src/dialact/corpora/swda_labels.py
    - src/dialact/dialogue.py
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    params:
    - studies.attention.corpus
    - corpora.swda
    outs:
    - build/attention/download:
        cache: false
    - build/attention/download.json:
        cache: false
  split:
    wdir: ../../..
    cmd: python -m pipeline.stages.split attention split
    deps:
    - build/attention/download
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/params_file.py
    - pipeline/stages/split.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/swda.py
    - src/dialact/corpora/swda_labels.py
    - src/dialact/dialogue.py
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    params:
    - studies.attention.corpus
    - corpora.swda
    - studies.attention.split
    outs:
    - build/attention/split:
        cache: false
    - build/attention/split.json:
        cache: false
  word_vectors-learned_vectors:
    wdir: ../../..
    cmd: python -m pipeline.stages.resource attention word_vectors learned_vectors
    deps:
    - build/attention/split
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/params_file.py
    - pipeline/stages/resource.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/learned_words.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/text.py
    params:
    - resources.learned_vectors
    outs:
    - build/attention/word_vectors/learned_vectors:
        cache: false
    - build/attention/word_vectors/learned_vectors.json:
        cache: false
  features-word:
    wdir: ../../..
    cmd: python -m pipeline.stages.features attention features word
    deps:
    - build/attention/split
    - build/attention/word_vectors/learned_vectors
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/params_file.py
    - pipeline/stages/features.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/text.py
    params:
    - features.word
    outs:
    - build/attention/features/word:
        cache: false
    - build/attention/features/word.json:
        cache: false
  pairs-pointer:
    wdir: ../../..
    cmd: python -m pipeline.stages.pairs attention pairs pointer
    deps:
    - build/attention/check
    - build/attention/word_vectors/learned_vectors
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/params_file.py
    - pipeline/stages/pairs.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/corpora/mrda.py
    - src/dialact/corpora/mrda_pairs.py
    - src/dialact/dialogue.py
    - src/dialact/downloads.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/text.py
    params:
    - studies.attention.pointers.pointer.corpus
    - studies.attention.pointers.pointer.features
    - corpora.mrda_pairs
    - features.word
    outs:
    - build/attention/pairs/pointer:
        cache: false
    - build/attention/pairs/pointer.json:
        cache: false
  tune-baseline:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune baseline
    deps:
    - build/attention/split
    - build/attention/features/word
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.baseline
    - models.baseline
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/baseline:
        cache: false
    - build/attention/tune/baseline.json:
        cache: false
  train-baseline-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train baseline 1
    deps:
    - build/attention/split
    - build/attention/features/word
    - build/attention/tune/baseline
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/baseline.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.baseline
    - models.baseline
    outs:
    - build/attention/train/baseline/1:
        cache: false
    - build/attention/train/baseline/1.json:
        cache: false
  tune-utt_att_birnn:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune utt_att_birnn
    deps:
    - build/attention/split
    - build/attention/features/word
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/dropout.py
    - src/dialact/models/utt_att_birnn.py
    - src/dialact/models/window_lstm.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.utt_att_birnn
    - models.birnn
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/utt_att_birnn:
        cache: false
    - build/attention/tune/utt_att_birnn.json:
        cache: false
  train-utt_att_birnn-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train utt_att_birnn 1
    deps:
    - build/attention/split
    - build/attention/features/word
    - build/attention/tune/utt_att_birnn
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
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
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.utt_att_birnn
    - models.birnn
    outs:
    - build/attention/train/utt_att_birnn/1:
        cache: false
    - build/attention/train/utt_att_birnn/1.json:
        cache: false
  tune-bow:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune bow
    deps:
    - build/attention/split
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/bags.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/bow.py
    - src/dialact/models/similarity.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/ranker.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.bow
    - models.bow
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/bow:
        cache: false
    - build/attention/tune/bow.json:
        cache: false
  train-bow-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train bow 1
    deps:
    - build/attention/split
    - build/attention/tune/bow
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/bags.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/bow.py
    - src/dialact/models/similarity.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/ranker.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.bow
    - models.bow
    outs:
    - build/attention/train/bow/1:
        cache: false
    - build/attention/train/bow/1.json:
        cache: false
  tune-lsi:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune lsi
    deps:
    - build/attention/split
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/bags.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/lsi.py
    - src/dialact/models/similarity.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/ranker.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.lsi
    - models.lsi
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/lsi:
        cache: false
    - build/attention/tune/lsi.json:
        cache: false
  train-lsi-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train lsi 1
    deps:
    - build/attention/split
    - build/attention/tune/lsi
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/bags.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/lsi.py
    - src/dialact/models/similarity.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/ranker.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.lsi
    - models.lsi
    outs:
    - build/attention/train/lsi/1:
        cache: false
    - build/attention/train/lsi/1.json:
        cache: false
  tune-ssi:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune ssi
    deps:
    - build/attention/split
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/bags.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/similarity.py
    - src/dialact/models/ssi.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/ranker.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.ssi
    - models.ssi
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/ssi:
        cache: false
    - build/attention/tune/ssi.json:
        cache: false
  train-ssi-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train ssi 1
    deps:
    - build/attention/split
    - build/attention/tune/ssi
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/bags.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/similarity.py
    - src/dialact/models/ssi.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/ranker.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.ssi
    - models.ssi
    outs:
    - build/attention/train/ssi/1:
        cache: false
    - build/attention/train/ssi/1.json:
        cache: false
  tune-seq2seq:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune seq2seq
    deps:
    - build/attention/split
    - build/attention/features/word
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/decoding.py
    - src/dialact/models/layers.py
    - src/dialact/models/seq2seq.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.seq2seq
    - models.seq2seq
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/seq2seq:
        cache: false
    - build/attention/tune/seq2seq.json:
        cache: false
  train-seq2seq-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train seq2seq 1
    deps:
    - build/attention/split
    - build/attention/features/word
    - build/attention/tune/seq2seq
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/decoding.py
    - src/dialact/models/layers.py
    - src/dialact/models/seq2seq.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.seq2seq
    - models.seq2seq
    outs:
    - build/attention/train/seq2seq/1:
        cache: false
    - build/attention/train/seq2seq/1.json:
        cache: false
  tune-rnnsearch:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune rnnsearch
    deps:
    - build/attention/split
    - build/attention/features/word
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/decoding.py
    - src/dialact/models/layers.py
    - src/dialact/models/rnnsearch.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.rnnsearch
    - models.rnnsearch
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/rnnsearch:
        cache: false
    - build/attention/tune/rnnsearch.json:
        cache: false
  train-rnnsearch-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train rnnsearch 1
    deps:
    - build/attention/split
    - build/attention/features/word
    - build/attention/tune/rnnsearch
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/decoding.py
    - src/dialact/models/layers.py
    - src/dialact/models/rnnsearch.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.rnnsearch
    - models.rnnsearch
    outs:
    - build/attention/train/rnnsearch/1:
        cache: false
    - build/attention/train/rnnsearch/1.json:
        cache: false
  tune-memn2n:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune memn2n
    deps:
    - build/attention/split
    - build/attention/features/word
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/memn2n.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.memn2n
    - models.memn2n
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/memn2n:
        cache: false
    - build/attention/tune/memn2n.json:
        cache: false
  train-memn2n-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train memn2n 1
    deps:
    - build/attention/split
    - build/attention/features/word
    - build/attention/tune/memn2n
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/memn2n.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.memn2n
    - models.memn2n
    outs:
    - build/attention/train/memn2n/1:
        cache: false
    - build/attention/train/memn2n/1.json:
        cache: false
  tune-attentive_reader:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune attentive_reader
    deps:
    - build/attention/split
    - build/attention/word_vectors/learned_vectors
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/attentive_reader.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/reading.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/window_system.py
    - src/dialact/training/word_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.attentive_reader
    - models.attentive_reader
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/attentive_reader:
        cache: false
    - build/attention/tune/attentive_reader.json:
        cache: false
  train-attentive_reader-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train attentive_reader 1
    deps:
    - build/attention/split
    - build/attention/word_vectors/learned_vectors
    - build/attention/tune/attentive_reader
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/attentive_reader.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/reading.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/window_system.py
    - src/dialact/training/word_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.attentive_reader
    - models.attentive_reader
    outs:
    - build/attention/train/attentive_reader/1:
        cache: false
    - build/attention/train/attentive_reader/1.json:
        cache: false
  tune-impatient_reader:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune impatient_reader
    deps:
    - build/attention/split
    - build/attention/word_vectors/learned_vectors
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/impatient_reader.py
    - src/dialact/models/layers.py
    - src/dialact/models/reading.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/window_system.py
    - src/dialact/training/word_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.impatient_reader
    - models.impatient_reader
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/impatient_reader:
        cache: false
    - build/attention/tune/impatient_reader.json:
        cache: false
  train-impatient_reader-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train impatient_reader 1
    deps:
    - build/attention/split
    - build/attention/word_vectors/learned_vectors
    - build/attention/tune/impatient_reader
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/impatient_reader.py
    - src/dialact/models/layers.py
    - src/dialact/models/reading.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/window_system.py
    - src/dialact/training/word_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.impatient_reader
    - models.impatient_reader
    outs:
    - build/attention/train/impatient_reader/1:
        cache: false
    - build/attention/train/impatient_reader/1.json:
        cache: false
  tune-han:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune han
    deps:
    - build/attention/split
    - build/attention/word_vectors/learned_vectors
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/han.py
    - src/dialact/models/layers.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/window_system.py
    - src/dialact/training/word_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.han
    - models.han
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/han:
        cache: false
    - build/attention/tune/han.json:
        cache: false
  train-han-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train han 1
    deps:
    - build/attention/split
    - build/attention/word_vectors/learned_vectors
    - build/attention/tune/han
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/features/word2vec.py
    - src/dialact/features/words.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/han.py
    - src/dialact/models/layers.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/window_system.py
    - src/dialact/training/word_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.han
    - models.han
    outs:
    - build/attention/train/han/1:
        cache: false
    - build/attention/train/han/1.json:
        cache: false
  tune-ntm:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune ntm
    deps:
    - build/attention/split
    - build/attention/features/word
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/ntm.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.ntm
    - models.ntm
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/ntm:
        cache: false
    - build/attention/tune/ntm.json:
        cache: false
  train-ntm-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train ntm 1
    deps:
    - build/attention/split
    - build/attention/features/word
    - build/attention/tune/ntm
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/ntm.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.ntm
    - models.ntm
    outs:
    - build/attention/train/ntm/1:
        cache: false
    - build/attention/train/ntm/1.json:
        cache: false
  tune-read_process_write:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune read_process_write
    deps:
    - build/attention/split
    - build/attention/features/word
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/read_process_write.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.read_process_write
    - models.read_process_write
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/read_process_write:
        cache: false
    - build/attention/tune/read_process_write.json:
        cache: false
  train-read_process_write-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train read_process_write 1
    deps:
    - build/attention/split
    - build/attention/features/word
    - build/attention/tune/read_process_write
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/read_process_write.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.systems.read_process_write
    - models.read_process_write
    outs:
    - build/attention/train/read_process_write/1:
        cache: false
    - build/attention/train/read_process_write/1.json:
        cache: false
  tune-pointer:
    wdir: ../../..
    cmd: python -m pipeline.stages.tune attention tune pointer
    deps:
    - build/attention/pairs/pointer
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/tune.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/pointer.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/pointing.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.pointers.pointer
    - models.pointer
    - studies.attention.tuning_share
    outs:
    - build/attention/tune/pointer:
        cache: false
    - build/attention/tune/pointer.json:
        cache: false
  train-pointer-1:
    wdir: ../../..
    cmd: python -m pipeline.stages.train attention train pointer 1
    deps:
    - build/attention/pairs/pointer
    - build/attention/tune/pointer
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/learner.py
    - pipeline/params_file.py
    - pipeline/stages/train.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/models/base.py
    - src/dialact/models/cells.py
    - src/dialact/models/layers.py
    - src/dialact/models/pointer.py
    - src/dialact/progress.py
    - src/dialact/run.py
    - src/dialact/training/lightning.py
    - src/dialact/training/pointing.py
    - src/dialact/training/system.py
    - src/dialact/training/task.py
    - src/dialact/training/vector_system.py
    - src/dialact/training/window_system.py
    - src/dialact/windows.py
    params:
    - studies.attention.pointers.pointer
    - models.pointer
    outs:
    - build/attention/train/pointer/1:
        cache: false
    - build/attention/train/pointer/1.json:
        cache: false
  report:
    wdir: ../../..
    cmd: python -m pipeline.stages.report attention report
    deps:
    - build/attention/download
    - build/attention/split
    - build/attention/word_vectors/learned_vectors
    - build/attention/features/word
    - build/attention/pairs/pointer
    - build/attention/tune/baseline
    - build/attention/train/baseline/1
    - build/attention/tune/utt_att_birnn
    - build/attention/train/utt_att_birnn/1
    - build/attention/tune/bow
    - build/attention/train/bow/1
    - build/attention/tune/lsi
    - build/attention/train/lsi/1
    - build/attention/tune/ssi
    - build/attention/train/ssi/1
    - build/attention/tune/seq2seq
    - build/attention/train/seq2seq/1
    - build/attention/tune/rnnsearch
    - build/attention/train/rnnsearch/1
    - build/attention/tune/memn2n
    - build/attention/train/memn2n/1
    - build/attention/tune/attentive_reader
    - build/attention/train/attentive_reader/1
    - build/attention/tune/impatient_reader
    - build/attention/train/impatient_reader/1
    - build/attention/tune/han
    - build/attention/train/han/1
    - build/attention/tune/ntm
    - build/attention/train/ntm/1
    - build/attention/tune/read_process_write
    - build/attention/train/read_process_write/1
    - build/attention/tune/pointer
    - build/attention/train/pointer/1
    - build/attention/download.json
    - build/attention/split.json
    - build/attention/word_vectors/learned_vectors.json
    - build/attention/features/word.json
    - build/attention/pairs/pointer.json
    - build/attention/tune/baseline.json
    - build/attention/train/baseline/1.json
    - build/attention/tune/utt_att_birnn.json
    - build/attention/train/utt_att_birnn/1.json
    - build/attention/tune/bow.json
    - build/attention/train/bow/1.json
    - build/attention/tune/lsi.json
    - build/attention/train/lsi/1.json
    - build/attention/tune/ssi.json
    - build/attention/train/ssi/1.json
    - build/attention/tune/seq2seq.json
    - build/attention/train/seq2seq/1.json
    - build/attention/tune/rnnsearch.json
    - build/attention/train/rnnsearch/1.json
    - build/attention/tune/memn2n.json
    - build/attention/train/memn2n/1.json
    - build/attention/tune/attentive_reader.json
    - build/attention/train/attentive_reader/1.json
    - build/attention/tune/impatient_reader.json
    - build/attention/train/impatient_reader/1.json
    - build/attention/tune/han.json
    - build/attention/train/han/1.json
    - build/attention/tune/ntm.json
    - build/attention/train/ntm/1.json
    - build/attention/tune/read_process_write.json
    - build/attention/train/read_process_write/1.json
    - build/attention/tune/pointer.json
    - build/attention/train/pointer/1.json
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/params.py
    - pipeline/params_file.py
    - pipeline/plan.py
    - pipeline/reporting/attention.py
    - pipeline/reporting/attention_figures.py
    - pipeline/reporting/base.py
    - pipeline/reporting/figures.py
    - pipeline/reporting/markdown.py
    - pipeline/reporting/pointing.py
    - pipeline/reporting/provenance.py
    - pipeline/results.py
    - pipeline/stages/report.py
    - pipeline/stopping.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/links.py
    - src/dialact/evaluation/resampling.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/system.py
    - src/dialact/windows.py
    params:
    - studies.attention
    outs:
    - reports/attention:
        cache: false
    - build/attention/report.json:
        cache: false
  track:
    wdir: ../../..
    cmd: python -m pipeline.stages.track attention track
    deps:
    - build/attention/download
    - build/attention/split
    - build/attention/word_vectors/learned_vectors
    - build/attention/features/word
    - build/attention/pairs/pointer
    - build/attention/tune/baseline
    - build/attention/train/baseline/1
    - build/attention/tune/utt_att_birnn
    - build/attention/train/utt_att_birnn/1
    - build/attention/tune/bow
    - build/attention/train/bow/1
    - build/attention/tune/lsi
    - build/attention/train/lsi/1
    - build/attention/tune/ssi
    - build/attention/train/ssi/1
    - build/attention/tune/seq2seq
    - build/attention/train/seq2seq/1
    - build/attention/tune/rnnsearch
    - build/attention/train/rnnsearch/1
    - build/attention/tune/memn2n
    - build/attention/train/memn2n/1
    - build/attention/tune/attentive_reader
    - build/attention/train/attentive_reader/1
    - build/attention/tune/impatient_reader
    - build/attention/train/impatient_reader/1
    - build/attention/tune/han
    - build/attention/train/han/1
    - build/attention/tune/ntm
    - build/attention/train/ntm/1
    - build/attention/tune/read_process_write
    - build/attention/train/read_process_write/1
    - build/attention/tune/pointer
    - build/attention/train/pointer/1
    - build/attention/download.json
    - build/attention/split.json
    - build/attention/word_vectors/learned_vectors.json
    - build/attention/features/word.json
    - build/attention/pairs/pointer.json
    - build/attention/tune/baseline.json
    - build/attention/train/baseline/1.json
    - build/attention/tune/utt_att_birnn.json
    - build/attention/train/utt_att_birnn/1.json
    - build/attention/tune/bow.json
    - build/attention/train/bow/1.json
    - build/attention/tune/lsi.json
    - build/attention/train/lsi/1.json
    - build/attention/tune/ssi.json
    - build/attention/train/ssi/1.json
    - build/attention/tune/seq2seq.json
    - build/attention/train/seq2seq/1.json
    - build/attention/tune/rnnsearch.json
    - build/attention/train/rnnsearch/1.json
    - build/attention/tune/memn2n.json
    - build/attention/train/memn2n/1.json
    - build/attention/tune/attentive_reader.json
    - build/attention/train/attentive_reader/1.json
    - build/attention/tune/impatient_reader.json
    - build/attention/train/impatient_reader/1.json
    - build/attention/tune/han.json
    - build/attention/train/han/1.json
    - build/attention/tune/ntm.json
    - build/attention/train/ntm/1.json
    - build/attention/tune/read_process_write.json
    - build/attention/train/read_process_write/1.json
    - build/attention/tune/pointer.json
    - build/attention/train/pointer/1.json
    - pipeline/artifacts.py
    - pipeline/checkout_lock.py
    - pipeline/cores.py
    - pipeline/imports.py
    - pipeline/job.py
    - pipeline/layout.py
    - pipeline/mlflow_store.py
    - pipeline/params.py
    - pipeline/params_file.py
    - pipeline/plan.py
    - pipeline/reporting/attention.py
    - pipeline/reporting/attention_figures.py
    - pipeline/reporting/base.py
    - pipeline/reporting/figures.py
    - pipeline/reporting/markdown.py
    - pipeline/reporting/pointing.py
    - pipeline/reporting/provenance.py
    - pipeline/results.py
    - pipeline/stages/track.py
    - pipeline/stopping.py
    - pipeline/tracking.py
    - src/dialact/blocks.py
    - src/dialact/conditions.py
    - src/dialact/corpora/base.py
    - src/dialact/dialogue.py
    - src/dialact/errors.py
    - src/dialact/evaluation/counts.py
    - src/dialact/evaluation/links.py
    - src/dialact/evaluation/resampling.py
    - src/dialact/evaluation/scores.py
    - src/dialact/features/base.py
    - src/dialact/features/store.py
    - src/dialact/hardware.py
    - src/dialact/run.py
    - src/dialact/text.py
    - src/dialact/training/system.py
    - src/dialact/windows.py
    params:
    - studies.attention
    outs:
    - build/attention/track:
        cache: false
    - build/attention/track.json:
        cache: false
