import socket

from tests.support.model_server import ScriptedModels
from tiergate_console.stack import servers


def test_the_private_ollama_is_ready_only_once_it_answers(tmp_path, monkeypatch):
    monkeypatch.setattr(servers, "program", lambda name: name)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert not servers.ollama(tmp_path, silent.getsockname()[1])[0].ready()
    answering = ScriptedModels()
    try:
        assert servers.ollama(tmp_path, answering.port)[0].ready()
    finally:
        answering.stop()
