"""Applications to evaluate: over HTTP, and as a module that records its calls."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import yaml

from tests.support.suites import suite

EQUALS = suite(
    {"name": "same", "kind": "checks", "checks": [{"use": "equals", "value": {"from_field": "reference"}}]}, name="echo"
)
# Each module begins with this. `note` gives how many lines like its own the file then has.
PRELUDE = """
import asyncio, json, os, pathlib, sys, threading, time

lock = threading.Lock()

def note(name, line):
    with lock, open(name, "a+") as file:
        print(line, file=file)
        file.seek(0)
        return file.read().splitlines().count(str(line))
"""


def write_case(folder, code="", count=3, document=EQUALS, items=None):
    items = items or [{"id": f"q{n}", "input": f"word {n}", "reference": f"WORD {n}"} for n in range(count)]
    (folder / "suite.yaml").write_text(yaml.safe_dump(document))
    (folder / "items.jsonl").write_text("\n".join(map(json.dumps, items)))
    (folder / "shop.py").write_text(PRELUDE + code)


def lines(path):
    return path.read_text().splitlines() if path.exists() else []


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        item = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((item, dict(self.headers)))
        status, body, headers = self.server.script(item, self.headers)
        data = body.encode() if isinstance(body, str) else json.dumps(body).encode()
        self.send_response(status)
        kind = "text/plain; charset=utf-8" if isinstance(body, str) else "application/json"
        for name, value in {"Content-Type": kind, "Content-Length": len(data), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)


class HttpApp(ThreadingHTTPServer):
    """`script(item, headers)` gives the status, the body and further headers."""

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests, self.url = script, [], f"http://127.0.0.1:{self.server_port}/ask"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, *_):
        pass

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
