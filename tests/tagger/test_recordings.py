"""Quick tests speak in tones, one pitch for each word, to stand-ins for faster-whisper's two models."""

import itertools
import json
import shutil
import subprocess
import sys
import tracemalloc
import wave
from pathlib import Path
from types import SimpleNamespace

import av
import faster_whisper
import huggingface_hub
import numpy as np
import pytest

import dialact
from dialact.errors import DialactError
from dialact.recordings import fetching, speech
from dialact.recordings.transcriber import DEFAULT_RECOGNISER, Transcriber
from dialact.transcripts.source import Choices, Origin

RATE = 16_000
WORDS = ["Is", "it", "expensive?", "No.", "costs", "ten", "dollars.", "It", "Thanks.", "Mm", "-hmm."]
SPEAKING, BETWEEN = 0.3, 0.1
CALL = [(0, 1, "Is it expensive?"), (1, 3, "No."), (1, 5, "It costs ten dollars."), (0, 9, "Thanks.")]


def pitch(word):
    return 300 + 150 * WORDS.index(word)


def tones(lines, channels=2, rate=RATE):
    """(samples, channels), from each line's channel, start and text."""
    sound = np.zeros((round((max(start for _, start, _ in lines) + 3) * rate), channels), np.float32)
    time = np.arange(round(SPEAKING * rate)) / rate
    for channel, start, text in lines:
        for position, word in enumerate(text.split()):
            first = round((start + position * (SPEAKING + BETWEEN)) * rate)
            sound[first : first + len(time), channel] = 0.5 * np.sin(2 * np.pi * pitch(word) * time)
    return sound


def save(name, sound, rate=RATE):
    samples = np.ascontiguousarray(sound * 2**15, dtype=np.int16)
    Path(name).parent.mkdir(exist_ok=True)
    codec = {".mp3": "mp3", ".m4a": "aac", ".mp4": "aac", ".flac": "flac", ".ogg": "libopus"}.get(Path(name).suffix)
    if codec is None:
        with wave.open(name, "wb") as file:
            file.setparams((sound.shape[1], 2, rate, 0, "NONE", ""))
            file.writeframes(samples.tobytes())
        return name
    with av.open(name, "w") as container:
        layout = "stereo" if sound.shape[1] > 1 else "mono"
        stream = container.add_stream(codec, rate=rate, bit_rate=160_000, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), format="s16", layout=layout)
        frame.sample_rate, frame.pts = rate, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return name


