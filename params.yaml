# Everything that an experiment depends on. docs/reference/parameters.md explains each key.
# A study names its corpus, models and features, which follow below. A block with a `class` is read by that class.

studies:
  # Bothe et al. (2018), with resources small enough to train here. `make` and a bare `dvc repro` run it.
  paper:
    corpus: swda
    split: {validation: 0.15, seed: 0}
    seeds: [1, 2, 3]
    systems:  # nc: no context, wc: with context
      nc_char: {model: baseline, features: [char]}
      nc_word: {model: baseline, features: [word]}
      nc_concat: {model: baseline, features: [char, word]}
      wc_char: {model: birnn, features: [char]}
      wc_word: {model: birnn, features: [word]}
      wc_concat: {model: birnn, features: [char, word]}
      flagless_concat: {model: birnn, features: [char, word], with: {network: {speaker_flag: false}}}
    ensembles:
      nc_avg2: [nc_char, nc_word]
      nc_avg3: [nc_char, nc_word, nc_concat]
      wc_avg2: [wc_char, wc_word]
      wc_avg3: [wc_char, wc_word, wc_concat]
    occlusions: [wc_concat]
    report:
      class: pipeline.reporting.paper:PaperReport
      without_speaker_flag: flagless_concat

  # The search that chose those settings, on the same validation split.
  paper_sweep:
    cache: false
    corpus: swda
    split: {validation: 0.15, seed: 0}
    seeds: [1]
    tuning_share: 1
    systems:
      units_128: {model: birnn_tried, features: [char_128]}
      units_256: {model: birnn_tried, features: [char_256]}
      units_512: {model: birnn_tried, features: [char_512]}
      longer: {model: birnn_tried, features: [char_longer]}
      other_text: {model: birnn_tried, features: [char_other_text]}
      cell_state: {model: birnn_tried, features: [char_cell]}
      last_state: {model: birnn_tried, features: [char_last]}
      concat: {model: birnn_tried, features: [char_512, word]}
      wider: {model: birnn_tried, features: [char_512, word], with: {network: {units: 128, projection: 600}}}
      tuned:
        model: birnn_tried
        features: [char_512, word]
        sweep: {grid: {schedule.epochs: [10, 25], network.dropout: [0.15, 0.3, 0.45]}}
    report:
      class: pipeline.reporting.paper_sweep:PaperSweepReport
      changes:
        An mLSTM of 256 units, not 128: [units_256, units_128]
        An mLSTM of 512 units, not 256: [units_512, units_256]
        The mLSTM trains three times as long: [longer, units_256]
        The mLSTM also reads two meeting corpora, in the same steps: [other_text, units_256]
        The mean cell state, not the mean hidden state: [cell_state, units_256]
        The last hidden state, not the mean: [last_state, units_256]
        Word features beside the characters': [concat, units_512]
        A BiRNN twice as wide: [wider, concat]
        The best epochs and dropout under Tuning: [tuned, concat]

  # `paper`, with the paper's own resources, settings and ten seeds.
  paper_exact:
    corpus: swda
    split: {validation: 0.15, seed: 0}
    seeds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    systems:
      nc_char: {model: exact_baseline, features: [openai_char]}
      nc_word: {model: exact_baseline, features: [numberbatch_word]}
      nc_concat: {model: exact_baseline, features: [openai_char, numberbatch_word]}
      wc_char: {model: exact_birnn, features: [openai_char]}
      wc_word: {model: exact_birnn, features: [numberbatch_word]}
      wc_concat: {model: exact_birnn, features: [openai_char, numberbatch_word]}
    ensembles:
      nc_avg2: [nc_char, nc_word]
      nc_avg3: [nc_char, nc_word, nc_concat]
      wc_avg2: [wc_char, wc_word]
      wc_avg3: [wc_char, wc_word, wc_concat]
    occlusions: [wc_concat]
    report:
      class: pipeline.reporting.paper:PaperReport

  # Beyond the paper, on SwDA alone. It makes the model `switchboard`.
  frontier:
    # A bare `dvc pull` would fail on this study wherever it has not been run.
    cache: false
    corpus: swda
    split: {validation: 0.05, unseen: 0.03, seed: 0}
    seeds: [1]
    systems:
      finetuned: {model: finetuned}
      roberta: {model: roberta}
      student: {model: student, teacher: roberta}
      # Half the paper study's training, since there are seven of them.
      wc_encoder: {model: birnn, features: [distilroberta], with: {network: {dropout: 0.1}, schedule: {epochs: 5}}}
      wc_word: {model: birnn, features: [word], with: {network: {dropout: 0.1}, schedule: {epochs: 5}}}
      wc_concat: {model: birnn, features: [distilroberta, word], with: {network: {dropout: 0.1}, schedule: {epochs: 5}}}
      context_0: {model: birnn, features: [distilroberta], with: {network: {dropout: 0.1, context: 0}, schedule: {epochs: 5}}}
      context_1: {model: birnn, features: [distilroberta], with: {network: {dropout: 0.1, context: 1}, schedule: {epochs: 5}}}
      context_2: {model: birnn, features: [distilroberta], with: {network: {dropout: 0.1, context: 2}, schedule: {epochs: 5}}}
      context_8: {model: birnn, features: [distilroberta], with: {network: {dropout: 0.1, context: 8}, schedule: {epochs: 5}}}
    ensembles:
      wc_avg3: [wc_encoder, wc_word, wc_concat]
    selections:
      best: [roberta, finetuned, student, wc_encoder, wc_word, wc_concat, context_8]
    bundles:
      switchboard:
        system: student
        int8: true
        licence: >-
          CC BY-NC-SA 3.0 (https://creativecommons.org/licenses/by-nc-sa/3.0/), for non-commercial use only.
          Trained on the Switchboard Dialog Act Corpus (Jurafsky, Shriberg and Biasca, 1997), whose terms it
          inherits, starting from sentence-transformers/all-MiniLM-L6-v2 (Apache-2.0), and distilled from a
          FacebookAI/roberta-base (MIT) that learned from the same.
    probes:
      finetuned_plain: {of: finetuned, view: plain}
      finetuned_asr: {of: finetuned, view: asr}
      switchboard_plain: {of: switchboard, view: plain}
      switchboard_asr: {of: switchboard, view: asr}
      switchboard_tidy: {of: switchboard, view: tidy}
      switchboard_no_speakers: {of: switchboard, view: plain, speakers: none}
      switchboard_many_speakers: {of: switchboard, view: plain, speakers: many}
      switchboard_wer10: {of: switchboard, view: asr, word_error_rate: 0.1}
      switchboard_wer20: {of: switchboard, view: asr, word_error_rate: 0.2}
      switchboard_wer30: {of: switchboard, view: asr, word_error_rate: 0.3}
    occlusions: [wc_encoder]
    report:
      class: pipeline.reporting.frontier:FrontierReport

  # The frontier's fine-tuned encoder, scored as most published work is.
  frontier_43:
    cache: false
    corpus: swda_43
    split: {validation: 0, seed: 0}  # it has its own
    seeds: [1]
    systems:
      rule: {model: rule}
      finetuned: {model: finetuned}
    report:
      class: pipeline.reporting.published:PublishedReport

  # It makes the default model, and scores it on each corpus under `transfers`.
  general:
    cache: false
    corpus: general
    split: {validation: 0, seed: 0}  # it has its own
    seeds: [1]
    systems:
      teacher: {model: general_teacher}
      tagger: {model: general, teacher: teacher}
    bundles:
      general:
        system: tagger
        int8: true
        licence: >-
          CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/): commercial use is allowed; give credit, and
          share a changed model alike. Trained on AMI (Carletta et al., 2005; CC BY 4.0), MRDA (Shriberg et al., 2004;
          CC BY 4.0), SGD (Rastogi et al., 2020; CC BY-SA 4.0), Circa (Louis et al., 2020; CC BY-SA 4.0), MultiDoGO
          (Peskov et al., 2019; CDLA-Permissive-1.0), Molweni (Li et al., 2020; Apache-2.0), STAR (Mosig et al., 2020;
          MIT), BConTrasT (Farajian et al., 2020; CC BY-SA 4.0), CaSiNo (Chawla et al., 2021; CC BY 4.0), DeliData
          (Karadzhov et al., 2023; Apache-2.0), IRC (Kummerfeld et al., 2019; Gouravajhala et al., 2023; CC BY 4.0),
          Persuasion for Good (Wang et al., 2019; Apache-2.0), Topical-Chat (Gopalakrishnan et al., 2019;
          CDLA-Sharing-1.0), MSDC (Thompson et al., 2024; CC0), SCOUT (Lukin et al., 2024; CC0) and model-written
          conversations, starting from sentence-transformers/all-MiniLM-L6-v2 (Apache-2.0), and distilled from a
          FacebookAI/roberta-base (MIT) that learned from the same.
    judges:  # of outcomes and commitments
      general:
        talk:
          labels: [pipeline/data/labels/findings, pipeline/data/labels/further_findings]
          # The rows of each that also teach with no such labels: by their links, and by swapped replies.
          corpora:
            ami: 9000
            bcontrast: 6000
            casino: 2000
            delidata: 2000
            irc: 12000
            irc_new_domains: 0
            molweni: 3000
            mrda_pairs: 6000
            msdc: 4000
            persuasion: 7000
            primock57: 0
            scout: 3000
            star: 10000
            topical_chat: 4000
            written: 10000
            written_for_judge: 9000
            written_at_work: 9000
          kept_out: [primock57, irc_new_domains]
        trainer:
          class: dialact.training.judging.trainer:JudgeTrainer
          layers: 3
          units: 128
          phases:
            - {rows: 200, run_length: 12, swaps: 16, links: 8, schedule: {epochs: 5, learning_rate: 0.0025, weight_decay: 0.05}}
            - rows: 120
              run_length: 64
              swaps: 4
              encoder_rate: 0.0002
              schedule: {epochs: 2, learning_rate: 0.001, weight_decay: 0.05}
    probes:
      general_plain: {of: general, view: plain}
      general_asr: {of: general, view: asr}
      general_wer20: {of: general, view: asr, word_error_rate: 0.2}
    transfers:
      written:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
      ami:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
        finished: true
        model_labels: pipeline/data/labels/agreement/ami.txt
      mrda_full:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
        model_labels: pipeline/data/labels/agreement/mrda_full.txt
      mrda_pairs:
        bundles: [general]
      sgd:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
        most_rows: 6000
        finished: true
      multidogo:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
        most_rows: 6000
        model_labels: pipeline/data/labels/agreement/multidogo.txt
      circa:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
        model_labels: pipeline/data/labels/agreement/circa.txt
      molweni:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
        model_labels: pipeline/data/labels/agreement/molweni.txt
      swda:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
      msdc:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
      scout:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
      kept_out:
        bundles: [general]
        beside: {switchboard: src/dialact/pretrained/switchboard}
    report:
      class: pipeline.reporting.general:GeneralReport

  # It makes the model for talk that is not English.
  multilingual:
    cache: false
    corpus: multilingual
    split: {validation: 0, seed: 0}  # it has its own
    seeds: [1]
    systems:
      tagger: {model: multilingual}
    bundles:
      multilingual:
        system: tagger
        int8: true
        licence: >-
          CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/): commercial use is allowed; give credit, and
          share a changed model alike. Trained on AMI (Carletta et al., 2005; CC BY 4.0), MRDA (Shriberg et al., 2004;
          CC BY 4.0), SGD (Rastogi et al., 2020; CC BY-SA 4.0), Circa (Louis et al., 2020; CC BY-SA 4.0), MultiDoGO
          (Peskov et al., 2019; CDLA-Permissive-1.0), Molweni (Li et al., 2020; Apache-2.0), STAR (Mosig et al., 2020;
          MIT), BConTrasT (Farajian et al., 2020; CC BY-SA 4.0), CaSiNo (Chawla et al., 2021; CC BY 4.0), DeliData
          (Karadzhov et al., 2023; Apache-2.0), IRC (Kummerfeld et al., 2019; Gouravajhala et al., 2023; CC BY 4.0),
          Persuasion for Good (Wang et al., 2019; Apache-2.0), Topical-Chat (Gopalakrishnan et al., 2019;
          CDLA-Sharing-1.0), MSDC (Thompson et al., 2024; CC0), SCOUT (Lukin et al., 2024; CC0), DiaBLa (Bawden et al.,
          2021; CC BY-SA 4.0), WOZ 2.0 (Wen et al., 2017; Mrkšić et al., 2017; Apache-2.0), the AMI Meeting Parallel
          Corpus (Rikters et al., 2020; CC BY-SA 4.0), RealPersonaChat (Yamashita et al., 2023; CC BY-SA 4.0), CrossWOZ
          (Zhu et al., 2020; Apache-2.0) and model-written conversations, starting from
          sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 (Apache-2.0), with word pieces chosen by the
          frequencies of wordfreq (Speer, 2022; CC BY-SA 4.0).
    judges:
      multilingual:
        talk:
          labels: [pipeline/data/labels/findings, pipeline/data/languages/findings]
          corpora:
            ami: 2000
            bcontrast: 1000
            bcontrast_de: 3000
            casino: 500
            delidata: 500
            irc: 3000
            irc_new_domains: 0
            mrda_pairs: 1500
            msdc: 1000
            persuasion: 1500
            primock57: 0
            scout: 500
            star: 2500
            topical_chat: 1000
            written: 1000
            written_for_judge: 1000
            diabla_fr: 2500
            woz2: 0
            woz2_it: 0
            ami_ja: 0
            real_persona_chat: 2000
            crosswoz: 1500
            written_de: 2000
            written_es: 2000
            written_fr: 2000
            written_it: 2000
            written_ja: 2000
            written_nl: 2000
            written_pt: 2000
            written_zh: 2000
          translations: {bcontrast_de: bcontrast, woz2_it: woz2}
          most_labelled: {ami: 8000, bcontrast: 3000, casino: 3000, delidata: 3500, irc: 9000, mrda_pairs: 3000, persuasion: 6000, star: 9000, topical_chat: 3000, written: 5000, written_for_judge: 10000, woz2: 0}
          kept_out: [primock57, irc_new_domains]
        trainer:
          class: dialact.training.judging.trainer:JudgeTrainer
          layers: 12
          shared_layers: 9
          unpunctuated: 0.08
          phases:
            - {rows: 200, run_length: 12, swaps: 16, links: 8, schedule: {epochs: 4, learning_rate: 0.0025, weight_decay: 0.05}}
            - rows: 120
              run_length: 64
              swaps: 3
              encoder_rate: 0.0002
              schedule: {epochs: 1, learning_rate: 0.001, weight_decay: 0.05}
    probes:
      multilingual_plain: {of: multilingual, view: plain}
    transfers:
      languages: {bundles: [multilingual], finished: true}
      crosswoz: {bundles: [multilingual]}
    report:
      class: pipeline.reporting.multilingual:MultilingualReport
      languages:
        Chinese: [written_zh, crosswoz]
        Dutch: [written_nl]
        French: [written_fr, diabla_fr]
        German: [written_de, bcontrast_de]
        Italian: [written_it]
        Japanese: [written_ja, real_persona_chat]
        Portuguese: [written_pt]
        Spanish: [written_es]

  # `multilingual` beside `general`, as the package has them. It stands apart, so that a new `general` trains nothing else.
  languages:
    cache: false
    corpus: swda
    split: {validation: 0.05, unseen: 0.03, seed: 0}
    seeds: [1]
    systems: {rule: {model: rule}}
    transfers:
      bcontrast: &both
        beside: {multilingual: src/dialact/pretrained/multilingual, general: src/dialact/pretrained/general}
      bcontrast_de: *both
      diabla: *both
      diabla_fr: *both
      woz2: &sample {<<: *both, most_rows: 2500}
      woz2_de: *sample
      woz2_it: *sample
      ami_en: {<<: *both, split: validation}
      ami_ja: {<<: *both, split: validation}
      ami: *sample
      mrda_full: *sample
      sgd: *sample
      multidogo: *sample
      circa: *sample
      molweni: *sample
      swda: *both
      msdc: *sample
      scout: *sample
      kept_out: *both
    report:
      class: pipeline.reporting.languages:LanguagesReport
      originals: {diabla_fr: diabla, bcontrast_de: bcontrast, woz2_de: woz2, woz2_it: woz2, ami_ja: ami_en}

  # Meetings, with and without punctuation.
  mrda:
    cache: false
    corpus: mrda
    split: {validation: 0, seed: 0}  # it has its own
    seeds: [1]
    systems:
      finetuned: {model: meetings_finetuned}
      rule: {model: rule}
      rule_asr: {model: rule, with: {view: asr}}
      baseline: {model: baseline, features: [minilm, word]}
      baseline_asr: {model: baseline, features: [minilm_asr, word_asr]}
      birnn: {model: birnn, features: [minilm, word]}
      birnn_asr: {model: birnn, features: [minilm_asr, word_asr]}
      switchboard:
        model: switchboard
        with: &swda_to_mrda
          classes:
            Q: [qy, qw, qy^d, qw^d, qo, qh, qrr, ^g, br, bh]
            B: [b]
            D: ["%", x]
            F: [^h]
          otherwise: S
      switchboard_asr: {model: switchboard, with: {<<: *swda_to_mrda, view: asr}}
    probes:
      finetuned_asr: {of: finetuned, view: asr}
    report:
      class: pipeline.reporting.mrda:MeetingsReport

  # The memory and attention family, each tuned by a sweep.
  attention:
    cache: false
    corpus: swda
    split: {validation: 0.15, seed: 0}
    seeds: [1]
    tuning_share: 0.1
    systems:
      # The two references are `nc_word` and `wc_word` of the paper study.
      baseline: {model: baseline, features: [word]}
      utt_att_birnn: {model: birnn, features: [word]}
      utt_att_birnn_brief:
        model: birnn
        features: [word]
        with: {network: {dropout: 0.1}, schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}}
        sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}
      bow: {model: bow, sweep: {grid: {context_weight: [0, 0.3, 0.6, 0.9, 1.2]}}}
      lsi: {model: lsi, sweep: {grid: {context_weight: [0, 0.3, 0.6, 0.9, 1.2]}}}
      ssi: {model: ssi, sweep: {grid: {schedule.learning_rate: [0.001, 0.003, 0.009, 0.027, 0.081]}}}
      seq2seq: {model: seq2seq, features: [word], sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}}
      rnnsearch: {model: rnnsearch, features: [word], sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}}
      memn2n: {model: memn2n, features: [word], sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}}
      attentive_reader: {model: attentive_reader, sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}}
      impatient_reader: {model: impatient_reader, sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}}
      han: {model: han, sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}}
      ntm: {model: ntm, features: [word], sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}}
      read_process_write: {model: read_process_write, features: [word], sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}}
    pointers:
      pointer: {model: pointer, corpus: mrda_pairs, features: [word], sweep: {grid: {schedule.learning_rate: [0.0003, 0.001, 0.003, 0.009, 0.027]}}}
    report:
      class: pipeline.reporting.attention:AttentionReport

  # `dialact train` on three schemes that it was never taught.
  curves:
    cache: false
    corpus: swda
    split: {validation: 0.05, unseen: 0.03, seed: 0}
    seeds: [1]
    systems: {rule: {model: rule}}  # A study needs one, and this takes seconds.
    measurements:
      persuasion:
        class: pipeline.measuring.curve:LearningCurve
        corpus: persuasion
        codebook: pipeline/data/curves/persuasion.csv
        model: src/dialact/pretrained/general
        labels: [[0, auto], [50, auto], [200, head], [1000, head]]
      deliberation:
        class: pipeline.measuring.curve:LearningCurve
        corpus: delidata
        codebook: pipeline/data/curves/deliberation.csv
        model: src/dialact/pretrained/general
        labels: [[0, auto], [50, auto], [200, head], [1000, head]]
      switchboard:
        class: pipeline.measuring.curve:LearningCurve
        corpus: swda
        codebook: pipeline/data/curves/switchboard.csv
        model: src/dialact/pretrained/general
        labels: [[0, auto], [50, auto], [200, head], [1000, head]]
    report:
      class: pipeline.reporting.curves:CurvesReport
      peers: pipeline/data/curves/peers.csv

  # The other commands and the shipped models. The split is that of `frontier`, so `switchboard` never saw its `unseen` calls.
  measurements:
    cache: false
    corpus: swda
    split: {validation: 0.05, unseen: 0.03, seed: 0}
    seeds: [1]
    systems: {rule: {model: rule}}
    measurements:
      audit: {class: "pipeline.measuring.audit:Audit", corpus: swda, model: src/dialact/pretrained/switchboard, confusions: reports/paper/confusions.csv}
      corrected_shares: {class: "pipeline.measuring.corrected_shares:CorrectedShares", corpus: swda, model: src/dialact/pretrained/switchboard}
      recogniser_general: {class: "pipeline.measuring.recogniser:RecogniserErrors", corpus: written, model: src/dialact/pretrained/general}
      recogniser_switchboard: {class: "pipeline.measuring.recogniser:RecogniserErrors", corpus: swda, model: src/dialact/pretrained/switchboard}
      timing: {class: "pipeline.measuring.timing:Timing", corpus: ami, model: src/dialact/pretrained/general}
    report:
      class: pipeline.reporting.measurements:MeasurementsReport

  # alignDRAW and its two ablations draw who speaks when in a meeting, from its acts.
  drawing:
    cache: false
    corpus: ami
    split: {validation: 0.15, seed: 0}  # AMI's own is used instead
    seeds: [1]
    systems:  # A study has at least one. The report does not read it.
      rule: {model: rule}
    drawings:
      aligndraw: &drawer
        class: dialact.training.drawing:Drawer
        schedule: {epochs: 30, learning_rate: 0.002, weight_decay: 0.05}
      no_alignment: {<<: *drawer, network: {caption: summary}}
      no_caption: {<<: *drawer, network: {caption: none}}
    report:
      class: pipeline.reporting.drawing:DrawingReport

  # Your own table, at data/own.csv.
  own:
    corpus: own
    split: {validation: 0.15, seed: 0}
    seeds: [1]
    # Small batches, for a corpus of thousands of rows.
    systems:
      rule: {model: rule}
      baseline: {model: baseline, features: [minilm], with: {runs_per_batch: 8, schedule: {epochs: 10}}}
      birnn: {model: birnn, features: [minilm], with: {runs_per_batch: 2, schedule: {epochs: 10}}}
      finetuned: {model: own_finetuned}
    bundles:
      tagger:
        system: finetuned
        licence: Those of its corpus, and of sentence-transformers/all-MiniLM-L6-v2 (Apache-2.0).
    report:
      class: pipeline.reporting.summary:SummaryReport

