"""CHAT, the format of CLAN and TalkBank."""

import re
from functools import reduce

from dialact.transcripts.source import Source, excerpt
from dialact.transcripts.transcript import Layout, Transcript, Turn

_TIER = re.compile(r"@|%[^:\s]+:|\*[^:\s][^:]{0,40}:")
# Conversation analysis marks overlap, pitch, pace, voice and breath.
_ANALYSIS = re.compile(r"(?<!\S)(?:\+[≈≋]|[∙·.]h+\b|h{3,}\b)|↫[^↫\s]*↫|[⌈⌉⌊⌋]\d?|[⇗↗→↘⇘∞≈≋≡∙°◉∆∇☺♋⁎⁇▁▔§∬∮Ϋ↻⤇⤆∾ǂ⁑↑↓]")
# The library drops a lone ampersand as a mark, so a look-alike stands in while it reads.
_AMPERSAND, _STAND_IN = re.compile(r"(?<!\S)&(?!\S)"), "＆"
# CHAT's remaining marks, as other transcripts spell them.
_SPELLINGS: tuple[tuple[str, str], ...] = (
    (r"\b(?:xxx|yyy|www)\b", "[inaudible]"),
    (r"&=([\w:]+)", r"<\1>"),
    (r"(?<!\S)\+[+/.\"!]*+\?", "?"),
    (r"(?<!\S)\+\"/?\.", "."),
    (r"(?<!\S)\+[./]++", "..."),
    (r"[‡„]", ","),
    (r"(?<=[^\W\d])(?::{2,}|:(?=[^\W\d]))", ""),
    (r"(?<=\w)[_+](?=\w)", " "),
    (r" (?=[,.?!;](?!\w))", ""),
    (_STAND_IN, "&"),
    (r"^\.$", "<non-verbal>"),
)


def read(source: Source) -> Transcript:
    from pylangacq import CHAT

    tiers = _main_tiers(source)
    # The library takes no space in a speaker's code.
    speech = "\n".join("*S:" + tier.partition(":")[2] for tier in tiers)
    if _ANALYSIS.search(speech) or re.search(r"(?m)^@Options:.*\bCA\b", source.text):
        speech = re.sub(r"(?<=[a-z]):+", "", _ANALYSIS.sub("", speech))
    chat = CHAT.from_strs([_AMPERSAND.sub(_STAND_IN, speech)], parallel=False, strict=False)
    turns = []
    for tier, utterance in zip(tiers, chat.utterances(), strict=True):
        bullets = re.findall(r"\x15(\d{1,12})_(\d{1,12})\x15", tier)
        start, end = (int(bullets[0][0]) / 1000, int(bullets[-1][1]) / 1000) if bullets else (None, None)
        said = reduce(lambda text, rule: re.sub(rule[0], rule[1], text), _SPELLINGS, utterance.audible or "")
        turns.append(Turn(" ".join(said.split()), tier[1:].partition(":")[0], start, end))
    return Transcript([turn for turn in turns if turn.text], Layout.MESSAGES, format="CHAT")


def _main_tiers(source: Source) -> list[str]:
    """Each speaker's line with its continuations. The library would file a stray line under a comment."""
    tiers: list[list[str]] = []
    for number, line in enumerate(source.text.split("\n"), start=1):
        text = " ".join(line.split())
        if _TIER.match(text):
            tiers.append([text.replace(":", ":\t", 1)])
        elif text and tiers and line[0].isspace():
            tiers[-1].append(text)
        elif text:
            remedy = "Start it with a speaker, as in *ANA:, or with a tab to continue the line above"
            raise source.error(f"{excerpt(text)} belongs to no tier. {remedy}", f"line {number}")
    return [" ".join(tier) for tier in tiers if tier[0].startswith("*")]
