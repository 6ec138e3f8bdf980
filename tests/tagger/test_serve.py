"""`dialact serve`, on servers that these tests start on loopback."""

import http.client
import json
import logging
import re
import signal
import socket
import threading
from contextlib import ExitStack, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from dialact import Tagger
from dialact.bundle import Bundle
from dialact.cli import serve
from dialact.serving import answers, server
from dialact.serving.limits import Limits
from dialact.tagging.models import Models
from tests.tagger.heads import with_more_heads

CALL = [("Ana", "Is it expensive?"), ("Ben", "Yeah."), ("Ana", "Can you send me the price list?"), ("Ben", "[laughs]")]
TURNS = [{"speaker": speaker, "text": text} for speaker, text in CALL]
FIELDS = ("speaker", "text", "act", "act_name", "act_group", "confidence", "index", "responds_to", "finished")
TOKEN = "a-token-for-the-tests"


class Client:
    def __init__(self, port):
        self.port = port

    def connection(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)

    def ask(self, path, body=None, **headers):
        connection = self.connection()
        data = json.dumps(body) if isinstance(body, dict | list) else body
        connection.request("GET" if body is None else "POST", path, data, headers)
        return self.answer(connection)

    def answer(self, connection):
        with connection.getresponse() as response:
            found = response.status, json.load(response)
        connection.close()
        return found

    def live(self, query="", **options):
        return connect(f"ws://127.0.0.1:{self.port}/live{query}", proxy=None, **options)


def said(call, message):
    call.send(message if isinstance(message, str | bytes) else json.dumps(message))
    return json.loads(call.recv(30))


def closed_with(call):
    with pytest.raises(ConnectionClosed) as closed:
        call.recv(30)
    return closed.value.rcvd.code


@contextmanager
def serving(models, token=None, **limits):
    running = server.create_server(models, Limits(**limits), token)
    with server.listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=running.run, args=[[listener]])
        client = Client(listener.getsockname()[1])
        thread.start()
        try:
            client.ask("/health")
            yield client
        finally:
            running.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def client(tagger):
    with serving(tagger.models) as client:
        yield client


def fields(utterances):
    return [[(u if isinstance(u, dict) else {f: getattr(u, f) for f in FIELDS})[f] for f in FIELDS] for u in utterances]


@pytest.mark.parametrize("segment", [False, True])
def test_tag_gives_what_python_gives(client, tagger, segment):
    turns = [*TURNS, ["Ana", "Yes. I think June is better anyway."], "Why?"]
    status, answer = client.ask("/tag", {"turns": turns, "segment": segment})
    assert (status, fields(answer["utterances"])) == (200, fields(tagger.tag(turns, segment=segment)))
    assert client.ask("/tag", {"turns": []}) == (200, {"utterances": [], "warnings": []})


def test_the_callers_keys_and_the_warnings_come_back(client):
    own = {"role": "user", "content": "Is it far?", "id": 7, "meta": {"tags": ["=1", None, "\ud83d"]}, "start": "0:05"}
    turns = [own | {"act": "mine", "index": 40}, {"role": "bot", "content": ""}]
    _, answer = client.ask("/tag", {"turns": turns, "top_k": 2})
    first, second = answer["utterances"]
    assert first.items() >= (own | {"act_input": "mine", "index_input": 40, "index": 0, "speaker": "user"}).items()
    assert len(first["runners_up"]) == 1 and "id" not in second
    assert answer["warnings"] == ["turns, item 1: there is no text, so the act is left empty."]


def test_requests_go_by_their_language_and_a_socket_states_it(client, tagger):
    german, russian = "Wo bleibt meine Bestellung?", "Где мой заказ? Он должен был прийти вчера."
    [expected] = fields(tagger.tag([german]))
    [found] = client.ask("/tag", {"turns": [{"text": german, "speaker": None, "language": "x"}]})[1]["utterances"]
    assert (fields([found]), found["language"], found["language_input"]) == ([expected], "de", "x")
    assert client.ask("/summary", {"turns": ["Ok."], "language": "de"})[1]["accuracy"][0]["model"] == "multilingual"
    for path in ("/tag", "/summary"):
        status, answer = client.ask(path, {"turns": [russian]})
        assert status == 422 and "Russian" in answer["error"] and "serve --model multilingual" in answer["error"]
    with client.live("?language=German") as call:
        assert fields(said(call, {"text": german})["utterances"]) == [expected]


