"""How a model's name in a suite maps to its name on a server, and to its queue."""

import re

HUGGING_FACE = "hf:"
QUANTIZATION = "q8_0"
QUEUE_PREFIX = "model."


def server_name(model: str) -> str:
    """What Ollama calls the model. It has no `hf:` scheme, so an import gets a name of its own."""
    if model.startswith(HUGGING_FACE):
        return f"hf/{model.removeprefix(HUGGING_FACE)}:{QUANTIZATION}"
    return model


def canonical(model: str) -> str:
    """One spelling for all the ways in which suites and servers write one model."""
    name = model.lower().removesuffix(":latest")
    return re.sub(rf"^hf/(.+):{QUANTIZATION}$", rf"{HUGGING_FACE}\1", name)


def model_queue(model: str) -> str:
    return QUEUE_PREFIX + canonical(model)
