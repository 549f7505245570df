"""Which model server a worker's settings name. A suite has no say in it."""

from tiergate_config.settings import Settings
from tiergate_worker.inference.ollama import OllamaServer
from tiergate_worker.inference.openai import OpenAIServer
from tiergate_worker.inference.server import ModelServer

# These servers batch requests, and the protocol has no way to ask how many.
OPENAI_SLOTS = 4


def model_server(settings: Settings) -> ModelServer:
    if settings.openai_url:
        return OpenAIServer(settings.openai_url, settings.openai_api_key)
    return OllamaServer(settings.ollama_host, settings.context_size_for)


def parallel_slots(settings: Settings) -> int:
    return OPENAI_SLOTS if settings.openai_url else settings.ollama_num_parallel or 1
