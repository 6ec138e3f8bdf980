"""What chat programs export. Each is first put as messages of `role` and `content`."""

import html
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from dialact.transcripts.formats.json_values import Placed, at, objects
from dialact.transcripts.tables.cells import cell_text

Record = Mapping[str, Any]

# The role for what a program adds to a chat.
NOTICE = "notice"

_SLACK_SPEECH = {"", "bot_message", "file_share", "me_message", "thread_broadcast", "reply_broadcast"}
_SLACK_LINK = re.compile(r"<([@#!]?)([^<>|]*)(?:\|([^<>]*))?>")
_SLACK_THUMBS = re.compile(r":(?:(\+1|thumbsup)|-1|thumbsdown):(?::skin-tone-\d:)?")
_DISCORD_SPEECH = {"Default", "Reply", "0", "19", "20", "23"}  # the last two answer a command
# ChatGPT sets its citations between characters for private use.
_CITATION = re.compile("\ue200[^\ue200\ue201]*\ue201|【[^【】]*†[^【】]*】")


def as_conversation(value: object) -> object:
    """A conversation of ChatGPT or Intercom, or a Responses object, as a list of messages. Others stay as they are."""
    if not isinstance(value, dict):
        return value
    if value.get("object") == "response" and objects(value, "output"):
        asked = value.get("input")
        earlier = [{"role": "user", "content": asked}] if isinstance(asked, str) else objects(value, "input")
        return {"id": value.get("id"), "messages": earlier + value["output"]}
    if isinstance(value.get("source"), dict) and "conversation_parts" in value:
        opening = {"created_at": value.get("created_at"), **value["source"]}
        parts = [opening, *objects(value, "conversation_parts.conversation_parts")]
        return {"id": value.get("id"), "messages": [_intercom(part) for part in parts]}
    if objects(value, "chats.list"):  # the whole of a Telegram account
        return {"chats": value["chats"]["list"]}
    nodes = value.get("mapping")
    if (
        not isinstance(nodes, dict)
        or not nodes
        or not all(isinstance(n, dict) and "message" in n for n in nodes.values())
    ):
        return value
    # Editing a prompt starts a branch. The one that was last shown ends at `current_node`.
    branch: dict[str, Record] = {}
    key = cell_text(value.get("current_node"))
    key = key if key in nodes else list(nodes)[-1]
    while key in nodes and key not in branch:
        branch[key] = nodes[key]
        key = cell_text(nodes[key].get("parent"))
    messages = [_chatgpt(node["message"]) for node in reversed(branch.values()) if isinstance(node["message"], dict)]
    return {"id": value.get("conversation_id") or value.get("id"), "messages": messages}


def _intercom(part: Record) -> Record:
    """A note is for the team, and the customer never sees it."""
    return {
        "role": NOTICE if cell_text(part.get("part_type")).startswith("note") else None,
        "speaker": at(part, "author.name") or at(part, "author.type"),
        "content": from_html(cell_text(part.get("body"))),
        "start": part.get("created_at"),
    }


def _chatgpt(message: Record) -> Record:
    is_shown = (
        at(message, "content.content_type") in ("text", "multimodal_text")
        and message.get("recipient") in (None, "all")
        and not at(message, "metadata.is_visually_hidden_from_conversation")
    )
    parts = at(message, "content.parts")
    return {
        "role": at(message, "author.role") if is_shown else NOTICE,
        "content": [_CITATION.sub("", p) if isinstance(p, str) else p for p in parts]
        if isinstance(parts, list)
        else "",
        "start": message.get("create_time"),
    }


def as_messages(records: Sequence[Placed]) -> Sequence[Placed]:
    """The records of a chat program's export as messages. Others come back as they are."""
    for keys, convert in _EXPORTS:
        if any(keys <= record.keys() for _, record in records[:20]):
            converted = zip(records, convert([record for _, record in records]), strict=True)
            return [
                (place, {**message, **{key: record[key] for key in record.keys() & {"conversation"}}})
                for (place, record), message in converted
            ]
    return records


def _sharegpt(records: Sequence[Record]) -> Iterator[Record]:
    return ({"role": record.get("from"), "content": _as_markdown(record.get("value"))} for record in records)


def _as_markdown(value: object) -> object:
    """ShareGPT's first dumps have each answer as the page showed it."""
    return from_html(value) if isinstance(value, str) and value.startswith('<div class="markdown') else value


