"""How a model's name in a suite maps to its name on a server, and to its queue."""

import re

HUGGING_FACE = "hf:"
QUANTIZATION = "q8_0"
QUEUE_PREFIX = "model."
TRAINED = "trained:"
"""Every specialists worker serves all trained judges, under this one name."""
TRAINED_NAME = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}"
_TRAINED_MODEL = re.compile(rf"{TRAINED}({TRAINED_NAME})@([0-9a-f]{{16}})")


def name_and_digest(model: str) -> tuple[str, str] | None:
    """Of a trained judge. None for any other model."""
    return (found[1], found[2]) if (found := _TRAINED_MODEL.fullmatch(model)) else None


def served_as(model: str) -> str:
    """The name that a worker lists for it."""
    return TRAINED if name_and_digest(model) else model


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
    return QUEUE_PREFIX + canonical(served_as(model))
