"""The kinds of model server. The operator's settings choose among them, and a suite has no say in it."""

from collections.abc import Callable

from tiergate_config.servers import Server
from tiergate_config.settings import Settings
from tiergate_inference.llm.ollama import OllamaServer
from tiergate_inference.llm.openai import OpenAIServer
from tiergate_inference.server import ModelServer

KINDS: dict[str, Callable[[Server, Settings], ModelServer]] = {"openai": OpenAIServer, "ollama": OllamaServer}


def client_for(server: Server, settings: Settings) -> ModelServer:
    client = KINDS[server.kind](server, settings)
    client.name, client.rpm = server.name if server.listed else None, server.rpm
    client.slots = server.slots or client.slots
    return client