def loud_spans(samples, step):
    loud = np.abs(samples[: len(samples) // step * step]).reshape(-1, step).max(axis=1) > 0.065
    return np.flatnonzero(np.diff(loud, prepend=False, append=False)).reshape(-1, 2) * step


class ToneRecogniser:
    """Stands in for the pipeline. `mishear` changes the words of each window."""

    def __init__(self):
        self.loaded, self.mishear = [], lambda words: words
        self.detect, self.languages, self.prompts = lambda texts: {"en": 1}, set(), []
        self.model, self.supported_languages = self, ["en", "de", "es", "sv", "cy", "ja", "zh"]

    def load(self, path, **options):
        self.loaded.append(path)
        return self

    def detect_language(self, samples):
        return None, None, self.detect([word.word.strip() for word in self.words_in(samples)]).items()

    def transcribe(self, samples, language, task, initial_prompt, **options):
        self.prompts.append(initial_prompt)
        assert task == "transcribe"
        self.languages.add(language)
        return [SimpleNamespace(words=self.mishear(self.words_in(samples)))], None

    def words_in(self, samples):
        assert len(samples) < 30 * RATE
        words = []
        for start, stop in loud_spans(samples, RATE // 100):
            frequency = np.abs(np.fft.rfft(samples[start:stop])).argmax() * RATE / (stop - start)
            text = min(WORDS, key=lambda word: abs(pitch(word) - frequency))
            # As with Whisper, a word begins where the one before it ends.
            begins = words[-1].end if words else 0
            words.append(SimpleNamespace(word=" " * (text[0] != "-") + text, start=begins, end=stop / RATE))
        return words


@pytest.fixture
def recogniser(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    fake, folder = ToneRecogniser(), tmp_path / "cached"
    folder.mkdir()
    for name in ("model.bin", "tokenizer.json", "config.json"):
        (folder / name).touch()

    def download(name, local_files_only=False, revision=None, **options):
        here = [
            ("small", None),
            ("distil-large-v3", None),
            (DEFAULT_RECOGNISER, fetching.REVISIONS[DEFAULT_RECOGNISER]),
        ]
        if not (local_files_only and (name, revision) in here):
            raise ConnectionError
        return folder

    def is_speech(samples):
        return np.abs(samples).reshape(-1, 512).max(axis=1) > 0.065

    monkeypatch.setattr(faster_whisper, "download_model", download)
    monkeypatch.setattr(faster_whisper, "WhisperModel", fake.load)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    monkeypatch.setattr(faster_whisper, "BatchedInferencePipeline", lambda _: fake)
    monkeypatch.setattr(faster_whisper.vad, "get_vad_model", lambda: is_speech)
    return fake


def assert_heard(rows, lines, speakers=True):
    said = [(f"channel {channel + 1}" if speakers else None, text.replace(" -", "-")) for channel, _, text in lines]
    assert [(row["speaker"], row["text"]) for row in rows] == said
    times = [(start, start + len(text.split()) * (SPEAKING + BETWEEN) - BETWEEN) for _, start, text in lines]
    np.testing.assert_allclose([(row["start"], row["end"]) for row in rows], times, atol=0.12)


@pytest.mark.parametrize(
    ("name", "rate"),
    [("c.wav", 8000), ("c.WAV", 44100), ("c.mp3", 22050), *((f"c.{s}", 48000) for s in ("m4a", "flac", "ogg", "mp4"))],
)
def test_each_channel_of_a_call_is_a_speaker(tag, recogniser, name, rate):
    result = tag(save(name, tones(CALL, rate=rate), rate))
    assert_heard(result.rows, CALL)
    assert [row["act_group"] for row in result.rows[:2]] == ["question", "answer"]
    assert (result.status, "warning" in result.err, "Downloading" in result.err) == (0, False, False)


@pytest.mark.parametrize("late", [0, 2])
def test_each_sound_track_is_a_speaker(tag, recogniser, late):
    sound = (tones(CALL) * 2**15).astype(np.int16)
    with av.open("call.mkv", "w") as container:
        streams = [container.add_stream("flac", rate=RATE, layout="mono") for _ in range(2)]
        for track, (first, stop) in enumerate([(0, None), (late * RATE, 8 * RATE)]):
            frame = av.AudioFrame.from_ndarray(sound[None, first:stop, track].copy(), format="s16", layout="mono")
            frame.sample_rate, frame.pts = RATE, first
            container.mux([*streams[track].encode(frame), *streams[track].encode(None)])
    assert_heard(tag("call.mkv").rows, CALL)


def test_more_channels_and_overlaps(tag, recogniser):
    lines = [(0, 1, "Is it expensive?"), (2, 3, "It costs ten dollars."), (3, 3.5, "Mm -hmm."), (0, 9, "Thanks.")]
    assert_heard(tag(save("meeting.wav", tones(lines, channels=4))).rows, lines)


@pytest.mark.parametrize("gains", [[1], [1, 1], [0.3, -1], [0, 1]], ids=["mono", "doubled", "stereo", "one silent"])
def test_with_one_channel_of_speech_speakers_are_not_known(tag, recogniser, gains):
    result = tag(save("call.wav", tones(CALL).sum(axis=1, keepdims=True) * gains))
    assert_heard(result.rows, CALL, speakers=False)
    assert "speakers are not known. To get them" in result.err


@pytest.mark.parametrize("leak, delay", [(0.15, 0), (0.3, 0), (0.5, 0), (0.3, 0.2)])
@pytest.mark.parametrize("lines", [CALL, [(0, 1, "Is it expensive?"), (1, 2.5, "It costs ten dollars.")]])
def test_a_voice_that_leaks_into_the_other_channel_is_heard_once(tag, recogniser, lines, leak, delay):
    sound = tones(lines)
    rows = tag(save("call.wav", sound + leak * np.roll(sound[:, ::-1], round(delay * RATE), axis=0))).rows
    assert [(row["speaker"], row["text"]) for row in rows] == [(f"channel {c + 1}", text) for c, _, text in lines]


def test_ringing_on_both_channels_loses_neither_speaker(tag, recogniser):
    lines = [(channel, start + 30, text) for channel, start, text in CALL]
    sound, time = 0.3 * tones(lines), np.arange(28 * RATE) / RATE
    sound[: len(time)] += (0.9 * np.sin(2 * np.pi * pitch("Mm") * time) * (time % 3 < 2))[:, None]
    recogniser.mishear = lambda words: [word for word in words if word.word != " Mm"]
    assert_heard(tag(save("call.wav", sound)).rows, lines)


def test_an_mp3_may_go_from_mono_to_stereo(tag, recogniser):
    greeting = save("greeting.mp3", tones([(0, 1, "Thanks.")], channels=1))
    Path("call.mp3").write_bytes(Path(greeting).read_bytes() + Path(save("rest.mp3", tones(CALL))).read_bytes())
    result = tag("call.mp3")
    said = [(row["speaker"], row["text"]) for row in result.rows]
    assert "damaged" not in result.err
    assert said == [("channel 1", "Thanks."), *((f"channel {c + 1}", text) for c, _, text in CALL)]


def heard(lines, language=None, name=DEFAULT_RECOGNISER):
    """The transcript, and its warnings as one text."""
    warnings, path = [], Path(save("call.wav", tones(lines)))
    transcript = Transcriber(name, print).read(path, Origin(path.name, Choices(language=language), warnings.append))
    return transcript, "\n".join(warnings)


def talk(channel, text, times, start=0):
    return [(channel, start + 6 * turn + 3 * channel, text) for turn in range(times)]


@pytest.mark.parametrize(
    ("chances", "language", "is_doubted"),
    [
        ({"de": 0.95, "en": 0.05}, "de", False),
        ({"de": 0.6, "en": 0.4}, "de", True),
        ({"cy": 0.6, "en": 0.4}, "en", False),
        ({"sv": 0.99, "de": 0.01}, "sv", False),
    ],
)
def test_speech_is_transcribed_in_its_likeliest_language(recogniser, chances, language, is_doubted):
    asked = []
    recogniser.detect = lambda texts: asked.append(texts) or chances
    transcript, warnings = heard(CALL)
    assert (transcript.language, recogniser.languages) == (language, {language})
    assert ("give --language CODE" in warnings) == is_doubted
    assert [" ".join(texts) for texts in asked] == ["Is it expensive? Thanks. No. It costs ten dollars."]


@pytest.mark.parametrize(
    ("reply", "chances", "languages"),
    [
        ("No.", {"es": 1}, {"de"}),
        ("No. No. No. No.", {"es": 0.6, "de": 0.4}, {"de"}),
        ("No. No. No. No.", {"es": 1}, {"de", "es"}),
    ],
    ids=["says little", "in doubt", "differs"],
)
def test_a_channel_has_a_language_of_its_own_only_if_that_is_sure(recogniser, reply, chances, languages):
    recogniser.detect = lambda texts: chances if "No." in texts else {"de": 1}
    transcript, warnings = heard(talk(0, "It costs ten dollars.", 10) + talk(1, reply, 5))
    differs = len(languages) > 1
    assert (recogniser.languages, transcript.language) == (languages, None if differs else "de")
    assert ("channel 1 in 'de', channel 2 in 'es'" in warnings) == differs


def test_a_greeting_in_another_language_does_not_decide(recogniser, monkeypatch):
    monkeypatch.setattr(speech, "WINDOW", 6 * RATE)
    recogniser.detect = lambda texts: {"en" if "Thanks." in texts else "de": 1}
    lines = talk(0, "Thanks. " * 6, 1) + talk(0, "It costs ten dollars.", 6, start=6)
    assert heard(lines)[0].language == "de"


@pytest.mark.parametrize(
    ("chances", "is_warned"), [({"de": 1}, False), ({"es": 0.6, "de": 0.4}, False), ({"es": 1}, True)]
)
def test_a_stated_language_is_used_with_a_warning_if_it_is_surely_wrong(recogniser, chances, is_warned):
    recogniser.detect = lambda _: chances
    transcript, warnings = heard(CALL, "de")
    assert (transcript.language, recogniser.languages) == ("de", {"de"})
    assert ("sounds like 'es'" in warnings, bool(warnings)) == (is_warned, is_warned)
    with pytest.raises(DialactError, match="the recogniser has no language 'zu'"):
        heard(CALL, "zu")


@pytest.mark.parametrize(("name", "languages"), [("small", ["en"]), ("distil-large-v3", ["en", "de"])])
def test_a_recogniser_that_knows_only_english_says_so(recogniser, name, languages):
    recogniser.supported_languages = languages
    assert "knows only English" in heard(CALL, None, name)[1]
    assert heard(CALL, "en", name)[1] == ""
    with pytest.raises(DialactError, match="knows only English, so it cannot transcribe 'de'"):
        heard(CALL, "de", name)


@pytest.mark.parametrize(("language", "is_prompted"), [("ja", True), ("zh", True), ("de", False)])
def test_a_prompt_that_comes_back_is_not_taken_for_speech(recogniser, language, is_prompted):
    def echo(words):
        return [SimpleNamespace(word=recogniser.prompts[-1], start=0, end=1)] if recogniser.prompts[-1] else words

    recogniser.mishear = echo
    assert [turn.text for turn in heard(CALL, language)[0].turns] == [text for _, _, text in CALL]
    assert any(recogniser.prompts) == is_prompted


@pytest.mark.parametrize(
    ("words", "texts"),
    [
        (["3", "000", "円です。", "はい。", "OK", "です", "か?"], ["3000円です。", "はい。", "OKですか?"]),
        (["好,", " 我", "看看", "是", "3.", "5", "元。"], ["好, 我看看", "是3.5元。"]),
        (["好。", "行。", "谢谢", "Wi", "-", "Fi", "呢？"], ["好。", "行。", "谢谢", "Wi-Fi呢？"]),
        ([" Et", " moi", "-même", " ?", " Oui", " bien", " sûr."], ["Et moi-même?", "Oui bien sûr."]),
    ],
)
def test_words_are_joined_as_their_language_writes_them_and_keep_their_times(recogniser, words, texts):
    recogniser.mishear = lambda its: [
        SimpleNamespace(word=text, start=word.start, end=word.end) for text, word in zip(words, its, strict=True)
    ]
    turns = heard([(0, 1, "Is it expensive?"), (0, 5, "It costs ten dollars.")])[0].turns
    assert [turn.text for turn in turns] == texts
    spans = [(turn.text[span.first : span.stop], span.end) for turn in turns for span in turn.words]
    assert [text for text, _ in spans] == [word.strip() for word in words]
    # A mark that is heard after a pause is put before it.
    ends = [1.3, 1.7, 2.1, 2.1 if words[3] == " ?" else 5.3, 5.7, 6.1, 6.5]
    np.testing.assert_allclose([end for _, end in spans], ends, atol=0.15)


@pytest.mark.parametrize(
    "mishear",
    [
        lambda words: [word for word in words if word.word != " No." or len(words) == 1],
        lambda words: words[:1] * 200 if len(words) > 4 else words,
        lambda words: [] if len(words) > 4 else words,
    ],
    ids=["skips a reply", "loops", "gives up"],
)
def test_a_window_that_goes_wrong_is_heard_again_in_parts(tag, recogniser, mishear):
    recogniser.mishear = mishear
    assert_heard(tag(save("call.wav", tones(CALL))).rows, CALL)


def test_a_long_call_loses_nothing_at_the_joins_and_is_never_all_in_memory(tag, recogniser, monkeypatch):
    monkeypatch.setattr(speech, "_BLOCK", 5 * RATE)
    monkeypatch.setattr(speech, "WINDOW", 5 * RATE)
    monkeypatch.setattr("dialact.cli.console.QUIET_SECONDS", 0)
    lines = [(channel, start + 13.3 * round, text) for round in range(8) for channel, start, text in CALL]
    tag(save("short.wav", tones(CALL)))
    save("long.wav", tones(lines))
    tracemalloc.start()
    result, (_, peak) = tag("long.wav"), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert_heard(result.rows, lines)
    assert peak < Path("long.wav").stat().st_size / 3
    assert "Transcribing long.wav, channel 2: " in result.err


def test_a_folder_yields_its_recordings_only_when_asked(tag, run, recogniser):
    for name in ("calls/a.wav", "calls/b.flac"):
        save(name, tones(CALL))
    Path("calls/c.txt").write_text("Ana: Is it far?\nBen: No.\nAna: Good.\n")
    without = tag("calls")
    assert ({row["conversation"] for row in without.rows}, recogniser.loaded) == ({"c"}, [])
    assert "--recordings" in without.err
    assert {row["conversation"] for row in tag("calls", "--recordings").rows} == {"a", "b", "c"}
    assert len(recogniser.loaded) == 1
    summary = json.loads(run("summary", "calls", "--recordings", "--format", "json").out)
    assert {row["speaker"] for row in summary["acts"]} == {"channel 1", "channel 2", "Ana", "Ben"}


@pytest.mark.parametrize("noise", [0, 0.05])
def test_the_real_detector_finds_no_speech_in_silence_or_hiss(tag, noise):
    sound = noise * np.random.default_rng(0).normal(size=(3 * RATE, 2))
    result = tag(save("quiet.wav", sound), "--recogniser", "never-loaded")
    assert (result.status, result.out) == (1, "")
    assert "error: quiet.wav: no speech was heard" in result.err


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("bad.wav", b"", "it is damaged, or is not a recording"),
        ("bad.mp3", b"Ana: Is it expensive?\n" * 50, "it is damaged, or is not a recording"),
        ("bad.m4a", lambda data: data[: len(data) // 2], "it is damaged, or is not a recording"),
        ("bad.wav", lambda data: data[:44], "it holds no sound"),
        ("bad.mp4", b"ffconcat version 1.0\nfile good.wav\n", "it is damaged, or is not a recording"),
        ("bad.ogg", None, "No such file"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_the_others_are_tagged(tag, recogniser, name, content, message):
    if content is not None:
        Path(name).write_bytes(content(Path(save(name, tones(CALL))).read_bytes()) if callable(content) else content)
    result = tag(name, save("good.wav", tones(CALL)))
    assert (result.status, f"error: {name}: {message}" in result.err) == (1, True)
    assert_heard(result.rows, CALL)


@pytest.mark.parametrize("name", ["cut.wav", "cut.flac", "cut.mp3"])
def test_a_file_that_is_cut_short_is_tagged_as_far_as_it_goes_with_a_warning(tag, recogniser, name):
    hiss = 0.003 * np.random.default_rng(0).normal(size=tones(CALL).shape)
    data = Path(save(name, tones(CALL) + hiss)).read_bytes()
    Path(name).write_bytes(data[: len(data) * 2 // 3])
    result = tag(name)
    assert_heard(result.rows, CALL[:3])
    assert f"warning: {name}: it" in result.err


def test_without_the_extra_the_message_says_how_to_install_it(tag, monkeypatch):
    monkeypatch.setitem(sys.modules, "faster_whisper", None)
    result = tag(save("call.wav", tones(CALL)))
    assert (result.status, 'pip install ".[audio]"' in result.err) == (1, True)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("smal", "There is no recogniser smal"),
        ("./models/mine", "There is no recogniser ./models/mine"),
        ("turbo", "could not be downloaded"),
        ("someone/whisper", "could not be downloaded"),
        (".", "ct2-transformers-converter"),
    ],
)
def test_a_recogniser_that_cannot_be_had(tag, recogniser, name, message):
    result = tag(save("a.wav", tones(CALL)), save("b.wav", tones(CALL)), "--recogniser", name)
    assert (result.status, result.err.count(message)) == (1, 2)
    assert result.err.count("Downloading") == ("downloaded" in message)


def test_a_command_that_needs_labels_refuses_a_recording(run):
    assert "reads no recordings" in run("evaluate", save("call.wav", tones(CALL))).err


@pytest.mark.slow
def test_a_spoken_call_is_transcribed_and_tagged(tag, tmp_path):
    from pipeline.measuring.synthetic_speech import record

    texts = ["Is the ticket expensive?", "Yes.", "Where can I buy one?", "They sell them at the door."]
    spans = record(zip(itertools.cycle((0, 1)), texts), tmp_path / "call.wav", pause=0.5)
    rows = tag("call.wav").rows
    asking = [("channel 1", True), ("channel 2", False)] * 2
    assert [(row["speaker"], row["act_group"] == "question") for row in rows] == asking
    # A voice's sound ends with a little silence.
    np.testing.assert_allclose([(row["start"], row["end"]) for row in rows], spans, atol=0.7)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="there is no espeak-ng on PATH")
@pytest.mark.parametrize(
    ("language", "voice", "text", "expected"),
    [
        ("de", "de", "Guten Morgen, wo ist meine Bestellung? Vielen Dank für Ihre Geduld.", "wo ist meine Bestellung?"),
        ("ja", "ja", "すみません、わたしの にもつわ どこですか? ありがとう ございます。", "ありがとうございます"),
    ],
)
def test_other_languages_are_detected_and_transcribed(tmp_path, language, voice, text, expected):
    subprocess.run(["espeak-ng", "-v", voice, "-s", "150", "-w", path := tmp_path / "talk.wav", text], check=True)
    with pytest.warns(UserWarning, match="speakers are not known"):
        (transcript,) = dialact.read(path)
    assert transcript.language == language
    assert any(expected in turn.text for turn in transcript.turns)
