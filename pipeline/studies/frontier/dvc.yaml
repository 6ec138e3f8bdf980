# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- ../../../reports/frontier/summary.json
plots:
- ../../../reports/frontier/validation_curves.csv:
    x: epoch
    y: accuracy
    template: curves
stages:
  check:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier check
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
    - build/frontier/check:
        cache: false
    - build/frontier/check.json:
        cache: false
  download:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier download
    deps:
    - build/frontier/check/download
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
    cmd: python -m pipeline.engine.launch frontier split
    deps:
    - build/frontier/download
    - build/frontier/check/split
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
    cmd: python -m pipeline.engine.launch frontier word_vectors learned_vectors
    deps:
    - build/frontier/split
    - build/frontier/check/word_vectors-learned_vectors
    params:
    - resources.learned_vectors
    outs:
    - build/frontier/word_vectors/learned_vectors:
        cache: false
    - build/frontier/word_vectors/learned_vectors.json:
        cache: false
  features-distilroberta:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier features distilroberta
    deps:
    - build/frontier/split
    - build/frontier/check/features-distilroberta
    params:
    - features.distilroberta
    outs:
    - build/frontier/features/distilroberta:
        cache: false
    - build/frontier/features/distilroberta.json:
        cache: false
  features-word:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier features word
    deps:
    - build/frontier/split
    - build/frontier/word_vectors/learned_vectors
    - build/frontier/check/features-word
    params:
    - features.word
    outs:
    - build/frontier/features/word:
        cache: false
    - build/frontier/features/word.json:
        cache: false
  train-finetuned-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier train finetuned 1
    deps:
    - build/frontier/split
    - build/frontier/check/train-finetuned-1
    params:
    - studies.frontier.systems.finetuned
    - models.finetuned
    outs:
    - build/frontier/train/finetuned/1:
        cache: false
    - build/frontier/train/finetuned/1.json:
        cache: false
  train-roberta-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier train roberta 1
    deps:
    - build/frontier/split
    - build/frontier/check/train-roberta-1
    params:
    - studies.frontier.systems.roberta
    - models.roberta
    outs:
    - build/frontier/train/roberta/1:
        cache: false
    - build/frontier/train/roberta/1.json:
        cache: false
  train-wc_encoder-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier train wc_encoder 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
    - build/frontier/check/train-wc_encoder-1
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
    cmd: python -m pipeline.engine.launch frontier train wc_word 1
    deps:
    - build/frontier/split
    - build/frontier/features/word
    - build/frontier/check/train-wc_word-1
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
    cmd: python -m pipeline.engine.launch frontier train wc_concat 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
    - build/frontier/features/word
    - build/frontier/check/train-wc_concat-1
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
    cmd: python -m pipeline.engine.launch frontier train context_0 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
    - build/frontier/check/train-context_0-1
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
    cmd: python -m pipeline.engine.launch frontier train context_1 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
    - build/frontier/check/train-context_1-1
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
    cmd: python -m pipeline.engine.launch frontier train context_2 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
    - build/frontier/check/train-context_2-1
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
    cmd: python -m pipeline.engine.launch frontier train context_8 1
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
    - build/frontier/check/train-context_8-1
    params:
    - studies.frontier.systems.context_8
    - models.birnn
    outs:
    - build/frontier/train/context_8/1:
        cache: false
    - build/frontier/train/context_8/1.json:
        cache: false
  train-student-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier train student 1
    deps:
    - build/frontier/split
    - build/frontier/train/roberta/1
    - build/frontier/check/train-student-1
    params:
    - studies.frontier.systems.student
    - models.student
    - studies.frontier.systems.roberta
    - models.roberta
    outs:
    - build/frontier/train/student/1:
        cache: false
    - build/frontier/train/student/1.json:
        cache: false
  ensemble-wc_avg3:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier ensemble wc_avg3
    deps:
    - build/frontier/train/wc_encoder/1
    - build/frontier/train/wc_word/1
    - build/frontier/train/wc_concat/1
    - build/frontier/check/ensemble-wc_avg3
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
    cmd: python -m pipeline.engine.launch frontier select best
    deps:
    - build/frontier/split
    - build/frontier/train/roberta/1
    - build/frontier/train/finetuned/1
    - build/frontier/train/student/1
    - build/frontier/train/wc_encoder/1
    - build/frontier/train/wc_word/1
    - build/frontier/train/wc_concat/1
    - build/frontier/train/context_8/1
    - build/frontier/check/select-best
    params:
    - studies.frontier.selections.best
    - studies.frontier.seeds
    outs:
    - build/frontier/select/best:
        cache: false
    - build/frontier/select/best.json:
        cache: false
  bundle-switchboard:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier bundle switchboard
    deps:
    - build/frontier/split
    - build/frontier/train/student/1
    - build/frontier/check/bundle-switchboard
    params:
    - studies.frontier.bundles.switchboard
    - studies.frontier.seeds
    - studies.frontier.systems.student
    - models.student
    outs:
    - build/frontier/bundle/switchboard:
        cache: false
    - build/frontier/bundle/switchboard.json:
        cache: false
  segment-switchboard:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier segment switchboard
    deps:
    - build/frontier/split
    - build/frontier/bundle/switchboard
    - build/frontier/check/segment-switchboard
    outs:
    - build/frontier/segment/switchboard:
        cache: false
    - build/frontier/segment/switchboard.json:
        cache: false
  probe-finetuned_plain:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier probe finetuned_plain
    deps:
    - build/frontier/split
    - build/frontier/train/finetuned/1
    - build/frontier/check/probe-finetuned_plain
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
    cmd: python -m pipeline.engine.launch frontier probe finetuned_asr
    deps:
    - build/frontier/split
    - build/frontier/train/finetuned/1
    - build/frontier/check/probe-finetuned_asr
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
  probe-switchboard_plain:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier probe switchboard_plain
    deps:
    - build/frontier/split
    - build/frontier/bundle/switchboard
    - build/frontier/check/probe-switchboard_plain
    params:
    - studies.frontier.probes.switchboard_plain
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/switchboard_plain:
        cache: false
    - build/frontier/probe/switchboard_plain.json:
        cache: false
  probe-switchboard_asr:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier probe switchboard_asr
    deps:
    - build/frontier/split
    - build/frontier/bundle/switchboard
    - build/frontier/check/probe-switchboard_asr
    params:
    - studies.frontier.probes.switchboard_asr
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/switchboard_asr:
        cache: false
    - build/frontier/probe/switchboard_asr.json:
        cache: false
  probe-switchboard_tidy:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier probe switchboard_tidy
    deps:
    - build/frontier/split
    - build/frontier/bundle/switchboard
    - build/frontier/check/probe-switchboard_tidy
    params:
    - studies.frontier.probes.switchboard_tidy
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/switchboard_tidy:
        cache: false
    - build/frontier/probe/switchboard_tidy.json:
        cache: false
  probe-switchboard_no_speakers:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier probe switchboard_no_speakers
    deps:
    - build/frontier/split
    - build/frontier/bundle/switchboard
    - build/frontier/check/probe-switchboard_no_speakers
    params:
    - studies.frontier.probes.switchboard_no_speakers
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/switchboard_no_speakers:
        cache: false
    - build/frontier/probe/switchboard_no_speakers.json:
        cache: false
  probe-switchboard_many_speakers:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier probe switchboard_many_speakers
    deps:
    - build/frontier/split
    - build/frontier/bundle/switchboard
    - build/frontier/check/probe-switchboard_many_speakers
    params:
    - studies.frontier.probes.switchboard_many_speakers
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/switchboard_many_speakers:
        cache: false
    - build/frontier/probe/switchboard_many_speakers.json:
        cache: false
  probe-switchboard_wer10:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier probe switchboard_wer10
    deps:
    - build/frontier/split
    - build/frontier/bundle/switchboard
    - build/frontier/check/probe-switchboard_wer10
    params:
    - studies.frontier.probes.switchboard_wer10
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/switchboard_wer10:
        cache: false
    - build/frontier/probe/switchboard_wer10.json:
        cache: false
  probe-switchboard_wer20:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier probe switchboard_wer20
    deps:
    - build/frontier/split
    - build/frontier/bundle/switchboard
    - build/frontier/check/probe-switchboard_wer20
    params:
    - studies.frontier.probes.switchboard_wer20
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/switchboard_wer20:
        cache: false
    - build/frontier/probe/switchboard_wer20.json:
        cache: false
  probe-switchboard_wer30:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier probe switchboard_wer30
    deps:
    - build/frontier/split
    - build/frontier/bundle/switchboard
    - build/frontier/check/probe-switchboard_wer30
    params:
    - studies.frontier.probes.switchboard_wer30
    - studies.frontier.seeds
    outs:
    - build/frontier/probe/switchboard_wer30:
        cache: false
    - build/frontier/probe/switchboard_wer30.json:
        cache: false
  occlude-wc_encoder:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier occlude wc_encoder
    deps:
    - build/frontier/split
    - build/frontier/features/distilroberta
    - build/frontier/train/wc_encoder/1
    - build/frontier/check/occlude-wc_encoder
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
    cmd: python -m pipeline.engine.launch frontier report
    deps:
    - build/frontier/download
    - build/frontier/split
    - build/frontier/word_vectors/learned_vectors
    - build/frontier/features/distilroberta
    - build/frontier/features/word
    - build/frontier/train/finetuned/1
    - build/frontier/train/roberta/1
    - build/frontier/train/wc_encoder/1
    - build/frontier/train/wc_word/1
    - build/frontier/train/wc_concat/1
    - build/frontier/train/context_0/1
    - build/frontier/train/context_1/1
    - build/frontier/train/context_2/1
    - build/frontier/train/context_8/1
    - build/frontier/train/student/1
    - build/frontier/ensemble/wc_avg3
    - build/frontier/select/best
    - build/frontier/bundle/switchboard
    - build/frontier/segment/switchboard
    - build/frontier/probe/finetuned_plain
    - build/frontier/probe/finetuned_asr
    - build/frontier/probe/switchboard_plain
    - build/frontier/probe/switchboard_asr
    - build/frontier/probe/switchboard_tidy
    - build/frontier/probe/switchboard_no_speakers
    - build/frontier/probe/switchboard_many_speakers
    - build/frontier/probe/switchboard_wer10
    - build/frontier/probe/switchboard_wer20
    - build/frontier/probe/switchboard_wer30
    - build/frontier/occlude/wc_encoder
    - build/frontier/download.json
    - build/frontier/split.json
    - build/frontier/word_vectors/learned_vectors.json
    - build/frontier/features/distilroberta.json
    - build/frontier/features/word.json
    - build/frontier/train/finetuned/1.json
    - build/frontier/train/roberta/1.json
    - build/frontier/train/wc_encoder/1.json
    - build/frontier/train/wc_word/1.json
    - build/frontier/train/wc_concat/1.json
    - build/frontier/train/context_0/1.json
    - build/frontier/train/context_1/1.json
    - build/frontier/train/context_2/1.json
    - build/frontier/train/context_8/1.json
    - build/frontier/train/student/1.json
    - build/frontier/ensemble/wc_avg3.json
    - build/frontier/select/best.json
    - build/frontier/bundle/switchboard.json
    - build/frontier/segment/switchboard.json
    - build/frontier/probe/finetuned_plain.json
    - build/frontier/probe/finetuned_asr.json
    - build/frontier/probe/switchboard_plain.json
    - build/frontier/probe/switchboard_asr.json
    - build/frontier/probe/switchboard_tidy.json
    - build/frontier/probe/switchboard_no_speakers.json
    - build/frontier/probe/switchboard_many_speakers.json
    - build/frontier/probe/switchboard_wer10.json
    - build/frontier/probe/switchboard_wer20.json
    - build/frontier/probe/switchboard_wer30.json
    - build/frontier/occlude/wc_encoder.json
    - build/frontier/check/report
    params:
    - studies.frontier
    outs:
    - reports/frontier:
        cache: false
    - build/frontier/report.json:
        cache: false
  track:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier track
    deps:
    - build/frontier/download
    - build/frontier/split
    - build/frontier/word_vectors/learned_vectors
    - build/frontier/features/distilroberta
    - build/frontier/features/word
    - build/frontier/train/finetuned/1
    - build/frontier/train/roberta/1
    - build/frontier/train/wc_encoder/1
    - build/frontier/train/wc_word/1
    - build/frontier/train/wc_concat/1
    - build/frontier/train/context_0/1
    - build/frontier/train/context_1/1
    - build/frontier/train/context_2/1
    - build/frontier/train/context_8/1
    - build/frontier/train/student/1
    - build/frontier/ensemble/wc_avg3
    - build/frontier/select/best
    - build/frontier/bundle/switchboard
    - build/frontier/segment/switchboard
    - build/frontier/probe/finetuned_plain
    - build/frontier/probe/finetuned_asr
    - build/frontier/probe/switchboard_plain
    - build/frontier/probe/switchboard_asr
    - build/frontier/probe/switchboard_tidy
    - build/frontier/probe/switchboard_no_speakers
    - build/frontier/probe/switchboard_many_speakers
    - build/frontier/probe/switchboard_wer10
    - build/frontier/probe/switchboard_wer20
    - build/frontier/probe/switchboard_wer30
    - build/frontier/occlude/wc_encoder
    - build/frontier/download.json
    - build/frontier/split.json
    - build/frontier/word_vectors/learned_vectors.json
    - build/frontier/features/distilroberta.json
    - build/frontier/features/word.json
    - build/frontier/train/finetuned/1.json
    - build/frontier/train/roberta/1.json
    - build/frontier/train/wc_encoder/1.json
    - build/frontier/train/wc_word/1.json
    - build/frontier/train/wc_concat/1.json
    - build/frontier/train/context_0/1.json
    - build/frontier/train/context_1/1.json
    - build/frontier/train/context_2/1.json
    - build/frontier/train/context_8/1.json
    - build/frontier/train/student/1.json
    - build/frontier/ensemble/wc_avg3.json
    - build/frontier/select/best.json
    - build/frontier/bundle/switchboard.json
    - build/frontier/segment/switchboard.json
    - build/frontier/probe/finetuned_plain.json
    - build/frontier/probe/finetuned_asr.json
    - build/frontier/probe/switchboard_plain.json
    - build/frontier/probe/switchboard_asr.json
    - build/frontier/probe/switchboard_tidy.json
    - build/frontier/probe/switchboard_no_speakers.json
    - build/frontier/probe/switchboard_many_speakers.json
    - build/frontier/probe/switchboard_wer10.json
    - build/frontier/probe/switchboard_wer20.json
    - build/frontier/probe/switchboard_wer30.json
    - build/frontier/occlude/wc_encoder.json
    - build/frontier/check/track
    params:
    - studies.frontier
    outs:
    - build/frontier/track:
        cache: false
    - build/frontier/track.json:
        cache: false
  register-switchboard:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch frontier register switchboard
    deps:
    - build/frontier/bundle/switchboard
    - build/frontier/check/register-switchboard
    outs:
    - build/frontier/register/switchboard:
        cache: false
    - build/frontier/register/switchboard.json:
        cache: false