def test_a_new_head_is_served_by_its_name(tmp_path):
    folder = with_more_heads(tmp_path)
    [expected] = Tagger(folder).tag(["Is it far?"])
    with serving(Models(Bundle.open(folder))) as client, client.live() as call:
        [found] = client.ask("/tag", {"turns": ["Is it far?"]})[1]["utterances"]
        assert (found["polite"], tuple(found["topic"])) == (expected.heads["polite"], expected.heads["topic"])
        assert said(call, {"text": "Is it far?"})["utterances"] == [found]
        assert {"polite", "topic"} < set(client.ask("/health")[1]["heads"])


def test_summary_gives_what_the_command_gives(client, run, tmp_path):
    turns = [{"conversation": "c1", **turn} for turn in TURNS]
    (tmp_path / "talk.jsonl").write_text("\n".join(map(json.dumps, turns)))
    expected = json.loads(run("summary", "talk.jsonl", "--format", "json", "--no-segment").out)
    status, answer = client.ask("/summary", {"turns": turns})
    assert (status, answer.keys() - expected.keys()) == (200, {"warnings"})
    assert all(answer[part] == rows for part, rows in expected.items() if part != "notes") and answer["acts"]


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        ("/tag", '{"turns": [', 400, "the JSON stops short"),
        ("/tag", "", 400, "Send one object"),
        ("/tag", "[" * 5000, 400, "nested"),
        ("/tag", TURNS, 422, "is not an object"),
        ("/tag", {"turn": TURNS}, 422, "turns: field required"),
        ("/tag", {"turns": "Hello."}, 422, "turns: input should be a valid list"),
        ("/tag", {"turns": [7]}, 422, "item 0: this int is not a turn"),
        ("/tag", {"turns": [{"said": "Hi."}]}, 422, "the key 'text'"),
        ("/tag", {"turns": TURNS, "top_k": 0}, 422, "Choose from 1 to"),
        ("/tag", {"turns": [""] * (Limits().turns + 1)}, 413, "Send fewer"),
        ("/summary", {"turns": []}, 422, "nothing to summarise"),
        ("/summary", {"turns": TURNS, "by": "team"}, 422, "team"),
        ("/tag", None, 405, "See /docs"),
        ("/", None, 404, "See /docs"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(client, path, body, status, message):
    found, answer = client.ask(path, body)
    assert found == status and message in answer["error"]


def test_a_live_conversation_equals_a_request_whatever_else_is_sent(client):
    expected = client.ask("/tag", {"turns": TURNS})[1]["utterances"]
    with client.live() as call, client.live() as other:
        for turn, utterance in zip(TURNS, expected, strict=True):
            said(other, {"speaker": "Cy", "text": "Why not?"})
            assert said(call, {"text": "", "partial": True})["warnings"] == []
            for bad in ("{", "[]", "", b"\xff\0", {"said": "Hi."}, turn | {"partial": "no"}):
                assert said(call, bad).keys() == {"error"}
            assert said(call, turn | {"partial": True})["utterances"] == [utterance | {"partial": True}]
            assert said(call, turn) == {"utterances": [utterance], "warnings": []}
        assert "Open a socket for each" in said(call, {"conversation": "another", "text": "Hi."})["error"]


def test_live_messages_may_change_their_keys(client):
    messages = [
        {"speaker": "Ana", "text": "Is it far?"},
        {"text": "No.", "speaker": "Ben"},
        {"speaker": None, "role": "agent", "text": "Why?"},
        {"speaker": "Cy", "role": "agent", "text": "Yes."},
        {"start": None, "text": "So."},
        {"start": 4, "text": "Well."},
    ]
    with client.live() as call:
        for message in messages:
            [alone] = client.ask("/tag", {"turns": [message]})[1]["utterances"]
            [live] = said(call, message)["utterances"]
            assert [live.get(key) for key in message] == [alone.get(key) for key in message]
            assert (live["speaker"], live["text"]) == (alone["speaker"], message["text"])


def test_a_live_conversation_takes_its_options_from_the_query(client):
    with client.live("?segment=true") as call:
        assert len(said(call, {"text": "Yes. I think June is better anyway."})["utterances"]) == 2
    with client.live("?top_k=many") as call:
        assert "top_k" in json.loads(call.recv(30))["error"] and closed_with(call) == 1008


def test_bodies_and_requests_have_limits(tagger):
    with serving(tagger.models, body_bytes=1000, body_seconds=2, requests=1) as client:

        def begun(length):
            connection = client.connection()
            connection.request("POST", "/tag", headers={"Content-Length": str(length)})
            return connection

        assert client.answer(begun(10**12))[0] == 413
        assert client.ask("/tag", iter([b" " * 600] * 2))[0] == 413
        assert client.ask("/tag", b" " * 2**24, Connection="close")[0] == 413
        stalled = begun(10)
        client.ask("/health")
        assert client.ask("/tag", {"turns": TURNS})[0] == 503
        assert client.answer(stalled)[0] == 408
        assert client.ask("/tag", {"turns": TURNS})[0] == 200


def test_live_conversations_have_limits(tagger):
    with serving(tagger.models, conversations=1, idle_seconds=1, message_bytes=100) as client:
        with client.live() as idle, client.live() as refused:
            assert "the limit" in json.loads(refused.recv(30))["error"] and closed_with(refused) == 1013
            assert "Nothing came for 1 s" in json.loads(idle.recv(30))["error"] and closed_with(idle) == 1001
        assert client.ask("/health")[1]["conversations"] == 0
        with client.live() as call:
            call.send("a" * 101)
            assert closed_with(call) == 1009


def test_connections_have_a_limit(tagger):
    with serving(tagger.models, conversations=1, requests=1) as client, ExitStack() as stack:
        for _ in range(5):
            stack.enter_context(socket.create_connection(("127.0.0.1", client.port)))
        connection = client.connection()
        stack.callback(connection.close)
        connection.request("GET", "/health")
        assert connection.getresponse().status == 503


def test_a_token_guards_all_but_the_health_check_and_the_manual(tagger):
    with serving(tagger.models, TOKEN) as client:
        for path in ("/tag", "/summary"):
            for wrong in ({}, {"Authorization": "Bearer é"}, {"Authorization": TOKEN}):
                assert client.ask(path, {"turns": TURNS}, **wrong)[0] == 401
            assert client.ask(path, {"turns": TURNS}, Authorization=f"Bearer {TOKEN}", Host="acts.example")[0] == 200
        with pytest.raises(InvalidStatus, match="401"):
            client.live()
        with client.live(additional_headers={"Authorization": f"Bearer {TOKEN}"}) as call:
            assert said(call, TURNS[0])["utterances"]
        assert client.ask("/health")[0] == client.ask("/openapi.json")[0] == 200


def test_without_a_token_another_sites_page_is_refused(client):
    assert client.ask("/tag", {"turns": TURNS}, Host="site.example")[0] == 403
    assert client.ask("/tag", {"turns": TURNS}, Origin="http://localhost:3000")[0] == 200
    with pytest.raises(InvalidStatus, match="403"):
        client.live(origin="https://site.example")


def test_the_manual_needs_no_other_site(client):
    connection = client.connection()
    connection.request("GET", "/docs")
    addresses = re.findall(r'(?:src|href)="([^"]+)"', connection.getresponse().read().decode())
    connection.close()
    assert addresses and all(re.match(r"/\w", address) for address in addresses)
    for path, route in client.ask("/openapi.json")[1]["paths"].items():
        if "post" in route:
            [example] = route["post"]["requestBody"]["content"]["application/json"]["schema"]["examples"]
            assert client.ask(path, example)[0] == 200


def test_a_failure_is_logged_without_its_message(client, monkeypatch, caplog):
    monkeypatch.setattr(answers, "tag", lambda _, request: {}[request.turns[0]])
    words = "confidential"
    with caplog.at_level(logging.INFO):
        assert client.ask("/tag", {"turns": [words]})[0] == 500
    assert "KeyError" in caplog.text and words not in caplog.text


def test_the_command_serves_and_logs_no_text(spawn):
    process = spawn("serve", "--port", "0")
    client = Client(int(re.search(rb"http://127.0.0.1:(\d+)", process.stderr.readline())[1]))
    turn = {"speaker": "Secret", "text": "Is it secret?", "secret": 1}
    assert client.ask("/tag?secret", {"turns": [turn, ""]})[0] == 200
    assert client.ask("/tag", {"turns": [{"secret": 1}]})[0] == 422 and client.ask("/secret")[0] == 404
    with client.live() as call:
        assert said(call, turn)["utterances"] and said(call, "secret")["error"]
        process.send_signal(signal.SIGINT)
        assert closed_with(call) == 1012
    out, err = process.communicate(timeout=30)
    assert b"/tag 200" in err and b"secret" not in (out + err).lower() and b"Traceback" not in err


def test_the_command_refuses_before_it_listens(run, monkeypatch, client):
    monkeypatch.delenv("DIALACT_TOKEN", raising=False)
    assert "Choose another --port" in run("serve", "--port", client.port).err
    monkeypatch.setattr(server, "listen", lambda *_: pytest.fail("it listened"))
    for host in ("0.0.0.0", "::", "", "acts.example"):
        assert "needs a token" in run("serve", "--host", host).err
    monkeypatch.setenv("DIALACT_TOKEN", "short")
    assert "16 or more" in run("serve").err
    monkeypatch.setattr(serve, "find_spec", lambda _: None)
    assert "dialact[serve]" in run("serve").err
