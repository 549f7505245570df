"""A model server that answers from a script, for faults and timing."""

import json
import math
import re
import threading
import time
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

TRIAL = "Is ice colder than steam? Answer with one word."


def pieces_of(text):
    return re.findall(r"</?think>|<\|\w+\|>|\*\*|\d+\.\d+|\w+|\W", text)


@dataclass
class Answer:
    text: str = ""
    chances: dict | None = None
    """Probabilities for the last token that `text` has among these keys. None gives no probabilities."""
    status: int = 200
    cut: bool = False
    delay: float = 0
    headers: dict = field(default_factory=dict)
    load_seconds: float = 0
    thought: str = ""
    """Handed over apart from the text."""
    written: str | None = None
    """What the tokens spell, where that is not the text."""
    body: object = None
    """Sent as the whole JSON of the response."""
    raw: Iterable[bytes] | None = None
    """Sent as they come, in place of an HTTP response."""

    def logprobs(self):
        if self.chances is None:
            return None
        pieces = pieces_of(self.written or self.text)
        marked = max((i for i, piece in enumerate(pieces) if piece in self.chances), default=None)
        tops = [self.chances if i == marked else {piece: 1.0} for i, piece in enumerate(pieces)]
        return [
            {
                "token": piece,
                "logprob": math.log(top[piece]),
                "top_logprobs": [{"token": token, "logprob": math.log(p)} for token, p in top.items()],
            }
            for piece, top in zip(pieces, tops, strict=True)
        ]


@dataclass
class Call:
    body: dict
    headers: dict
    path: str = ""
    started: float = 0
    ended: float | None = None

    @property
    def model(self):
        return self.body["model"].removesuffix(":latest")

    @property
    def prompt(self):
        return self.body["messages"][-1]["content"]

    @property
    def room(self):
        body = self.body
        return body.get("max_tokens") or body.get("max_completion_tokens") or body.get("options", {}).get("num_predict")

    @property
    def asks_for(self):
        """The keys of the JSON that is wanted; none when one label is."""
        schema = self.body.get("format") or self.body.get("response_format", {}).get("json_schema", {}).get("schema")
        return (schema or {}).get("properties", {})


def opinion(call, yes):
    """A well-behaved answer to any of tiergate's requests, from a model that leans this far towards passing."""
    good, bad = ("5", "1") if "from 1 to 5" in call.prompt else ("Yes", "No")
    label = good if yes >= 0.5 else bad
    chances = {token: p for token, p in {good: yes, bad: 1 - yes}.items() if p > 0}
    if not call.asks_for:
        return Answer(label, chances, cut=call.room == 1)
    reply = {"reasoning": "Scripted reasoning.", "evidence": "a quote", "recommendation": "Do it differently."}
    if "trust" in call.asks_for:
        reply["trust"] = dict.fromkeys(call.asks_for["trust"]["properties"], 0.25)
    if "score" in call.asks_for:
        reply |= {"score": int(label) if label.isdigit() else label, "confidence": 0.9}
    return Answer(json.dumps(reply), chances)


def as_the_item_says(call):
    """An item that holds `alpha=0.2` gets 0.2 from the model alpha. Anything else gets 0.95."""
    said = re.search(rf"{re.escape(call.model)}=([\d.]+)", call.prompt)
    return opinion(call, float(said[1]) if said else 0.95)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def log_message(self, *_):
        pass

    def handle(self):
        self.server.owner.connections.add(self.connection)
        with suppress(OSError):
            super().handle()
        self.server.owner.connections.discard(self.connection)

    def _send(self, status, body, headers=None):
        data = json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def do_GET(self):
        models = self.server.owner.models
        if self.path == "/api/version":
            return self._send(200, {"version": self.server.owner.version})
        self.server.owner.listings += 1
        if (status := self.server.owner.listing_status) != 200:
            return self._send(status, {"error": "no list"})
        if urlsplit(self.path).path.endswith("/models"):
            return self._send(200, {"data": [{"id": name} for name in models]})
        return self._send(
            200,
            {
                "models": [
                    {"model": name if ":" in name else f"{name}:latest", "digest": digest}
                    for name, digest in models.items()
                ]
            },
        )

    def do_POST(self):
        call = Call(json.loads(self.rfile.read(int(self.headers["Content-Length"]))), dict(self.headers), self.path)
        if self.path == "/api/show":
            return self._send(200, {"template": self.server.owner.template, "modelfile": ""})
        answer = self.server.owner.answer(call)
        if answer.raw is not None:
            self.close_connection = True
            for data in answer.raw:
                self.connection.sendall(data)
            return None
        if answer.status != 200 or answer.body:
            return self._send(answer.status, answer.body or {"error": answer.text}, answer.headers)
        message, ending = {"role": "assistant", "content": answer.text}, "length" if answer.cut else "stop"
        if answer.thought:
            message["reasoning" if self.path.startswith("/v1") else "thinking"] = answer.thought
        logprobs = answer.logprobs() if call.body.get("logprobs") else None
        if urlsplit(self.path).path.endswith("/chat/completions"):
            choice = {"message": message, "finish_reason": ending, "logprobs": logprobs and {"content": logprobs}}
            usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
            return self._send(200, {"id": "1", "model": call.model, "choices": [choice | {"index": 0}], "usage": usage})
        counts = {"prompt_eval_count": 90, "eval_count": 10, "load_duration": round(answer.load_seconds * 1e9)}
        return self._send(200, {"message": message, "done_reason": ending, "logprobs": logprobs, **counts})


class ScriptedModels:
    def __init__(self, *models, slots=None):
        self.models = {name: f"digest-of-{name}" for name in models}
        self.connections = set()
        self.port = 0
        self.version, self.listings, self.listing_status = "0.32.15", 0, 200
        self._slots = threading.Semaphore(slots) if slots else nullcontext()
        self.reset()
        self.start()

    def reset(self):
        self.script, self.template = as_the_item_says, "{{ range .Messages }}{{ .Content }}{{ end }}"
        self.calls = []
        # A worker asks each model once whether it thinks. That is kept apart, since any test may be the first.
        self.trial_script = lambda call: Answer("Yes")
        self.trials = []

    def play(self, *answers):
        """These answers in turn, and good behaviour after them."""
        remaining = iter(answers)
        self.script = lambda call: next(remaining, None) or as_the_item_says(call)

    def answer(self, call):
        if call.prompt == TRIAL:
            self.trials.append(call)
            return self.trial_script(call)
        with self._slots:
            call.started = time.time()
            self.calls.append(call)
            answer = self.script(call)
            if answer.delay:
                time.sleep(answer.delay)
            call.ended = time.time()
        return answer

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.handle_error = lambda *_: None  # Callers are killed in mid-request on purpose.
        self._server.owner, self.port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(2)
