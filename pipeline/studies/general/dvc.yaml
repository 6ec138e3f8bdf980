# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- ../../../reports/general/summary.json
plots:
- ../../../reports/general/validation_curves.csv:
    x: epoch
    y: accuracy
    template: curves
stages:
  check:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general check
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
    - build/general/check:
        cache: false
    - build/general/check.json:
        cache: false
  download:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general download
    deps:
    - pipeline/data/labels/ami/train.txt
    - pipeline/data/labels/ami/validation.txt
    - pipeline/data/labels/bcontrast/train.txt
    - pipeline/data/labels/bcontrast/validation.txt
    - pipeline/data/labels/casino/train.txt
    - pipeline/data/labels/delidata/train.txt
    - pipeline/data/labels/delidata/validation.txt
    - pipeline/data/labels/irc/train.txt
    - pipeline/data/labels/irc/validation.txt
    - pipeline/data/labels/molweni/train.txt
    - pipeline/data/labels/molweni/validation.txt
    - pipeline/data/labels/mrda_full/train.txt
    - pipeline/data/labels/multidogo/train.txt
    - pipeline/data/labels/persuasion/train.txt
    - pipeline/data/labels/persuasion/validation.txt
    - pipeline/data/labels/sgd/train.txt
    - pipeline/data/labels/star/train.txt
    - pipeline/data/labels/star/validation.txt
    - pipeline/data/labels/topical_chat/train.txt
    - pipeline/data/written/test/assistant.txt
    - pipeline/data/written/test/chat.txt
    - pipeline/data/written/test/guiding.txt
    - pipeline/data/written/test/interruptions.txt
    - pipeline/data/written/test/lesson.txt
    - pipeline/data/written/test/meeting.txt
    - pipeline/data/written/test/service.txt
    - pipeline/data/written/train/advice.txt
    - pipeline/data/written/train/assistant.txt
    - pipeline/data/written/train/bargein.txt
    - pipeline/data/written/train/calls.txt
    - pipeline/data/written/train/casual.txt
    - pipeline/data/written/train/channels.txt
    - pipeline/data/written/train/chat.txt
    - pipeline/data/written/train/clinic.txt
    - pipeline/data/written/train/consultation.txt
    - pipeline/data/written/train/debate.txt
    - pipeline/data/written/train/deciding.txt
    - pipeline/data/written/train/directions.txt
    - pipeline/data/written/train/everyday.txt
    - pipeline/data/written/train/friends.txt
    - pipeline/data/written/train/guiding.txt
    - pipeline/data/written/train/heard.txt
    - pipeline/data/written/train/interview.txt
    - pipeline/data/written/train/lesson.txt
    - pipeline/data/written/train/meeting.txt
    - pipeline/data/written/train/minutes.txt
    - pipeline/data/written/train/phone.txt
    - pipeline/data/written/train/plans.txt
    - pipeline/data/written/train/room.txt
    - pipeline/data/written/train/service.txt
    - pipeline/data/written/train/short.txt
    - pipeline/data/written/train/spoken.txt
    - pipeline/data/written/train/straying.txt
    - pipeline/data/written/train/support.txt
    - pipeline/data/written/train/talk.txt
    - pipeline/data/written/train/texting.txt
    - pipeline/data/written/train/voicebot.txt
    - pipeline/data/written/validation/assistant.txt
    - pipeline/data/written/validation/chat.txt
    - pipeline/data/written/validation/guiding.txt
    - pipeline/data/written/validation/interruptions.txt
    - pipeline/data/written/validation/lesson.txt
    - pipeline/data/written/validation/meeting.txt
    - pipeline/data/written/validation/service.txt
    - build/general/check/download
    params:
    - studies.general.corpus
    - corpora.mrda_pairs
    - corpora.mrda_full
    - corpora.ami
    - corpora.sgd
    - corpora.multidogo
    - corpora.circa
    - corpora.molweni
    - corpora.star
    - corpora.bcontrast
    - corpora.casino
    - corpora.delidata
    - corpora.irc
    - corpora.msdc
    - corpora.persuasion
    - corpora.scout
    - corpora.topical_chat
    - corpora.written
    - corpora.general
    outs:
    - build/general/download:
        cache: false
    - build/general/download.json:
        cache: false
  split:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general split
    deps:
    - build/general/download
    - build/general/check/split
    params:
    - studies.general.corpus
    - corpora.mrda_pairs
    - corpora.mrda_full
    - corpora.ami
    - corpora.sgd
    - corpora.multidogo
    - corpora.circa
    - corpora.molweni
    - corpora.star
    - corpora.bcontrast
    - corpora.casino
    - corpora.delidata
    - corpora.irc
    - corpora.msdc
    - corpora.persuasion
    - corpora.scout
    - corpora.topical_chat
    - corpora.written
    - corpora.general
    - studies.general.split
    outs:
    - build/general/split:
        cache: false
    - build/general/split.json:
        cache: false
  train-teacher-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general train teacher 1
    deps:
    - build/general/split
    - build/general/check/train-teacher-1
    params:
    - studies.general.systems.teacher
    - models.general_teacher
    outs:
    - build/general/train/teacher/1:
        cache: false
    - build/general/train/teacher/1.json:
        cache: false
  train-tagger-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general train tagger 1
    deps:
    - build/general/split
    - build/general/train/teacher/1
    - build/general/check/train-tagger-1
    params:
    - studies.general.systems.tagger
    - models.general
    - studies.general.systems.teacher
    - models.general_teacher
    outs:
    - build/general/train/tagger/1:
        cache: false
    - build/general/train/tagger/1.json:
        cache: false
  bundle-general:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general bundle general
    deps:
    - build/general/split
    - build/general/train/tagger/1
    - build/general/check/bundle-general
    params:
    - studies.general.bundles.general
    - studies.general.seeds
    - studies.general.systems.tagger
    - models.general
    outs:
    - build/general/bundle/general:
        cache: false
    - build/general/bundle/general.json:
        cache: false
  segment-general:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general segment general
    deps:
    - build/general/split
    - build/general/bundle/general
    - build/general/check/segment-general
    outs:
    - build/general/segment/general:
        cache: false
    - build/general/segment/general.json:
        cache: false
  probe-general_plain:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general probe general_plain
    deps:
    - build/general/split
    - build/general/bundle/general
    - build/general/check/probe-general_plain
    params:
    - studies.general.probes.general_plain
    - studies.general.seeds
    outs:
    - build/general/probe/general_plain:
        cache: false
    - build/general/probe/general_plain.json:
        cache: false
  probe-general_asr:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general probe general_asr
    deps:
    - build/general/split
    - build/general/bundle/general
    - build/general/check/probe-general_asr
    params:
    - studies.general.probes.general_asr
    - studies.general.seeds
    outs:
    - build/general/probe/general_asr:
        cache: false
    - build/general/probe/general_asr.json:
        cache: false
  probe-general_wer20:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general probe general_wer20
    deps:
    - build/general/split
    - build/general/bundle/general
    - build/general/check/probe-general_wer20
    params:
    - studies.general.probes.general_wer20
    - studies.general.seeds
    outs:
    - build/general/probe/general_wer20:
        cache: false
    - build/general/probe/general_wer20.json:
        cache: false
  transfer-written:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer written
    deps:
    - build/general/bundle/general
    - pipeline/data/written/test/assistant.txt
    - pipeline/data/written/test/chat.txt
    - pipeline/data/written/test/guiding.txt
    - pipeline/data/written/test/interruptions.txt
    - pipeline/data/written/test/lesson.txt
    - pipeline/data/written/test/meeting.txt
    - pipeline/data/written/test/service.txt
    - pipeline/data/written/train/advice.txt
    - pipeline/data/written/train/assistant.txt
    - pipeline/data/written/train/bargein.txt
    - pipeline/data/written/train/calls.txt
    - pipeline/data/written/train/casual.txt
    - pipeline/data/written/train/channels.txt
    - pipeline/data/written/train/chat.txt
    - pipeline/data/written/train/clinic.txt
    - pipeline/data/written/train/consultation.txt
    - pipeline/data/written/train/debate.txt
    - pipeline/data/written/train/deciding.txt
    - pipeline/data/written/train/directions.txt
    - pipeline/data/written/train/everyday.txt
    - pipeline/data/written/train/friends.txt
    - pipeline/data/written/train/guiding.txt
    - pipeline/data/written/train/heard.txt
    - pipeline/data/written/train/interview.txt
    - pipeline/data/written/train/lesson.txt
    - pipeline/data/written/train/meeting.txt
    - pipeline/data/written/train/minutes.txt
    - pipeline/data/written/train/phone.txt
    - pipeline/data/written/train/plans.txt
    - pipeline/data/written/train/room.txt
    - pipeline/data/written/train/service.txt
    - pipeline/data/written/train/short.txt
    - pipeline/data/written/train/spoken.txt
    - pipeline/data/written/train/straying.txt
    - pipeline/data/written/train/support.txt
    - pipeline/data/written/train/talk.txt
    - pipeline/data/written/train/texting.txt
    - pipeline/data/written/train/voicebot.txt
    - pipeline/data/written/validation/assistant.txt
    - pipeline/data/written/validation/chat.txt
    - pipeline/data/written/validation/guiding.txt
    - pipeline/data/written/validation/interruptions.txt
    - pipeline/data/written/validation/lesson.txt
    - pipeline/data/written/validation/meeting.txt
    - pipeline/data/written/validation/service.txt
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-written
    params:
    - studies.general.transfers.written
    - corpora.written
    outs:
    - build/general/transfer/written:
        cache: false
    - build/general/transfer/written.json:
        cache: false
  transfer-ami:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer ami
    deps:
    - build/general/bundle/general
    - pipeline/data/labels/agreement/ami.txt
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-ami
    params:
    - studies.general.transfers.ami
    - corpora.ami
    outs:
    - build/general/transfer/ami:
        cache: false
    - build/general/transfer/ami.json:
        cache: false
  transfer-mrda_full:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer mrda_full
    deps:
    - build/general/bundle/general
    - pipeline/data/labels/agreement/mrda_full.txt
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-mrda_full
    params:
    - studies.general.transfers.mrda_full
    - corpora.mrda_full
    outs:
    - build/general/transfer/mrda_full:
        cache: false
    - build/general/transfer/mrda_full.json:
        cache: false
  transfer-mrda_pairs:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer mrda_pairs
    deps:
    - build/general/bundle/general
    - build/general/check/transfer-mrda_pairs
    params:
    - studies.general.transfers.mrda_pairs
    - corpora.mrda_pairs
    outs:
    - build/general/transfer/mrda_pairs:
        cache: false
    - build/general/transfer/mrda_pairs.json:
        cache: false
  transfer-sgd:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer sgd
    deps:
    - build/general/bundle/general
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-sgd
    params:
    - studies.general.transfers.sgd
    - corpora.sgd
    outs:
    - build/general/transfer/sgd:
        cache: false
    - build/general/transfer/sgd.json:
        cache: false
  transfer-multidogo:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer multidogo
    deps:
    - build/general/bundle/general
    - pipeline/data/labels/agreement/multidogo.txt
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-multidogo
    params:
    - studies.general.transfers.multidogo
    - corpora.multidogo
    outs:
    - build/general/transfer/multidogo:
        cache: false
    - build/general/transfer/multidogo.json:
        cache: false
  transfer-circa:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer circa
    deps:
    - build/general/bundle/general
    - pipeline/data/labels/agreement/circa.txt
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-circa
    params:
    - studies.general.transfers.circa
    - corpora.circa
    outs:
    - build/general/transfer/circa:
        cache: false
    - build/general/transfer/circa.json:
        cache: false
  transfer-molweni:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer molweni
    deps:
    - build/general/bundle/general
    - pipeline/data/labels/agreement/molweni.txt
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-molweni
    params:
    - studies.general.transfers.molweni
    - corpora.molweni
    outs:
    - build/general/transfer/molweni:
        cache: false
    - build/general/transfer/molweni.json:
        cache: false
  transfer-swda:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer swda
    deps:
    - build/general/bundle/general
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-swda
    params:
    - studies.general.transfers.swda
    - corpora.swda
    outs:
    - build/general/transfer/swda:
        cache: false
    - build/general/transfer/swda.json:
        cache: false
  transfer-msdc:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer msdc
    deps:
    - build/general/bundle/general
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-msdc
    params:
    - studies.general.transfers.msdc
    - corpora.msdc
    outs:
    - build/general/transfer/msdc:
        cache: false
    - build/general/transfer/msdc.json:
        cache: false
  transfer-scout:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer scout
    deps:
    - build/general/bundle/general
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-scout
    params:
    - studies.general.transfers.scout
    - corpora.scout
    outs:
    - build/general/transfer/scout:
        cache: false
    - build/general/transfer/scout.json:
        cache: false
  transfer-kept_out:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general transfer kept_out
    deps:
    - build/general/bundle/general
    - pipeline/data/labels/irc_new_domains/test.txt
    - pipeline/data/labels/primock57/test.txt
    - src/dialact/pretrained/switchboard/context.onnx
    - src/dialact/pretrained/switchboard/encoder.onnx
    - src/dialact/pretrained/switchboard/tokenizer.json
    - build/general/check/transfer-kept_out
    params:
    - studies.general.transfers.kept_out
    - corpora.irc_new_domains
    - corpora.primock57
    - corpora.kept_out
    outs:
    - build/general/transfer/kept_out:
        cache: false
    - build/general/transfer/kept_out.json:
        cache: false
  stretches-general:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general stretches general
    deps:
    - pipeline/data/labels/findings/replies/ami.txt
    - pipeline/data/labels/findings/replies/bcontrast.txt
    - pipeline/data/labels/findings/replies/casino.txt
    - pipeline/data/labels/findings/replies/delidata.txt
    - pipeline/data/labels/findings/replies/irc.txt
    - pipeline/data/labels/findings/replies/persuasion.txt
    - pipeline/data/labels/findings/replies/star.txt
    - pipeline/data/labels/findings/replies/topical_chat.txt
    - pipeline/data/labels/findings/replies/written.txt
    - pipeline/data/labels/findings/rules/ami.txt
    - pipeline/data/labels/findings/rules/bcontrast.txt
    - pipeline/data/labels/findings/rules/casino.txt
    - pipeline/data/labels/findings/rules/delidata.txt
    - pipeline/data/labels/findings/rules/irc.txt
    - pipeline/data/labels/findings/rules/irc_new_domains.txt
    - pipeline/data/labels/findings/rules/mrda_pairs.txt
    - pipeline/data/labels/findings/rules/persuasion.txt
    - pipeline/data/labels/findings/rules/primock57.txt
    - pipeline/data/labels/findings/rules/star.txt
    - pipeline/data/labels/findings/rules/topical_chat.txt
    - pipeline/data/labels/findings/second/ami.txt
    - pipeline/data/labels/findings/second/bcontrast.txt
    - pipeline/data/labels/findings/second/casino.txt
    - pipeline/data/labels/findings/second/delidata.txt
    - pipeline/data/labels/findings/second/irc.txt
    - pipeline/data/labels/findings/second/irc_new_domains.txt
    - pipeline/data/labels/findings/second/mrda_pairs.txt
    - pipeline/data/labels/findings/second/persuasion.txt
    - pipeline/data/labels/findings/second/primock57.txt
    - pipeline/data/labels/findings/second/star.txt
    - pipeline/data/labels/findings/second/topical_chat.txt
    - pipeline/data/labels/findings/test/ami.txt
    - pipeline/data/labels/findings/test/bcontrast.txt
    - pipeline/data/labels/findings/test/casino.txt
    - pipeline/data/labels/findings/test/delidata.txt
    - pipeline/data/labels/findings/test/irc.txt
    - pipeline/data/labels/findings/test/irc_new_domains.txt
    - pipeline/data/labels/findings/test/mrda_pairs.txt
    - pipeline/data/labels/findings/test/persuasion.txt
    - pipeline/data/labels/findings/test/primock57.txt
    - pipeline/data/labels/findings/test/star.txt
    - pipeline/data/labels/findings/test/topical_chat.txt
    - pipeline/data/labels/findings/train/ami.txt
    - pipeline/data/labels/findings/train/bcontrast.txt
    - pipeline/data/labels/findings/train/casino.txt
    - pipeline/data/labels/findings/train/delidata.txt
    - pipeline/data/labels/findings/train/irc.txt
    - pipeline/data/labels/findings/train/mrda_pairs.txt
    - pipeline/data/labels/findings/train/msdc.txt
    - pipeline/data/labels/findings/train/persuasion.txt
    - pipeline/data/labels/findings/train/scout.txt
    - pipeline/data/labels/findings/train/star.txt
    - pipeline/data/labels/findings/train/topical_chat.txt
    - pipeline/data/labels/findings/train/written.txt
    - pipeline/data/labels/findings/train/written_for_judge.txt
    - pipeline/data/labels/findings/validation/ami.txt
    - pipeline/data/labels/findings/validation/bcontrast.txt
    - pipeline/data/labels/findings/validation/casino.txt
    - pipeline/data/labels/findings/validation/delidata.txt
    - pipeline/data/labels/findings/validation/irc.txt
    - pipeline/data/labels/findings/validation/mrda_pairs.txt
    - pipeline/data/labels/findings/validation/persuasion.txt
    - pipeline/data/labels/findings/validation/star.txt
    - pipeline/data/labels/findings/validation/topical_chat.txt
    - pipeline/data/labels/further_findings/train/ami.txt
    - pipeline/data/labels/further_findings/train/bcontrast.txt
    - pipeline/data/labels/further_findings/train/casino.txt
    - pipeline/data/labels/further_findings/train/delidata.txt
    - pipeline/data/labels/further_findings/train/irc.txt
    - pipeline/data/labels/further_findings/train/mrda_pairs.txt
    - pipeline/data/labels/further_findings/train/persuasion.txt
    - pipeline/data/labels/further_findings/train/star.txt
    - pipeline/data/labels/further_findings/train/topical_chat.txt
    - pipeline/data/labels/further_findings/train/written_at_work.txt
    - pipeline/data/written/test/assistant.txt
    - pipeline/data/written/test/chat.txt
    - pipeline/data/written/test/guiding.txt
    - pipeline/data/written/test/interruptions.txt
    - pipeline/data/written/test/lesson.txt
    - pipeline/data/written/test/meeting.txt
    - pipeline/data/written/test/service.txt
    - pipeline/data/written/train/advice.txt
    - pipeline/data/written/train/assistant.txt
    - pipeline/data/written/train/bargein.txt
    - pipeline/data/written/train/calls.txt
    - pipeline/data/written/train/casual.txt
    - pipeline/data/written/train/channels.txt
    - pipeline/data/written/train/chat.txt
    - pipeline/data/written/train/clinic.txt
    - pipeline/data/written/train/consultation.txt
    - pipeline/data/written/train/debate.txt
    - pipeline/data/written/train/deciding.txt
    - pipeline/data/written/train/directions.txt
    - pipeline/data/written/train/everyday.txt
    - pipeline/data/written/train/friends.txt
    - pipeline/data/written/train/guiding.txt
    - pipeline/data/written/train/heard.txt
    - pipeline/data/written/train/interview.txt
    - pipeline/data/written/train/lesson.txt
    - pipeline/data/written/train/meeting.txt
    - pipeline/data/written/train/minutes.txt
    - pipeline/data/written/train/phone.txt
    - pipeline/data/written/train/plans.txt
    - pipeline/data/written/train/room.txt
    - pipeline/data/written/train/service.txt
    - pipeline/data/written/train/short.txt
    - pipeline/data/written/train/spoken.txt
    - pipeline/data/written/train/straying.txt
    - pipeline/data/written/train/support.txt
    - pipeline/data/written/train/talk.txt
    - pipeline/data/written/train/texting.txt
    - pipeline/data/written/train/voicebot.txt
    - pipeline/data/written/validation/assistant.txt
    - pipeline/data/written/validation/chat.txt
    - pipeline/data/written/validation/guiding.txt
    - pipeline/data/written/validation/interruptions.txt
    - pipeline/data/written/validation/lesson.txt
    - pipeline/data/written/validation/meeting.txt
    - pipeline/data/written/validation/service.txt
    - pipeline/data/written_at_work/train/calls.txt
    - pipeline/data/written_at_work/train/channels.txt
    - pipeline/data/written_at_work/train/interviews.txt
    - pipeline/data/written_at_work/train/meetings.txt
    - pipeline/data/written_at_work/train/support.txt
    - pipeline/data/written_for_judge/train/pairs.txt
    - pipeline/data/written_for_judge/train/plain.txt
    - pipeline/data/written_for_judge/train/promises.txt
    - pipeline/data/written_for_judge/train/service.txt
    - pipeline/data/written_for_judge/train/spoken.txt
    - build/general/check/stretches-general
    params:
    - studies.general.judges.general.talk
    - corpora.ami
    - corpora.bcontrast
    - corpora.casino
    - corpora.delidata
    - corpora.irc
    - corpora.irc_new_domains
    - corpora.molweni
    - corpora.mrda_pairs
    - corpora.msdc
    - corpora.persuasion
    - corpora.primock57
    - corpora.scout
    - corpora.star
    - corpora.topical_chat
    - corpora.written
    - corpora.written_for_judge
    - corpora.written_at_work
    outs:
    - build/general/stretches/general:
        cache: false
    - build/general/stretches/general.json:
        cache: false
  judge-general:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general judge general
    deps:
    - build/general/stretches/general
    - build/general/bundle/general
    - build/general/check/judge-general
    params:
    - studies.general.judges.general.trainer
    outs:
    - build/general/judge/general:
        cache: false
    - build/general/judge/general.json:
        cache: false
  measure-general:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general measure general
    deps:
    - build/general/stretches/general
    - build/general/judge/general
    - build/general/check/measure-general
    outs:
    - build/general/measure/general:
        cache: false
    - build/general/measure/general.json:
        cache: false
  report:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general report
    deps:
    - build/general/download
    - build/general/split
    - build/general/train/teacher/1
    - build/general/train/tagger/1
    - build/general/bundle/general
    - build/general/segment/general
    - build/general/probe/general_plain
    - build/general/probe/general_asr
    - build/general/probe/general_wer20
    - build/general/transfer/written
    - build/general/transfer/ami
    - build/general/transfer/mrda_full
    - build/general/transfer/mrda_pairs
    - build/general/transfer/sgd
    - build/general/transfer/multidogo
    - build/general/transfer/circa
    - build/general/transfer/molweni
    - build/general/transfer/swda
    - build/general/transfer/msdc
    - build/general/transfer/scout
    - build/general/transfer/kept_out
    - build/general/stretches/general
    - build/general/judge/general
    - build/general/measure/general
    - build/general/download.json
    - build/general/split.json
    - build/general/train/teacher/1.json
    - build/general/train/tagger/1.json
    - build/general/bundle/general.json
    - build/general/segment/general.json
    - build/general/probe/general_plain.json
    - build/general/probe/general_asr.json
    - build/general/probe/general_wer20.json
    - build/general/transfer/written.json
    - build/general/transfer/ami.json
    - build/general/transfer/mrda_full.json
    - build/general/transfer/mrda_pairs.json
    - build/general/transfer/sgd.json
    - build/general/transfer/multidogo.json
    - build/general/transfer/circa.json
    - build/general/transfer/molweni.json
    - build/general/transfer/swda.json
    - build/general/transfer/msdc.json
    - build/general/transfer/scout.json
    - build/general/transfer/kept_out.json
    - build/general/stretches/general.json
    - build/general/judge/general.json
    - build/general/measure/general.json
    - build/general/check/report
    params:
    - studies.general
    outs:
    - reports/general:
        cache: false
    - build/general/report.json:
        cache: false
  track:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general track
    deps:
    - build/general/download
    - build/general/split
    - build/general/train/teacher/1
    - build/general/train/tagger/1
    - build/general/bundle/general
    - build/general/segment/general
    - build/general/probe/general_plain
    - build/general/probe/general_asr
    - build/general/probe/general_wer20
    - build/general/transfer/written
    - build/general/transfer/ami
    - build/general/transfer/mrda_full
    - build/general/transfer/mrda_pairs
    - build/general/transfer/sgd
    - build/general/transfer/multidogo
    - build/general/transfer/circa
    - build/general/transfer/molweni
    - build/general/transfer/swda
    - build/general/transfer/msdc
    - build/general/transfer/scout
    - build/general/transfer/kept_out
    - build/general/stretches/general
    - build/general/judge/general
    - build/general/measure/general
    - build/general/download.json
    - build/general/split.json
    - build/general/train/teacher/1.json
    - build/general/train/tagger/1.json
    - build/general/bundle/general.json
    - build/general/segment/general.json
    - build/general/probe/general_plain.json
    - build/general/probe/general_asr.json
    - build/general/probe/general_wer20.json
    - build/general/transfer/written.json
    - build/general/transfer/ami.json
    - build/general/transfer/mrda_full.json
    - build/general/transfer/mrda_pairs.json
    - build/general/transfer/sgd.json
    - build/general/transfer/multidogo.json
    - build/general/transfer/circa.json
    - build/general/transfer/molweni.json
    - build/general/transfer/swda.json
    - build/general/transfer/msdc.json
    - build/general/transfer/scout.json
    - build/general/transfer/kept_out.json
    - build/general/stretches/general.json
    - build/general/judge/general.json
    - build/general/measure/general.json
    - build/general/check/track
    params:
    - studies.general
    outs:
    - build/general/track:
        cache: false
    - build/general/track.json:
        cache: false
  register-general:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch general register general
    deps:
    - build/general/bundle/general
    - build/general/check/register-general
    outs:
    - build/general/register/general:
        cache: false
    - build/general/register/general.json:
        cache: false
