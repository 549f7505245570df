import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

from tiergate_config.settings import Settings
from tiergate_config.suite_loading import built_in_suites
from tiergate_console.stack import judging


class StartingOllama(BaseHTTPRequestHandler):
    def do_GET(self):
        time.sleep(3.5)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"models": [{"model": "llama3.1:8b"}, {"model": "qwen3:14b"}]}).encode())


def test_an_ollama_that_is_slow_to_start_is_not_given_its_models_again(tmp_path, monkeypatch):
    (tmp_path / "run").mkdir()
    pulled = []
    with HTTPServer(("127.0.0.1", 0), StartingOllama) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        monkeypatch.setattr(judging, "start_judging", lambda *_: f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(judging, "pull", lambda host, model: pulled.append(model))
        stack = SimpleNamespace(home=SimpleNamespace(path=tmp_path))
        judging.provide_models(stack, Settings(), built_in_suites()["plan"])
    assert pulled == ["qwen3:30b"]