# A system of a study is one of these, with any changes under its `with`.
models:
  # The paper's two networks: without context, and with it.
  baseline:
    class: dialact.training.vector_system:VectorSystem
    network:
      class: dialact.models.baseline:Baseline
      hidden: [300, 100]
      dropout: 0.3
    run_length: 4
    runs_per_batch: 64
    schedule: {epochs: 8, learning_rate: 0.002, weight_decay: 0.05, patience: 5}
  birnn:
    class: dialact.training.vector_system:VectorSystem
    network:
      class: dialact.models.utt_att_birnn:UttAttBiRNN
      context: 4
      units: 64
      cell: lstm  # or elman, gru
      speaker_flag: true
      projection: 300
      dropout: 0.3
    run_length: 16
    runs_per_batch: 16
    schedule: {epochs: 10, learning_rate: 0.0025, weight_decay: 0.2, patience: 5}
  birnn_tried:  # where `paper_sweep` starts from
    class: dialact.training.vector_system:VectorSystem
    network: {class: "dialact.models.utt_att_birnn:UttAttBiRNN", dropout: 0.3}
    run_length: 16
    runs_per_batch: 16
    schedule: {epochs: 10, learning_rate: 0.0025, weight_decay: 0.2, patience: 25}
  # The two networks with the paper's own settings.
  exact_baseline:
    class: dialact.training.vector_system:VectorSystem
    network:
      class: dialact.models.baseline:Baseline
      hidden: [300, 100]
      dropout: 0.0
    run_length: 1
    runs_per_batch: 64
    schedule: {epochs: 50, learning_rate: 0.0001, warmup: 0.0, patience: 5}
  exact_birnn:
    class: dialact.training.vector_system:VectorSystem
    network:
      class: dialact.models.utt_att_birnn:UttAttBiRNN
      context: 4
      units: 64
      cell: lstm
      speaker_flag: false
      projection: null
      dropout: 0.2
    run_length: 8
    runs_per_batch: 8
    schedule: {epochs: 50, learning_rate: 0.0001, warmup: 0.0, patience: 5}

  # Fine-tuned encoders, under a GRU that reads the whole past.
  finetuned:
    class: dialact.training.finetuned:FineTuned
    encoder: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    units: 256
    views: {raw: 0.8, plain: 0.1, asr: 0.1}  # a little of the views that its probes score
    validation_view: raw
    wordless_act: x
    run_length: 32
    runs_per_batch: 6
    head_learning_rate: 0.0015
    schedule: {epochs: 3, learning_rate: 0.00015, weight_decay: 0.05, checks_per_epoch: 2, patience: 6}
  roberta:
    class: dialact.training.finetuned:FineTuned
    encoder: FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b
    frozen_layers: 3
    run_length: 24
    runs_per_batch: 4
    head_learning_rate: 0.001
    schedule: {epochs: 1, learning_rate: 0.00006, warmup: 0.05, weight_decay: 0.05, checks_per_epoch: 4, patience: 4}
  student:  # becomes the model `switchboard`
    class: dialact.training.finetuned:FineTuned
    encoder: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    layers: 5
    languages: [en]
    units: 256
    teacher_weight: 0.6
    teacher_view: raw
    views: {plain: 0.48, asr: 0.32, tidy: 0.14, typed: 0.06}
    speakers: {known: 0.84, none: 0.1, many: 0.06}
    misheard_runs: 0.12
    validation_view: plain
    wordless_act: x
    turns_per_batch: 24
    boundary_weight: 2
    run_length: 32
    runs_per_batch: 6
    head_learning_rate: 0.001
    schedule: {epochs: 3, learning_rate: 0.00025, weight_decay: 0.05, checks_per_epoch: 2, patience: 6}
  meetings_finetuned:
    class: dialact.training.finetuned:FineTuned
    encoder: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    views: {raw: 0.45, asr: 0.55}
    run_length: 32
    runs_per_batch: 4
    schedule: {epochs: 2, learning_rate: 0.00015, weight_decay: 0.05, checks_per_epoch: 1}
  own_finetuned:
    class: dialact.training.finetuned:FineTuned
    encoder: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    turns_per_batch: 6
    run_length: 16
    runs_per_batch: 2
    schedule: {epochs: 5, learning_rate: 0.0001, warmup: 0.1, weight_decay: 0.05}
  general_teacher:  # One epoch, since more of the same rows do not carry over to other talk.
    class: dialact.training.finetuned:FineTuned
    encoder: FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b
    frozen_layers: 3
    mix:
      written: 26000
      ami_labelled: 8000
      mrda_labelled: 4500
      star_labelled: 4500
      bcontrast_labelled: 3000
      casino_labelled: 2000
      delidata_labelled: 4000
      irc_labelled: 5000
      persuasion_labelled: 3800
      topical_chat_labelled: 2000
      molweni_labelled: 1500
      multidogo_labelled: 1500
      sgd_labelled: 900
      ami: 3500
      mrda: 3500
      sgd: 800
      multidogo: 700
      circa: 7000
    views: {plain: 0.85, typed: 0.15}
    addressed_rows: 0.03
    validation_sources: &chooses [msdc, scout, written, ami_labelled, irc_labelled, persuasion_labelled]
    validation_view: plain
    wordless_act: non_speech
    run_length: 16
    runs_per_batch: 4
    head_learning_rate: 0.001
    schedule: {epochs: 1, learning_rate: 0.00007, warmup: 0.06, weight_decay: 0.05}
  general:
    class: dialact.training.finetuned:FineTuned
    encoder: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    layers: 3
    languages: [en]
    heads: {link: 0.5, finished: 0.3}
    teacher_weight: 0.5
    mix:  # rows drawn an epoch
      written: 32000
      ami_labelled: 7000
      mrda_labelled: 4000
      star_labelled: 5500
      bcontrast_labelled: 3000
      casino_labelled: 1600
      delidata_labelled: 3500
      irc_labelled: 3800
      persuasion_labelled: 3300
      topical_chat_labelled: 1600
      molweni_labelled: 1500
      multidogo_labelled: 1500
      sgd_labelled: 900
      ami: 5000
      mrda: 4500
      mrda_pairs: 2800
      sgd: 1700
      multidogo: 1400
      circa: 9000
      molweni: 2200
      molweni_links: 1200
      irc_links: 3500
      star_unlabelled: 2000
      bcontrast_unlabelled: 2500
      casino_unlabelled: 2000
      delidata_unlabelled: 3500
      persuasion_unlabelled: 3500
      topical_chat_unlabelled: 2500
    views: {plain: 0.35, asr: 0.4, typed: 0.13, tidy: 0.12}
    speakers: {known: 0.88, none: 0.07, many: 0.05}
    mixed_view_runs: 0.35
    addressed_rows: 0.25
    swapped_replies: 0.2
    validation_sources: *chooses
    misheard_runs: 0.2
    validation_view: plain
    wordless_act: non_speech
    cuts_per_batch: 8
    turns_per_batch: 6
    run_length: 24
    runs_per_batch: 4
    schedule: {epochs: 4, learning_rate: 0.00025, warmup: 0.04, weight_decay: 0.05, patience: 9}
  multilingual:
    class: dialact.training.finetuned:FineTuned
    encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2@e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    frozen_layers: 6
    languages: [en, de, es, fr, it, ja, nl, pt, zh]
    vocabulary: 44500
    heads: {link: 0.5, finished: 0.3}
    mix:
      written_de: 4300
      written_es: 4300
      written_fr: 4300
      written_it: 4300
      written_ja: 4300
      written_nl: 4300
      written_pt: 4300
      written_zh: 4300
      bcontrast_de: 2000
      diabla_fr: 2000
      woz2_de: 400
      woz2_it: 600
      ami_ja: 1200
      real_persona_chat: 1500
      crosswoz: 1100
      written: 11000
      ami_labelled: 4000
      mrda_labelled: 2300
      star_labelled: 2800
      bcontrast_labelled: 1200
      casino_labelled: 800
      delidata_labelled: 1600
      irc_labelled: 2000
      persuasion_labelled: 1500
      topical_chat_labelled: 800
      molweni_labelled: 1000
      multidogo_labelled: 1000
      sgd_labelled: 400
      ami: 2200
      mrda: 2000
      mrda_pairs: 1000
      sgd: 800
      multidogo: 700
      circa: 3000
      molweni: 900
      molweni_links: 400
      irc_links: 600
    # No `tidy`, whose edits are English ones. Half of the written talk has no punctuation to begin with.
    views: {plain: 0.55, asr: 0.3, typed: 0.15}
    speakers: {known: 0.88, none: 0.07, many: 0.05}
    mixed_view_runs: 0.3
    addressed_rows: 0.1
    swapped_replies: 0.2
    validation_sources: [msdc, ami_labelled, irc_labelled, persuasion_labelled, bcontrast_de, diabla_fr, real_persona_chat, crosswoz, written_es, written_it, written_nl, written_pt]
    misheard_runs: 0.15
    validation_view: plain
    wordless_act: non_speech
    cuts_per_batch: 6
    turns_per_batch: 5
    run_length: 24
    runs_per_batch: 4
    schedule: {epochs: 3, learning_rate: 0.0002, warmup: 0.04, weight_decay: 0.05, patience: 9}

  # No training by gradient.
  rule:
    class: dialact.training.lookup:Lookup
  switchboard:  # as it comes with dialact, for use on another corpus
    class: dialact.training.untrained:MappedBundle
    bundle: src/dialact/pretrained/switchboard

  # The memory and attention family: docs/explanation/attention.md.
  bow:
    class: dialact.training.ranker:Ranker
    similarity: {class: "dialact.models.bow:BagOfWords"}
  lsi:
    class: dialact.training.ranker:Ranker
    similarity: {class: "dialact.models.lsi:LSI", dimension: 200, alpha: 0.1}
  ssi:
    class: dialact.training.ranker:Ranker
    similarity: {class: "dialact.models.ssi:SSI", dimension: 100, variant: low_rank}  # or symmetric, diagonal
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}
  seq2seq:
    class: dialact.training.vector_system:VectorSystem
    network: {class: "dialact.models.seq2seq:Seq2Seq", context: 4, beam: 4, reverse: false}
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}
  rnnsearch:
    class: dialact.training.vector_system:VectorSystem
    network: {class: "dialact.models.rnnsearch:RNNSearch", context: 4, beam: 4}
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}
  memn2n:
    class: dialact.training.vector_system:VectorSystem
    network: {class: "dialact.models.memn2n:MemN2N", context: 4, hops: 3}
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}
  attentive_reader:
    class: dialact.training.word_system:WordSystem
    resource: learned_vectors
    network: {class: "dialact.models.attentive_reader:AttentiveReader", context: 4, projection: 128}
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}
  impatient_reader:
    class: dialact.training.word_system:WordSystem
    resource: learned_vectors
    network: {class: "dialact.models.impatient_reader:ImpatientReader", context: 4, projection: 128}
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}
  han:
    class: dialact.training.word_system:WordSystem
    resource: learned_vectors
    network: {class: "dialact.models.han:HAN", context: 4, projection: 128}
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}
  ntm:
    class: dialact.training.vector_system:VectorSystem
    network: {class: "dialact.models.ntm:NTM", context: 4, slots: 8, width: 32}
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}
  read_process_write:
    class: dialact.training.vector_system:VectorSystem
    network: {class: "dialact.models.read_process_write:ReadProcessWrite", context: 4, steps: 3}
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}
  pointer:
    class: dialact.training.pointing:PointingSystem
    network: {class: "dialact.models.pointer:Pointer", context: 10}
    schedule: {epochs: 4, learning_rate: 0.003, weight_decay: 0.1}