def from_html(markup: str) -> str:
    from bs4 import BeautifulSoup

    # Bare text that looks like an address would draw a warning from the parser.
    page = BeautifulSoup(f"<div>{markup}</div>", "html.parser")
    for line_break in page.select("br"):
        line_break.replace_with("\n")
    for block in page.select("pre"):
        block.string = f"```\n{(block.code or block).get_text().strip()}\n```"
    for block in page.select("p, pre, li, tr, h1, h2, h3, h4"):
        block.append("\n\n")
    return page.get_text()


def _gemini(records: Sequence[Record]) -> Iterator[Record]:
    return ({"role": record.get("role"), "content": record.get("parts")} for record in records)


def _slack(records: Sequence[Record]) -> Iterator[Record]:
    """Only some of a person's messages come with a profile."""
    names = {
        cell_text(record.get("user")): name
        for key in ("name", "display_name", "real_name")
        for record in records
        if (name := cell_text(at(record, f"user_profile.{key}")))
    }

    def shown(link: re.Match[str]) -> str:
        return {"!": "@"}.get(link[1], link[1]) + (link[3] or names.get(link[2], link[2]))

    for record in records:
        user = cell_text(record.get("user") or record.get("username") or record.get("bot_id"))
        text = _SLACK_THUMBS.sub(lambda thumb: "👍" if thumb[1] else "👎", cell_text(record.get("text")))
        yield {
            "role": None if cell_text(record.get("subtype")) in _SLACK_SPEECH else NOTICE,
            "speaker": names.get(user, user),
            "content": html.unescape(_SLACK_LINK.sub(shown, text)),
            "start": record.get("ts"),
            **{key: record[key] for key in ("user", "ts", "thread_ts") if key in record},
        }


def _discord(records: Sequence[Record]) -> Iterator[Record]:
    for record in records:
        names = (at(record, f"author.{key}") for key in ("nickname", "global_name", "name", "username"))
        name = next(filter(None, names), record.get("author"))
        yield {
            "role": None if cell_text(record.get("type")) in _DISCORD_SPEECH else NOTICE,
            "speaker": name,
            "content": record.get("content"),
            "start": record.get("timestamp"),
            "id": record.get("id"),
        }


def _telegram(records: Sequence[Record]) -> Iterator[Record]:
    for record in records:
        parts = record["text"] if isinstance(record.get("text"), list) else [record.get("text")]
        yield {
            "role": None if record.get("type") == "message" else NOTICE,
            "speaker": record.get("from"),
            "content": "".join(cell_text(part.get("text") if isinstance(part, dict) else part) for part in parts),
            "start": record.get("date"),
            "id": record.get("id"),
        }


def _messenger(records: Sequence[Record]) -> Iterator[Record]:
    """Meta writes each byte of UTF-8 as a character of its own."""
    import ftfy

    for record in records:
        speaker, content = (ftfy.fix_encoding(cell_text(record.get(key))) for key in ("sender_name", "content"))
        yield {"role": None, "speaker": speaker, "content": content, "start": record.get("timestamp_ms")}


def _signal(records: Sequence[Record]) -> Iterator[Record]:
    """One's own messages have no sender."""
    for record in records:
        kind = record.get("type")
        sender = next(filter(None, map(record.get, ("source", "sourceServiceId", "sourceUuid"))), kind)
        yield {
            "role": None if kind in ("incoming", "outgoing") else NOTICE,
            "speaker": sender if kind == "incoming" else kind,
            "content": record.get("body"),
            "start": record.get("sent_at"),
            "conversation": record.get("conversationId"),
        }


# The keys that give each export away.
_EXPORTS: list[tuple[set[str], Callable[[Sequence[Record]], Iterator[Record]]]] = [
    ({"from", "value"}, _sharegpt),
    ({"role", "parts"}, _gemini),
    ({"type", "ts", "text", "user"}, _slack),
    ({"type", "ts", "text", "bot_id"}, _slack),
    ({"type", "timestamp", "content", "author", "attachments"}, _discord),
    ({"type", "date", "from_id", "text"}, _telegram),
    ({"sender_name", "timestamp_ms", "content"}, _messenger),
    ({"type", "sent_at", "conversationId", "received_at"}, _signal),
]
