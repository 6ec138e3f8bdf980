# Generated from params.yaml by `make stages`. Do not edit.
metrics:
- ../../../reports/languages/summary.json
plots: []
stages:
  check:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages check
    deps:
    - params.yaml
    - pipeline/artifacts.py
    - pipeline/cores.py
    - pipeline/job.py
    - pipeline/measuring
    - pipeline/reporting
    - pipeline/stages
    - pipeline/study
    - pipeline/tracking
    - src/dialact
    outs:
    - build/languages/check:
        cache: false
    - build/languages/check.json:
        cache: false
  download:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages download
    deps:
    - build/languages/check/download
    params:
    - studies.languages.corpus
    - corpora.swda
    outs:
    - build/languages/download:
        cache: false
    - build/languages/download.json:
        cache: false
  split:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages split
    deps:
    - build/languages/download
    - build/languages/check/split
    params:
    - studies.languages.corpus
    - corpora.swda
    - studies.languages.split
    outs:
    - build/languages/split:
        cache: false
    - build/languages/split.json:
        cache: false
  train-rule-1:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages train rule 1
    deps:
    - build/languages/split
    - build/languages/check/train-rule-1
    params:
    - studies.languages.systems.rule
    - models.rule
    outs:
    - build/languages/train/rule/1:
        cache: false
    - build/languages/train/rule/1.json:
        cache: false
  transfer-bcontrast:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer bcontrast
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-bcontrast
    params:
    - studies.languages.transfers.bcontrast
    - corpora.bcontrast
    outs:
    - build/languages/transfer/bcontrast:
        cache: false
    - build/languages/transfer/bcontrast.json:
        cache: false
  transfer-bcontrast_de:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer bcontrast_de
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-bcontrast_de
    params:
    - studies.languages.transfers.bcontrast_de
    - corpora.bcontrast_de
    outs:
    - build/languages/transfer/bcontrast_de:
        cache: false
    - build/languages/transfer/bcontrast_de.json:
        cache: false
  transfer-diabla:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer diabla
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-diabla
    params:
    - studies.languages.transfers.diabla
    - corpora.diabla
    outs:
    - build/languages/transfer/diabla:
        cache: false
    - build/languages/transfer/diabla.json:
        cache: false
  transfer-diabla_fr:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer diabla_fr
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-diabla_fr
    params:
    - studies.languages.transfers.diabla_fr
    - corpora.diabla_fr
    outs:
    - build/languages/transfer/diabla_fr:
        cache: false
    - build/languages/transfer/diabla_fr.json:
        cache: false
  transfer-woz2:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer woz2
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-woz2
    params:
    - studies.languages.transfers.woz2
    - corpora.woz2
    outs:
    - build/languages/transfer/woz2:
        cache: false
    - build/languages/transfer/woz2.json:
        cache: false
  transfer-woz2_de:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer woz2_de
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-woz2_de
    params:
    - studies.languages.transfers.woz2_de
    - corpora.woz2_de
    outs:
    - build/languages/transfer/woz2_de:
        cache: false
    - build/languages/transfer/woz2_de.json:
        cache: false
  transfer-woz2_it:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer woz2_it
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-woz2_it
    params:
    - studies.languages.transfers.woz2_it
    - corpora.woz2_it
    outs:
    - build/languages/transfer/woz2_it:
        cache: false
    - build/languages/transfer/woz2_it.json:
        cache: false
  transfer-ami_en:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer ami_en
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-ami_en
    params:
    - studies.languages.transfers.ami_en
    - corpora.ami_en
    outs:
    - build/languages/transfer/ami_en:
        cache: false
    - build/languages/transfer/ami_en.json:
        cache: false
  transfer-ami_ja:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer ami_ja
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-ami_ja
    params:
    - studies.languages.transfers.ami_ja
    - corpora.ami_ja
    outs:
    - build/languages/transfer/ami_ja:
        cache: false
    - build/languages/transfer/ami_ja.json:
        cache: false
  transfer-ami:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer ami
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-ami
    params:
    - studies.languages.transfers.ami
    - corpora.ami
    outs:
    - build/languages/transfer/ami:
        cache: false
    - build/languages/transfer/ami.json:
        cache: false
  transfer-mrda_full:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer mrda_full
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-mrda_full
    params:
    - studies.languages.transfers.mrda_full
    - corpora.mrda_full
    outs:
    - build/languages/transfer/mrda_full:
        cache: false
    - build/languages/transfer/mrda_full.json:
        cache: false
  transfer-sgd:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer sgd
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-sgd
    params:
    - studies.languages.transfers.sgd
    - corpora.sgd
    outs:
    - build/languages/transfer/sgd:
        cache: false
    - build/languages/transfer/sgd.json:
        cache: false
  transfer-multidogo:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer multidogo
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-multidogo
    params:
    - studies.languages.transfers.multidogo
    - corpora.multidogo
    outs:
    - build/languages/transfer/multidogo:
        cache: false
    - build/languages/transfer/multidogo.json:
        cache: false
  transfer-circa:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer circa
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-circa
    params:
    - studies.languages.transfers.circa
    - corpora.circa
    outs:
    - build/languages/transfer/circa:
        cache: false
    - build/languages/transfer/circa.json:
        cache: false
  transfer-molweni:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer molweni
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-molweni
    params:
    - studies.languages.transfers.molweni
    - corpora.molweni
    outs:
    - build/languages/transfer/molweni:
        cache: false
    - build/languages/transfer/molweni.json:
        cache: false
  transfer-swda:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer swda
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-swda
    params:
    - studies.languages.transfers.swda
    - corpora.swda
    outs:
    - build/languages/transfer/swda:
        cache: false
    - build/languages/transfer/swda.json:
        cache: false
  transfer-msdc:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer msdc
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-msdc
    params:
    - studies.languages.transfers.msdc
    - corpora.msdc
    outs:
    - build/languages/transfer/msdc:
        cache: false
    - build/languages/transfer/msdc.json:
        cache: false
  transfer-scout:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer scout
    deps:
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-scout
    params:
    - studies.languages.transfers.scout
    - corpora.scout
    outs:
    - build/languages/transfer/scout:
        cache: false
    - build/languages/transfer/scout.json:
        cache: false
  transfer-kept_out:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages transfer kept_out
    deps:
    - pipeline/data/labels/irc_new_domains/test.txt
    - pipeline/data/labels/primock57/test.txt
    - src/dialact/pretrained/general/context.onnx
    - src/dialact/pretrained/general/encoder.onnx
    - src/dialact/pretrained/general/tokenizer.json
    - src/dialact/pretrained/multilingual/context.onnx
    - src/dialact/pretrained/multilingual/encoder.onnx
    - src/dialact/pretrained/multilingual/tokenizer.json
    - build/languages/check/transfer-kept_out
    params:
    - studies.languages.transfers.kept_out
    - corpora.irc_new_domains
    - corpora.primock57
    - corpora.kept_out
    outs:
    - build/languages/transfer/kept_out:
        cache: false
    - build/languages/transfer/kept_out.json:
        cache: false
  report:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages report
    deps:
    - build/languages/download
    - build/languages/split
    - build/languages/train/rule/1
    - build/languages/transfer/bcontrast
    - build/languages/transfer/bcontrast_de
    - build/languages/transfer/diabla
    - build/languages/transfer/diabla_fr
    - build/languages/transfer/woz2
    - build/languages/transfer/woz2_de
    - build/languages/transfer/woz2_it
    - build/languages/transfer/ami_en
    - build/languages/transfer/ami_ja
    - build/languages/transfer/ami
    - build/languages/transfer/mrda_full
    - build/languages/transfer/sgd
    - build/languages/transfer/multidogo
    - build/languages/transfer/circa
    - build/languages/transfer/molweni
    - build/languages/transfer/swda
    - build/languages/transfer/msdc
    - build/languages/transfer/scout
    - build/languages/transfer/kept_out
    - build/languages/download.json
    - build/languages/split.json
    - build/languages/train/rule/1.json
    - build/languages/transfer/bcontrast.json
    - build/languages/transfer/bcontrast_de.json
    - build/languages/transfer/diabla.json
    - build/languages/transfer/diabla_fr.json
    - build/languages/transfer/woz2.json
    - build/languages/transfer/woz2_de.json
    - build/languages/transfer/woz2_it.json
    - build/languages/transfer/ami_en.json
    - build/languages/transfer/ami_ja.json
    - build/languages/transfer/ami.json
    - build/languages/transfer/mrda_full.json
    - build/languages/transfer/sgd.json
    - build/languages/transfer/multidogo.json
    - build/languages/transfer/circa.json
    - build/languages/transfer/molweni.json
    - build/languages/transfer/swda.json
    - build/languages/transfer/msdc.json
    - build/languages/transfer/scout.json
    - build/languages/transfer/kept_out.json
    - build/languages/check/report
    params:
    - studies.languages
    outs:
    - reports/languages:
        cache: false
    - build/languages/report.json:
        cache: false
  track:
    wdir: ../../..
    cmd: python -m pipeline.engine.launch languages track
    deps:
    - build/languages/download
    - build/languages/split
    - build/languages/train/rule/1
    - build/languages/transfer/bcontrast
    - build/languages/transfer/bcontrast_de
    - build/languages/transfer/diabla
    - build/languages/transfer/diabla_fr
    - build/languages/transfer/woz2
    - build/languages/transfer/woz2_de
    - build/languages/transfer/woz2_it
    - build/languages/transfer/ami_en
    - build/languages/transfer/ami_ja
    - build/languages/transfer/ami
    - build/languages/transfer/mrda_full
    - build/languages/transfer/sgd
    - build/languages/transfer/multidogo
    - build/languages/transfer/circa
    - build/languages/transfer/molweni
    - build/languages/transfer/swda
    - build/languages/transfer/msdc
    - build/languages/transfer/scout
    - build/languages/transfer/kept_out
    - build/languages/download.json
    - build/languages/split.json
    - build/languages/train/rule/1.json
    - build/languages/transfer/bcontrast.json
    - build/languages/transfer/bcontrast_de.json
    - build/languages/transfer/diabla.json
    - build/languages/transfer/diabla_fr.json
    - build/languages/transfer/woz2.json
    - build/languages/transfer/woz2_de.json
    - build/languages/transfer/woz2_it.json
    - build/languages/transfer/ami_en.json
    - build/languages/transfer/ami_ja.json
    - build/languages/transfer/ami.json
    - build/languages/transfer/mrda_full.json
    - build/languages/transfer/sgd.json
    - build/languages/transfer/multidogo.json
    - build/languages/transfer/circa.json
    - build/languages/transfer/molweni.json
    - build/languages/transfer/swda.json
    - build/languages/transfer/msdc.json
    - build/languages/transfer/scout.json
    - build/languages/transfer/kept_out.json
    - build/languages/check/track
    params:
    - studies.languages
    outs:
    - build/languages/track:
        cache: false
    - build/languages/track.json:
        cache: false
