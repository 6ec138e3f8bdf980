# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- ../../../reports/multilingual/summary.json
plots:
- ../../../reports/multilingual/validation_curves.csv:
    x: epoch
    y: accuracy
    template: curves
stages:
  check:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual check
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
    - build/multilingual/check:
        cache: false
    - build/multilingual/check.json:
        cache: false
  download:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual download
    deps:
    - pipeline/data/labels/ami/train.txt
    - pipeline/data/labels/ami/validation.txt
    - pipeline/data/labels/ami_ja/train.txt
    - pipeline/data/labels/bcontrast/train.txt
    - pipeline/data/labels/bcontrast/validation.txt
    - pipeline/data/labels/casino/train.txt
    - pipeline/data/labels/crosswoz/test.txt
    - pipeline/data/labels/crosswoz/train.txt
    - pipeline/data/labels/crosswoz/validation.txt
    - pipeline/data/labels/delidata/train.txt
    - pipeline/data/labels/delidata/validation.txt
    - pipeline/data/labels/diabla_fr/test.txt
    - pipeline/data/labels/diabla_fr/train.txt
    - pipeline/data/labels/diabla_fr/validation.txt
    - pipeline/data/labels/irc/train.txt
    - pipeline/data/labels/irc/validation.txt
    - pipeline/data/labels/molweni/train.txt
    - pipeline/data/labels/molweni/validation.txt
    - pipeline/data/labels/mrda_full/train.txt
    - pipeline/data/labels/multidogo/train.txt
    - pipeline/data/labels/persuasion/train.txt
    - pipeline/data/labels/persuasion/validation.txt
    - pipeline/data/labels/real_persona_chat/test.txt
    - pipeline/data/labels/real_persona_chat/train.txt
    - pipeline/data/labels/real_persona_chat/validation.txt
    - pipeline/data/labels/sgd/train.txt
    - pipeline/data/labels/star/train.txt
    - pipeline/data/labels/star/validation.txt
    - pipeline/data/labels/topical_chat/train.txt
    - pipeline/data/labels/woz2/train.txt
    - pipeline/data/languages/de/test/spoken.txt
    - pipeline/data/languages/de/test/typed.txt
    - pipeline/data/languages/de/train/at_work.txt
    - pipeline/data/languages/de/train/spoken.txt
    - pipeline/data/languages/de/train/typed.txt
    - pipeline/data/languages/de/validation/spoken.txt
    - pipeline/data/languages/de/validation/typed.txt
    - pipeline/data/languages/es/test/spoken.txt
    - pipeline/data/languages/es/test/typed.txt
    - pipeline/data/languages/es/train/at_work.txt
    - pipeline/data/languages/es/train/spoken.txt
    - pipeline/data/languages/es/train/typed.txt
    - pipeline/data/languages/es/validation/spoken.txt
    - pipeline/data/languages/es/validation/typed.txt
    - pipeline/data/languages/fr/test/spoken.txt
    - pipeline/data/languages/fr/test/typed.txt
    - pipeline/data/languages/fr/train/at_work.txt
    - pipeline/data/languages/fr/train/spoken.txt
    - pipeline/data/languages/fr/train/typed.txt
    - pipeline/data/languages/fr/validation/spoken.txt
    - pipeline/data/languages/fr/validation/typed.txt
    - pipeline/data/languages/it/test/spoken.txt
    - pipeline/data/languages/it/test/typed.txt
    - pipeline/data/languages/it/train/at_work.txt
    - pipeline/data/languages/it/train/spoken.txt
    - pipeline/data/languages/it/train/typed.txt
    - pipeline/data/languages/it/validation/spoken.txt
    - pipeline/data/languages/it/validation/typed.txt
    - pipeline/data/languages/ja/test/spoken.txt
    - pipeline/data/languages/ja/test/typed.txt
    - pipeline/data/languages/ja/train/at_work.txt
    - pipeline/data/languages/ja/train/spoken.txt
    - pipeline/data/languages/ja/train/typed.txt
    - pipeline/data/languages/ja/validation/spoken.txt
    - pipeline/data/languages/ja/validation/typed.txt
    - pipeline/data/languages/nl/test/spoken.txt
    - pipeline/data/languages/nl/test/typed.txt
    - pipeline/data/languages/nl/train/at_work.txt
    - pipeline/data/languages/nl/train/spoken.txt
    - pipeline/data/languages/nl/train/typed.txt
    - pipeline/data/languages/nl/validation/spoken.txt
    - pipeline/data/languages/nl/validation/typed.txt
    - pipeline/data/languages/pt/test/spoken.txt
    - pipeline/data/languages/pt/test/typed.txt
    - pipeline/data/languages/pt/train/at_work.txt
    - pipeline/data/languages/pt/train/spoken.txt
    - pipeline/data/languages/pt/train/typed.txt
    - pipeline/data/languages/pt/validation/spoken.txt
    - pipeline/data/languages/pt/validation/typed.txt
    - pipeline/data/languages/zh/test/spoken.txt
    - pipeline/data/languages/zh/test/typed.txt
    - pipeline/data/languages/zh/train/at_work.txt
    - pipeline/data/languages/zh/train/spoken.txt
    - pipeline/data/languages/zh/train/typed.txt
    - pipeline/data/languages/zh/validation/spoken.txt
    - pipeline/data/languages/zh/validation/typed.txt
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
    - build/multilingual/check/download
    params:
    - studies.multilingual.corpus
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
    - corpora.written_de
    - corpora.written_es
    - corpora.written_fr
    - corpora.written_it
    - corpora.written_ja
    - corpora.written_nl
    - corpora.written_pt
    - corpora.written_zh
    - corpora.bcontrast_de
    - corpora.diabla_fr
    - corpora.woz2_de
    - corpora.woz2_it
    - corpora.ami_ja
    - corpora.real_persona_chat
    - corpora.crosswoz
    - corpora.multilingual
    outs:
    - build/multilingual/download:
        cache: false
    - build/multilingual/download.json:
        cache: false
  split:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual split
    deps:
    - build/multilingual/download
    - build/multilingual/check/split
    params:
    - studies.multilingual.corpus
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
    - corpora.written_de
    - corpora.written_es
    - corpora.written_fr
    - corpora.written_it
    - corpora.written_ja
    - corpora.written_nl
    - corpora.written_pt
    - corpora.written_zh
    - corpora.bcontrast_de
    - corpora.diabla_fr
    - corpora.woz2_de
    - corpora.woz2_it
    - corpora.ami_ja
    - corpora.real_persona_chat
    - corpora.crosswoz
    - corpora.multilingual
    - studies.multilingual.split
    outs:
    - build/multilingual/split:
        cache: false
    - build/multilingual/split.json:
        cache: false
  train-tagger-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual train tagger 1
    deps:
    - build/multilingual/split
    - build/multilingual/check/train-tagger-1
    params:
    - studies.multilingual.systems.tagger
    - models.multilingual
    outs:
    - build/multilingual/train/tagger/1:
        cache: false
    - build/multilingual/train/tagger/1.json:
        cache: false
  bundle-multilingual:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual bundle multilingual
    deps:
    - build/multilingual/split
    - build/multilingual/train/tagger/1
    - build/multilingual/check/bundle-multilingual
    params:
    - studies.multilingual.bundles.multilingual
    - studies.multilingual.seeds
    - studies.multilingual.systems.tagger
    - models.multilingual
    outs:
    - build/multilingual/bundle/multilingual:
        cache: false
    - build/multilingual/bundle/multilingual.json:
        cache: false
  segment-multilingual:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual segment multilingual
    deps:
    - build/multilingual/split
    - build/multilingual/bundle/multilingual
    - build/multilingual/check/segment-multilingual
    outs:
    - build/multilingual/segment/multilingual:
        cache: false
    - build/multilingual/segment/multilingual.json:
        cache: false
  probe-multilingual_plain:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual probe multilingual_plain
    deps:
    - build/multilingual/split
    - build/multilingual/bundle/multilingual
    - build/multilingual/check/probe-multilingual_plain
    params:
    - studies.multilingual.probes.multilingual_plain
    - studies.multilingual.seeds
    outs:
    - build/multilingual/probe/multilingual_plain:
        cache: false
    - build/multilingual/probe/multilingual_plain.json:
        cache: false
  transfer-crosswoz:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer crosswoz
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-crosswoz
    params:
    - studies.multilingual.transfers.crosswoz
    - corpora.crosswoz
    outs:
    - build/multilingual/transfer/crosswoz:
        cache: false
    - build/multilingual/transfer/crosswoz.json:
        cache: false
  transfer-languages:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer languages
    deps:
    - build/multilingual/bundle/multilingual
    - pipeline/data/labels/ami_ja/train.txt
    - pipeline/data/labels/bcontrast/train.txt
    - pipeline/data/labels/bcontrast/validation.txt
    - pipeline/data/labels/crosswoz/test.txt
    - pipeline/data/labels/crosswoz/train.txt
    - pipeline/data/labels/crosswoz/validation.txt
    - pipeline/data/labels/diabla_fr/test.txt
    - pipeline/data/labels/diabla_fr/train.txt
    - pipeline/data/labels/diabla_fr/validation.txt
    - pipeline/data/labels/real_persona_chat/test.txt
    - pipeline/data/labels/real_persona_chat/train.txt
    - pipeline/data/labels/real_persona_chat/validation.txt
    - pipeline/data/labels/woz2/train.txt
    - pipeline/data/languages/de/test/spoken.txt
    - pipeline/data/languages/de/test/typed.txt
    - pipeline/data/languages/de/train/at_work.txt
    - pipeline/data/languages/de/train/spoken.txt
    - pipeline/data/languages/de/train/typed.txt
    - pipeline/data/languages/de/validation/spoken.txt
    - pipeline/data/languages/de/validation/typed.txt
    - pipeline/data/languages/es/test/spoken.txt
    - pipeline/data/languages/es/test/typed.txt
    - pipeline/data/languages/es/train/at_work.txt
    - pipeline/data/languages/es/train/spoken.txt
    - pipeline/data/languages/es/train/typed.txt
    - pipeline/data/languages/es/validation/spoken.txt
    - pipeline/data/languages/es/validation/typed.txt
    - pipeline/data/languages/fr/test/spoken.txt
    - pipeline/data/languages/fr/test/typed.txt
    - pipeline/data/languages/fr/train/at_work.txt
    - pipeline/data/languages/fr/train/spoken.txt
    - pipeline/data/languages/fr/train/typed.txt
    - pipeline/data/languages/fr/validation/spoken.txt
    - pipeline/data/languages/fr/validation/typed.txt
    - pipeline/data/languages/it/test/spoken.txt
    - pipeline/data/languages/it/test/typed.txt
    - pipeline/data/languages/it/train/at_work.txt
    - pipeline/data/languages/it/train/spoken.txt
    - pipeline/data/languages/it/train/typed.txt
    - pipeline/data/languages/it/validation/spoken.txt
    - pipeline/data/languages/it/validation/typed.txt
    - pipeline/data/languages/ja/test/spoken.txt
    - pipeline/data/languages/ja/test/typed.txt
    - pipeline/data/languages/ja/train/at_work.txt
    - pipeline/data/languages/ja/train/spoken.txt
    - pipeline/data/languages/ja/train/typed.txt
    - pipeline/data/languages/ja/validation/spoken.txt
    - pipeline/data/languages/ja/validation/typed.txt
    - pipeline/data/languages/nl/test/spoken.txt
    - pipeline/data/languages/nl/test/typed.txt
    - pipeline/data/languages/nl/train/at_work.txt
    - pipeline/data/languages/nl/train/spoken.txt
    - pipeline/data/languages/nl/train/typed.txt
    - pipeline/data/languages/nl/validation/spoken.txt
    - pipeline/data/languages/nl/validation/typed.txt
    - pipeline/data/languages/pt/test/spoken.txt
    - pipeline/data/languages/pt/test/typed.txt
    - pipeline/data/languages/pt/train/at_work.txt
    - pipeline/data/languages/pt/train/spoken.txt
    - pipeline/data/languages/pt/train/typed.txt
    - pipeline/data/languages/pt/validation/spoken.txt
    - pipeline/data/languages/pt/validation/typed.txt
    - pipeline/data/languages/zh/test/spoken.txt
    - pipeline/data/languages/zh/test/typed.txt
    - pipeline/data/languages/zh/train/at_work.txt
    - pipeline/data/languages/zh/train/spoken.txt
    - pipeline/data/languages/zh/train/typed.txt
    - pipeline/data/languages/zh/validation/spoken.txt
    - pipeline/data/languages/zh/validation/typed.txt
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-languages
    params:
    - studies.multilingual.transfers.languages
    - corpora.written_de
    - corpora.written_es
    - corpora.written_fr
    - corpora.written_it
    - corpora.written_ja
    - corpora.written_nl
    - corpora.written_pt
    - corpora.written_zh
    - corpora.bcontrast_de
    - corpora.diabla_fr
    - corpora.woz2_de
    - corpora.woz2_it
    - corpora.ami_ja
    - corpora.real_persona_chat
    - corpora.crosswoz
    - corpora.languages
    outs:
    - build/multilingual/transfer/languages:
        cache: false
    - build/multilingual/transfer/languages.json:
        cache: false
  transfer-bcontrast:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer bcontrast
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-bcontrast
    params:
    - studies.multilingual.transfers.bcontrast
    - corpora.bcontrast
    outs:
    - build/multilingual/transfer/bcontrast:
        cache: false
    - build/multilingual/transfer/bcontrast.json:
        cache: false
  transfer-bcontrast_de:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer bcontrast_de
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-bcontrast_de
    params:
    - studies.multilingual.transfers.bcontrast_de
    - corpora.bcontrast_de
    outs:
    - build/multilingual/transfer/bcontrast_de:
        cache: false
    - build/multilingual/transfer/bcontrast_de.json:
        cache: false
  transfer-diabla:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer diabla
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-diabla
    params:
    - studies.multilingual.transfers.diabla
    - corpora.diabla
    outs:
    - build/multilingual/transfer/diabla:
        cache: false
    - build/multilingual/transfer/diabla.json:
        cache: false
  transfer-diabla_fr:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer diabla_fr
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-diabla_fr
    params:
    - studies.multilingual.transfers.diabla_fr
    - corpora.diabla_fr
    outs:
    - build/multilingual/transfer/diabla_fr:
        cache: false
    - build/multilingual/transfer/diabla_fr.json:
        cache: false
  transfer-woz2:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer woz2
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-woz2
    params:
    - studies.multilingual.transfers.woz2
    - corpora.woz2
    outs:
    - build/multilingual/transfer/woz2:
        cache: false
    - build/multilingual/transfer/woz2.json:
        cache: false
  transfer-woz2_de:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer woz2_de
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-woz2_de
    params:
    - studies.multilingual.transfers.woz2_de
    - corpora.woz2_de
    outs:
    - build/multilingual/transfer/woz2_de:
        cache: false
    - build/multilingual/transfer/woz2_de.json:
        cache: false
  transfer-woz2_it:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer woz2_it
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-woz2_it
    params:
    - studies.multilingual.transfers.woz2_it
    - corpora.woz2_it
    outs:
    - build/multilingual/transfer/woz2_it:
        cache: false
    - build/multilingual/transfer/woz2_it.json:
        cache: false
  transfer-ami_en:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer ami_en
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-ami_en
    params:
    - studies.multilingual.transfers.ami_en
    - corpora.ami_en
    outs:
    - build/multilingual/transfer/ami_en:
        cache: false
    - build/multilingual/transfer/ami_en.json:
        cache: false
  transfer-ami_ja:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer ami_ja
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-ami_ja
    params:
    - studies.multilingual.transfers.ami_ja
    - corpora.ami_ja
    outs:
    - build/multilingual/transfer/ami_ja:
        cache: false
    - build/multilingual/transfer/ami_ja.json:
        cache: false
  transfer-kept_out:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer kept_out
    deps:
    - build/multilingual/bundle/multilingual
    - pipeline/data/labels/irc_new_domains/test.txt
    - pipeline/data/labels/primock57/test.txt
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-kept_out
    params:
    - studies.multilingual.transfers.kept_out
    - corpora.irc_new_domains
    - corpora.primock57
    - corpora.kept_out
    outs:
    - build/multilingual/transfer/kept_out:
        cache: false
    - build/multilingual/transfer/kept_out.json:
        cache: false
  transfer-ami:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer ami
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-ami
    params:
    - studies.multilingual.transfers.ami
    - corpora.ami
    outs:
    - build/multilingual/transfer/ami:
        cache: false
    - build/multilingual/transfer/ami.json:
        cache: false
  transfer-mrda_full:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer mrda_full
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-mrda_full
    params:
    - studies.multilingual.transfers.mrda_full
    - corpora.mrda_full
    outs:
    - build/multilingual/transfer/mrda_full:
        cache: false
    - build/multilingual/transfer/mrda_full.json:
        cache: false
  transfer-sgd:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer sgd
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-sgd
    params:
    - studies.multilingual.transfers.sgd
    - corpora.sgd
    outs:
    - build/multilingual/transfer/sgd:
        cache: false
    - build/multilingual/transfer/sgd.json:
        cache: false
  transfer-multidogo:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer multidogo
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-multidogo
    params:
    - studies.multilingual.transfers.multidogo
    - corpora.multidogo
    outs:
    - build/multilingual/transfer/multidogo:
        cache: false
    - build/multilingual/transfer/multidogo.json:
        cache: false
  transfer-circa:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer circa
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-circa
    params:
    - studies.multilingual.transfers.circa
    - corpora.circa
    outs:
    - build/multilingual/transfer/circa:
        cache: false
    - build/multilingual/transfer/circa.json:
        cache: false
  transfer-molweni:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer molweni
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-molweni
    params:
    - studies.multilingual.transfers.molweni
    - corpora.molweni
    outs:
    - build/multilingual/transfer/molweni:
        cache: false
    - build/multilingual/transfer/molweni.json:
        cache: false
  transfer-swda:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer swda
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-swda
    params:
    - studies.multilingual.transfers.swda
    - corpora.swda
    outs:
    - build/multilingual/transfer/swda:
        cache: false
    - build/multilingual/transfer/swda.json:
        cache: false
  transfer-msdc:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer msdc
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-msdc
    params:
    - studies.multilingual.transfers.msdc
    - corpora.msdc
    outs:
    - build/multilingual/transfer/msdc:
        cache: false
    - build/multilingual/transfer/msdc.json:
        cache: false
  transfer-scout:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual transfer scout
    deps:
    - build/multilingual/bundle/multilingual
    - src/dialact/pretrained/general/bundle.json
    - build/multilingual/check/transfer-scout
    params:
    - studies.multilingual.transfers.scout
    - corpora.scout
    outs:
    - build/multilingual/transfer/scout:
        cache: false
    - build/multilingual/transfer/scout.json:
        cache: false
  stretches-multilingual:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual stretches multilingual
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
    - pipeline/data/languages/de/test/spoken.txt
    - pipeline/data/languages/de/test/typed.txt
    - pipeline/data/languages/de/train/at_work.txt
    - pipeline/data/languages/de/train/spoken.txt
    - pipeline/data/languages/de/train/typed.txt
    - pipeline/data/languages/de/validation/spoken.txt
    - pipeline/data/languages/de/validation/typed.txt
    - pipeline/data/languages/es/test/spoken.txt
    - pipeline/data/languages/es/test/typed.txt
    - pipeline/data/languages/es/train/at_work.txt
    - pipeline/data/languages/es/train/spoken.txt
    - pipeline/data/languages/es/train/typed.txt
    - pipeline/data/languages/es/validation/spoken.txt
    - pipeline/data/languages/es/validation/typed.txt
    - pipeline/data/languages/findings/test/crosswoz.txt
    - pipeline/data/languages/findings/test/diabla_fr.txt
    - pipeline/data/languages/findings/test/real_persona_chat.txt
    - pipeline/data/languages/findings/test/written_de.txt
    - pipeline/data/languages/findings/test/written_es.txt
    - pipeline/data/languages/findings/test/written_fr.txt
    - pipeline/data/languages/findings/test/written_it.txt
    - pipeline/data/languages/findings/test/written_ja.txt
    - pipeline/data/languages/findings/test/written_nl.txt
    - pipeline/data/languages/findings/test/written_pt.txt
    - pipeline/data/languages/findings/test/written_zh.txt
    - pipeline/data/languages/findings/train/ami_ja.txt
    - pipeline/data/languages/findings/train/crosswoz.txt
    - pipeline/data/languages/findings/train/diabla_fr.txt
    - pipeline/data/languages/findings/train/real_persona_chat.txt
    - pipeline/data/languages/findings/train/woz2.txt
    - pipeline/data/languages/findings/train/written_de.txt
    - pipeline/data/languages/findings/train/written_es.txt
    - pipeline/data/languages/findings/train/written_fr.txt
    - pipeline/data/languages/findings/train/written_it.txt
    - pipeline/data/languages/findings/train/written_ja.txt
    - pipeline/data/languages/findings/train/written_nl.txt
    - pipeline/data/languages/findings/train/written_pt.txt
    - pipeline/data/languages/findings/train/written_zh.txt
    - pipeline/data/languages/findings/validation/crosswoz.txt
    - pipeline/data/languages/findings/validation/diabla_fr.txt
    - pipeline/data/languages/findings/validation/real_persona_chat.txt
    - pipeline/data/languages/findings/validation/written_de.txt
    - pipeline/data/languages/findings/validation/written_es.txt
    - pipeline/data/languages/findings/validation/written_fr.txt
    - pipeline/data/languages/findings/validation/written_it.txt
    - pipeline/data/languages/findings/validation/written_ja.txt
    - pipeline/data/languages/findings/validation/written_nl.txt
    - pipeline/data/languages/findings/validation/written_pt.txt
    - pipeline/data/languages/findings/validation/written_zh.txt
    - pipeline/data/languages/fr/test/spoken.txt
    - pipeline/data/languages/fr/test/typed.txt
    - pipeline/data/languages/fr/train/at_work.txt
    - pipeline/data/languages/fr/train/spoken.txt
    - pipeline/data/languages/fr/train/typed.txt
    - pipeline/data/languages/fr/validation/spoken.txt
    - pipeline/data/languages/fr/validation/typed.txt
    - pipeline/data/languages/it/test/spoken.txt
    - pipeline/data/languages/it/test/typed.txt
    - pipeline/data/languages/it/train/at_work.txt
    - pipeline/data/languages/it/train/spoken.txt
    - pipeline/data/languages/it/train/typed.txt
    - pipeline/data/languages/it/validation/spoken.txt
    - pipeline/data/languages/it/validation/typed.txt
    - pipeline/data/languages/ja/test/spoken.txt
    - pipeline/data/languages/ja/test/typed.txt
    - pipeline/data/languages/ja/train/at_work.txt
    - pipeline/data/languages/ja/train/spoken.txt
    - pipeline/data/languages/ja/train/typed.txt
    - pipeline/data/languages/ja/validation/spoken.txt
    - pipeline/data/languages/ja/validation/typed.txt
    - pipeline/data/languages/nl/test/spoken.txt
    - pipeline/data/languages/nl/test/typed.txt
    - pipeline/data/languages/nl/train/at_work.txt
    - pipeline/data/languages/nl/train/spoken.txt
    - pipeline/data/languages/nl/train/typed.txt
    - pipeline/data/languages/nl/validation/spoken.txt
    - pipeline/data/languages/nl/validation/typed.txt
    - pipeline/data/languages/pt/test/spoken.txt
    - pipeline/data/languages/pt/test/typed.txt
    - pipeline/data/languages/pt/train/at_work.txt
    - pipeline/data/languages/pt/train/spoken.txt
    - pipeline/data/languages/pt/train/typed.txt
    - pipeline/data/languages/pt/validation/spoken.txt
    - pipeline/data/languages/pt/validation/typed.txt
    - pipeline/data/languages/zh/test/spoken.txt
    - pipeline/data/languages/zh/test/typed.txt
    - pipeline/data/languages/zh/train/at_work.txt
    - pipeline/data/languages/zh/train/spoken.txt
    - pipeline/data/languages/zh/train/typed.txt
    - pipeline/data/languages/zh/validation/spoken.txt
    - pipeline/data/languages/zh/validation/typed.txt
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
    - pipeline/data/written_for_judge/train/pairs.txt
    - pipeline/data/written_for_judge/train/plain.txt
    - pipeline/data/written_for_judge/train/promises.txt
    - pipeline/data/written_for_judge/train/service.txt
    - pipeline/data/written_for_judge/train/spoken.txt
    - build/multilingual/check/stretches-multilingual
    params:
    - studies.multilingual.judges.multilingual.talk
    - corpora.ami
    - corpora.bcontrast
    - corpora.bcontrast_de
    - corpora.casino
    - corpora.delidata
    - corpora.irc
    - corpora.irc_new_domains
    - corpora.mrda_pairs
    - corpora.msdc
    - corpora.persuasion
    - corpora.primock57
    - corpora.scout
    - corpora.star
    - corpora.topical_chat
    - corpora.written
    - corpora.written_for_judge
    - corpora.diabla_fr
    - corpora.woz2
    - corpora.woz2_it
    - corpora.ami_ja
    - corpora.real_persona_chat
    - corpora.crosswoz
    - corpora.written_de
    - corpora.written_es
    - corpora.written_fr
    - corpora.written_it
    - corpora.written_ja
    - corpora.written_nl
    - corpora.written_pt
    - corpora.written_zh
    outs:
    - build/multilingual/stretches/multilingual:
        cache: false
    - build/multilingual/stretches/multilingual.json:
        cache: false
  judge-multilingual:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual judge multilingual
    deps:
    - build/multilingual/stretches/multilingual
    - build/multilingual/bundle/multilingual
    - build/multilingual/check/judge-multilingual
    params:
    - studies.multilingual.judges.multilingual.trainer
    outs:
    - build/multilingual/judge/multilingual:
        cache: false
    - build/multilingual/judge/multilingual.json:
        cache: false
  measure-multilingual:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual measure multilingual
    deps:
    - build/multilingual/stretches/multilingual
    - build/multilingual/judge/multilingual
    - build/multilingual/check/measure-multilingual
    outs:
    - build/multilingual/measure/multilingual:
        cache: false
    - build/multilingual/measure/multilingual.json:
        cache: false
  report:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual report
    deps:
    - build/multilingual/download
    - build/multilingual/split
    - build/multilingual/train/tagger/1
    - build/multilingual/bundle/multilingual
    - build/multilingual/segment/multilingual
    - build/multilingual/probe/multilingual_plain
    - build/multilingual/transfer/crosswoz
    - build/multilingual/transfer/languages
    - build/multilingual/transfer/bcontrast
    - build/multilingual/transfer/bcontrast_de
    - build/multilingual/transfer/diabla
    - build/multilingual/transfer/diabla_fr
    - build/multilingual/transfer/woz2
    - build/multilingual/transfer/woz2_de
    - build/multilingual/transfer/woz2_it
    - build/multilingual/transfer/ami_en
    - build/multilingual/transfer/ami_ja
    - build/multilingual/transfer/kept_out
    - build/multilingual/transfer/ami
    - build/multilingual/transfer/mrda_full
    - build/multilingual/transfer/sgd
    - build/multilingual/transfer/multidogo
    - build/multilingual/transfer/circa
    - build/multilingual/transfer/molweni
    - build/multilingual/transfer/swda
    - build/multilingual/transfer/msdc
    - build/multilingual/transfer/scout
    - build/multilingual/stretches/multilingual
    - build/multilingual/judge/multilingual
    - build/multilingual/measure/multilingual
    - build/multilingual/download.json
    - build/multilingual/split.json
    - build/multilingual/train/tagger/1.json
    - build/multilingual/bundle/multilingual.json
    - build/multilingual/segment/multilingual.json
    - build/multilingual/probe/multilingual_plain.json
    - build/multilingual/transfer/crosswoz.json
    - build/multilingual/transfer/languages.json
    - build/multilingual/transfer/bcontrast.json
    - build/multilingual/transfer/bcontrast_de.json
    - build/multilingual/transfer/diabla.json
    - build/multilingual/transfer/diabla_fr.json
    - build/multilingual/transfer/woz2.json
    - build/multilingual/transfer/woz2_de.json
    - build/multilingual/transfer/woz2_it.json
    - build/multilingual/transfer/ami_en.json
    - build/multilingual/transfer/ami_ja.json
    - build/multilingual/transfer/kept_out.json
    - build/multilingual/transfer/ami.json
    - build/multilingual/transfer/mrda_full.json
    - build/multilingual/transfer/sgd.json
    - build/multilingual/transfer/multidogo.json
    - build/multilingual/transfer/circa.json
    - build/multilingual/transfer/molweni.json
    - build/multilingual/transfer/swda.json
    - build/multilingual/transfer/msdc.json
    - build/multilingual/transfer/scout.json
    - build/multilingual/stretches/multilingual.json
    - build/multilingual/judge/multilingual.json
    - build/multilingual/measure/multilingual.json
    - build/multilingual/check/report
    params:
    - studies.multilingual
    outs:
    - reports/multilingual:
        cache: false
    - build/multilingual/report.json:
        cache: false
  track:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual track
    deps:
    - build/multilingual/download
    - build/multilingual/split
    - build/multilingual/train/tagger/1
    - build/multilingual/bundle/multilingual
    - build/multilingual/segment/multilingual
    - build/multilingual/probe/multilingual_plain
    - build/multilingual/transfer/crosswoz
    - build/multilingual/transfer/languages
    - build/multilingual/transfer/bcontrast
    - build/multilingual/transfer/bcontrast_de
    - build/multilingual/transfer/diabla
    - build/multilingual/transfer/diabla_fr
    - build/multilingual/transfer/woz2
    - build/multilingual/transfer/woz2_de
    - build/multilingual/transfer/woz2_it
    - build/multilingual/transfer/ami_en
    - build/multilingual/transfer/ami_ja
    - build/multilingual/transfer/kept_out
    - build/multilingual/transfer/ami
    - build/multilingual/transfer/mrda_full
    - build/multilingual/transfer/sgd
    - build/multilingual/transfer/multidogo
    - build/multilingual/transfer/circa
    - build/multilingual/transfer/molweni
    - build/multilingual/transfer/swda
    - build/multilingual/transfer/msdc
    - build/multilingual/transfer/scout
    - build/multilingual/stretches/multilingual
    - build/multilingual/judge/multilingual
    - build/multilingual/measure/multilingual
    - build/multilingual/download.json
    - build/multilingual/split.json
    - build/multilingual/train/tagger/1.json
    - build/multilingual/bundle/multilingual.json
    - build/multilingual/segment/multilingual.json
    - build/multilingual/probe/multilingual_plain.json
    - build/multilingual/transfer/crosswoz.json
    - build/multilingual/transfer/languages.json
    - build/multilingual/transfer/bcontrast.json
    - build/multilingual/transfer/bcontrast_de.json
    - build/multilingual/transfer/diabla.json
    - build/multilingual/transfer/diabla_fr.json
    - build/multilingual/transfer/woz2.json
    - build/multilingual/transfer/woz2_de.json
    - build/multilingual/transfer/woz2_it.json
    - build/multilingual/transfer/ami_en.json
    - build/multilingual/transfer/ami_ja.json
    - build/multilingual/transfer/kept_out.json
    - build/multilingual/transfer/ami.json
    - build/multilingual/transfer/mrda_full.json
    - build/multilingual/transfer/sgd.json
    - build/multilingual/transfer/multidogo.json
    - build/multilingual/transfer/circa.json
    - build/multilingual/transfer/molweni.json
    - build/multilingual/transfer/swda.json
    - build/multilingual/transfer/msdc.json
    - build/multilingual/transfer/scout.json
    - build/multilingual/stretches/multilingual.json
    - build/multilingual/judge/multilingual.json
    - build/multilingual/measure/multilingual.json
    - build/multilingual/check/track
    params:
    - studies.multilingual
    outs:
    - build/multilingual/track:
        cache: false
    - build/multilingual/track.json:
        cache: false
  register-multilingual:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch multilingual register multilingual
    deps:
    - build/multilingual/bundle/multilingual
    - build/multilingual/check/register-multilingual
    outs:
    - build/multilingual/register/multilingual:
        cache: false
    - build/multilingual/register/multilingual.json:
        cache: false