# One vector for each utterance.
features:
  char:
    class: dialact.features.characters:CharacterFeatures
    resource: small_mlstm
    pooling: mean  # or last
    state: hidden  # or cell
  word:
    class: dialact.features.words:WordFeatures
    resource: learned_vectors
  char_128: &char {class: "dialact.features.characters:CharacterFeatures", resource: mlstm_128}
  char_256: {<<: *char, resource: mlstm_256}
  char_512: {<<: *char, resource: mlstm_512}
  char_longer: {<<: *char, resource: mlstm_longer}
  char_other_text: {<<: *char, resource: mlstm_other_text}
  char_cell: {<<: *char, resource: mlstm_256, state: cell}
  char_last: {<<: *char, resource: mlstm_256, pooling: last}
  openai_char:
    class: dialact.features.characters:CharacterFeatures
    resource: openai_mlstm
    pooling: mean
    state: hidden
    threads: 8
  numberbatch_word:
    class: dialact.features.words:WordFeatures
    resource: numberbatch
  distilroberta:
    class: dialact.features.encoder:EncoderFeatures
    encoder: distilbert/distilroberta-base@fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b
    layers: 3  # of 6, at half the cost
  minilm:
    class: dialact.features.encoder:EncoderFeatures
    encoder: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
  minilm_asr:
    class: dialact.features.encoder:EncoderFeatures
    encoder: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    view: asr
  word_asr:
    class: dialact.features.words:WordFeatures
    resource: learned_vectors
    view: asr

