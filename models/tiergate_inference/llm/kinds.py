"""The kinds of model server. A worker's settings choose one, and a suite has no say in it."""

from tiergate_config.settings import Settings
from tiergate_inference.llm.ollama import OllamaServer
from tiergate_inference.llm.openai import OpenAIServer
from tiergate_inference.server import ModelServer

# The first that the settings name is used. Ollama has a default address, so it comes last.
SERVERS: list[type[ModelServer]] = [OpenAIServer, OllamaServer]


def server_kind(settings: Settings) -> type[ModelServer]:
    return next(kind for kind in SERVERS if kind.named_in(settings))


def uses_ollama(settings: Settings) -> bool:
    """Whether the server is Ollama, the only kind that the local stack can start and fetch models for."""
    return server_kind(settings) is OllamaServer