# Learned from the training split or fetched, once for each study.
resources:
  small_mlstm:
    class: dialact.training.char_lm:TrainedMLSTM
    units: 512
    embedding: 64
    sample_bytes: 64
    batch_size: 128
    steps_per_epoch: 1600
    schedule: {epochs: 1, learning_rate: 0.008, checks_per_epoch: 4}
    threads: 2
  learned_vectors:
    class: dialact.features.learned_words:LearnedWordVectors
    dimension: 300
    window: 2
    min_count: 2
  mlstm_256: &mlstm
    class: dialact.training.char_lm:TrainedMLSTM
    units: 256
    batch_size: 128
    steps_per_epoch: 1600
    schedule: {epochs: 1, learning_rate: 0.008, checks_per_epoch: 4}
  mlstm_128: {<<: *mlstm, units: 128}
  mlstm_512: {<<: *mlstm, units: 512}
  mlstm_longer: {<<: *mlstm, steps_per_epoch: 4800}
  mlstm_other_text:
    <<: *mlstm
    other_corpora: [{class: "dialact.corpora.mrda:Meetings", labels: basic}, {class: "dialact.corpora.ami:Ami"}]
  openai_mlstm:
    class: dialact.features.openai_mlstm:OpenAIMLSTM
  numberbatch:
    class: dialact.features.word_vector_file:WordVectorFile
    file: numberbatch-en-17.06.txt.gz
    url: https://conceptnet.s3.amazonaws.com/downloads/2017/numberbatch/numberbatch-en-17.06.txt.gz
    sha256: null

corpora:
  swda:
    class: dialact.corpora.swda:Switchboard
  # The same calls as other papers score them: docs/reference/data.md.
  swda_43:
    class: dialact.corpora.swda_protocols:LeeDernoncourt
    continuations: kept
  swda_41:
    class: dialact.corpora.swda_protocols:OtherProtocol
    continuations: merged
  mrda:
    class: dialact.corpora.mrda:Meetings
    labels: basic  # or general, full
  mrda_pairs:
    class: dialact.corpora.mrda_pairs:AdjacencyPairs
  mrda_full:
    class: dialact.corpora.mrda:Meetings
    labels: full
  ami:
    class: dialact.corpora.ami:Ami
  sgd:
    class: dialact.corpora.sgd:SchemaGuided
  multidogo:
    class: dialact.corpora.multidogo:MultiDoGO
  circa:
    class: dialact.corpora.circa:Circa
  molweni:
    class: dialact.corpora.molweni:Molweni
  star:
    class: dialact.corpora.star:Star
  bcontrast:
    class: dialact.corpora.bcontrast:BConTrasT
  casino:
    class: dialact.corpora.casino:Casino
  delidata:
    class: dialact.corpora.delidata:DeliData
  irc:
    class: dialact.corpora.irc:Irc
  irc_new_domains:
    class: dialact.corpora.irc:Irc
    part: new_domains
  msdc:
    class: dialact.corpora.msdc:Msdc
  persuasion:
    class: dialact.corpora.persuasion:Persuasion
  primock57:
    class: dialact.corpora.primock57:PriMock57
  scout:
    class: dialact.corpora.scout:Scout
  topical_chat:
    class: dialact.corpora.topical_chat:TopicalChat
  written:
    class: dialact.corpora.written:Written
    folder: pipeline/data/written
  written_for_judge:  # the tagger has not learned these, so the judge meets its real errors
    class: dialact.corpora.written:Written
    folder: pipeline/data/written_for_judge
  written_at_work: {class: "dialact.corpora.written:Written", folder: pipeline/data/written_at_work}
  written_de: {class: "dialact.corpora.written:Written", folder: pipeline/data/languages/de}
  written_es: {class: "dialact.corpora.written:Written", folder: pipeline/data/languages/es}
  written_fr: {class: "dialact.corpora.written:Written", folder: pipeline/data/languages/fr}
  written_it: {class: "dialact.corpora.written:Written", folder: pipeline/data/languages/it}
  written_ja: {class: "dialact.corpora.written:Written", folder: pipeline/data/languages/ja}
  written_nl: {class: "dialact.corpora.written:Written", folder: pipeline/data/languages/nl}
  written_pt: {class: "dialact.corpora.written:Written", folder: pipeline/data/languages/pt}
  written_zh: {class: "dialact.corpora.written:Written", folder: pipeline/data/languages/zh}
  bcontrast_de: {class: "dialact.corpora.bcontrast:BConTrasT", language: de}
  diabla: {class: "dialact.corpora.diabla:DiaBLa", language: en}
  diabla_fr: {class: "dialact.corpora.diabla:DiaBLa", language: fr}
  woz2: {class: "dialact.corpora.woz2:Woz2", language: en}
  woz2_de: {class: "dialact.corpora.woz2:Woz2", language: de}
  woz2_it: {class: "dialact.corpora.woz2:Woz2", language: it}
  ami_en: {class: "dialact.corpora.ami_ja:AmiJapanese", language: en}
  ami_ja: {class: "dialact.corpora.ami_ja:AmiJapanese", language: ja}
  real_persona_chat: {class: "dialact.corpora.real_persona_chat:RealPersonaChat"}
  crosswoz: {class: "dialact.corpora.crosswoz:CrossWoz"}
  # Each source names a corpus above. `model_labels` replace its own acts, and `held_out` keeps its validation and test rows.
  english:
    class: dialact.corpora.mixture:Mixture
    sources: &english
      written: {corpus: written, held_out: true}
      ami_labelled: {corpus: ami, model_labels: pipeline/data/labels/ami, held_out: true}
      mrda_labelled: {corpus: mrda_full, model_labels: pipeline/data/labels/mrda_full}
      star_labelled: {corpus: star, model_labels: pipeline/data/labels/star, held_out: true}
      molweni_labelled: {corpus: molweni, model_labels: pipeline/data/labels/molweni, held_out: true, utterances: false}
      multidogo_labelled: {corpus: multidogo, model_labels: pipeline/data/labels/multidogo, utterances: false}
      sgd_labelled: {corpus: sgd, model_labels: pipeline/data/labels/sgd}
      bcontrast_labelled: {corpus: bcontrast, model_labels: pipeline/data/labels/bcontrast, held_out: true}
      casino_labelled: {corpus: casino, model_labels: pipeline/data/labels/casino}
      delidata_labelled: {corpus: delidata, model_labels: pipeline/data/labels/delidata, held_out: true}
      irc_labelled: {corpus: irc, model_labels: pipeline/data/labels/irc, held_out: true}
      persuasion_labelled: {corpus: persuasion, model_labels: pipeline/data/labels/persuasion, held_out: true}
      topical_chat_labelled: {corpus: topical_chat, model_labels: pipeline/data/labels/topical_chat}
      ami: {corpus: ami}
      mrda: {corpus: mrda_full}
      mrda_pairs: {corpus: mrda_pairs}
      sgd: {corpus: sgd, utterances: false}
      multidogo: {corpus: multidogo, utterances: false}
      circa: {corpus: circa, utterances: false}
      molweni: {corpus: molweni, utterances: false}
      molweni_links: {corpus: molweni, utterances: false, acts: false}
      irc_links: {corpus: irc, acts: false}
      # Kinds of talk that no epoch draws from. They help to choose the checkpoint.
      msdc: {corpus: msdc, held_out: validation, most_rows: 1}
      scout: {corpus: scout, held_out: validation, most_rows: 1}
  general:  # The same with unlabelled talk, and no more of a large source than a teacher has time to read.
    class: dialact.corpora.mixture:Mixture
    sources:
      <<: *english
      ami: {corpus: ami, most_rows: 16000}
      mrda: {corpus: mrda_full, most_rows: 15000}
      mrda_pairs: {corpus: mrda_pairs, most_rows: 10000}
      sgd: {corpus: sgd, utterances: false, most_rows: 5000}
      multidogo: {corpus: multidogo, utterances: false, most_rows: 6000}
      irc_links: {corpus: irc, acts: false, most_rows: 10000}
      star_unlabelled: {corpus: star, acts: false, most_rows: 6000}
      bcontrast_unlabelled: {corpus: bcontrast, acts: false, most_rows: 7000}
      casino_unlabelled: {corpus: casino, acts: false, most_rows: 4000}
      delidata_unlabelled: {corpus: delidata, acts: false, most_rows: 8000}
      persuasion_unlabelled: {corpus: persuasion, acts: false, most_rows: 8000}
      topical_chat_unlabelled: {corpus: topical_chat, acts: false, most_rows: 6000}
  languages:  # other than English
    class: dialact.corpora.mixture:Mixture
    sources: &languages
      written_de: {corpus: written_de, held_out: true}
      written_es: {corpus: written_es, held_out: true}
      written_fr: {corpus: written_fr, held_out: true}
      written_it: {corpus: written_it, held_out: true}
      written_ja: {corpus: written_ja, held_out: true}
      written_nl: {corpus: written_nl, held_out: true}
      written_pt: {corpus: written_pt, held_out: true}
      written_zh: {corpus: written_zh, held_out: true}
      bcontrast_de: {corpus: bcontrast_de, model_labels: pipeline/data/labels/bcontrast, held_out: true}
      diabla_fr: {corpus: diabla_fr, model_labels: pipeline/data/labels/diabla_fr, held_out: true}
      woz2_de: {corpus: woz2_de, model_labels: pipeline/data/labels/woz2}
      woz2_it: {corpus: woz2_it, model_labels: pipeline/data/labels/woz2}
      ami_ja: {corpus: ami_ja, model_labels: pipeline/data/labels/ami_ja, utterances: false}
      real_persona_chat: {corpus: real_persona_chat, model_labels: pipeline/data/labels/real_persona_chat, held_out: true}
      crosswoz: {corpus: crosswoz, model_labels: pipeline/data/labels/crosswoz, held_out: true}
  multilingual:
    class: dialact.corpora.mixture:Mixture
    sources: {<<: [*english, *languages]}
  kept_out:  # of all training and tuning
    class: dialact.corpora.mixture:Mixture
    sources:
      primock57: {corpus: primock57, model_labels: pipeline/data/labels/primock57, held_out: true}
      irc_new_domains: {corpus: irc_new_domains, model_labels: pipeline/data/labels/irc_new_domains, held_out: true}
  own:  # your own table
    class: dialact.corpora.table:Table
    file: data/own.csv

download:
  # Folders to look in before downloading anything.
  search: [../shared/corpora]
