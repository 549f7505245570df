"""Getting a model onto an Ollama server: from its registry, or from Hugging Face."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import httpx
import ollama
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn

from tiergate_config.servers import ollama_at
from tiergate_config.settings import Settings
from tiergate_console.stack.chat_templates import for_ollama
from tiergate_console.stack.gguf import converted, create_from_safetensors
from tiergate_console.terminal import err, say
from tiergate_inference.hub import copy_at_hand, download, has_weights
from tiergate_inference.llm.ollama import OllamaServer
from tiergate_inference.server import Model
from tiergate_models.errors import Error
from tiergate_models.model_names import HUGGING_FACE, QUANTIZATION, canonical, server_name

# Weights and tokenizer. Repositories often hold the same model again in subfolders.
_NEEDED = ["*.safetensors", "*.json", "merges.txt", "tokenizer.model", "chat_template.jinja"]
# Recent versions of Ollama neither convert safetensors nor quantize. Those up to 0.33 do.
CONVERTS_BEFORE = (0, 34)


class PullError(Error):
    """A model cannot be had."""


def _client(host: str, timeout: float | None = None) -> ollama.Client:
    """As on a worker, plain HTTP goes through no proxy."""
    return ollama.Client(host, timeout=timeout, trust_env=host.startswith("https://"))


def installed(host: str) -> set[str] | None:
    """The models of the Ollama at `host`, or None if none answers there."""
    try:
        return {canonical(entry.model or "") for entry in _client(host, timeout=3).list().models}
    except (ConnectionError, httpx.HTTPError, ollama.ResponseError, ValueError):
        return None


def _server(host: str) -> OllamaServer:
    return OllamaServer(ollama_at(host), Settings())


def is_usable(host: str, model: str) -> bool:
    """Whether that Ollama has the model, with a chat template."""
    has = canonical(model) in (installed(host) or ())
    return has and not _server(host).lacks_template(Model(server_name(model), None))


def downloaded(model: str) -> list[Path]:
    repository = model.removeprefix(HUGGING_FACE)
    try:
        folder = download(repository, _NEEDED)
    except Exception as error:
        # A host without the network may have been given a copy.
        if not (folder := copy_at_hand(repository, _NEEDED)):
            cause = str(error).strip().partition("\n")[0]
            raise PullError(f"{model} cannot be downloaded from Hugging Face: {cause}") from None
    if not (folder and has_weights(folder)):
        raise PullError(f"{model} has no safetensors weights; for a GGUF repository, write hf.co/{repository}")
    return [path for pattern in _NEEDED for path in folder.glob(pattern)]


def _import(host: str, model: str, files: list[Path]) -> Iterator[ollama.ProgressResponse]:
    client, name = _client(host), server_name(model)
    say(f"Importing it into Ollama as {QUANTIZATION}, which can take a minute or two")
    if (version := _server(host).version()) and version < CONVERTS_BEFORE:
        yield from create_from_safetensors(client, name, files)
    else:
        with converted(files) as weights:
            client.create(name, files={"model.gguf": client.create_blob(weights)})
        # A model made from a file has a digest that depends on the host's paths. Remaking it from itself removes that.
        yield from client.create(name, from_=name, stream=True)
    # Ollama finds only the templates that it knows, and only in tokenizer_config.json.
    if _server(host).lacks_template(Model(name, None)):
        if (template := for_ollama(files)) is None:
            client.delete(name)
            raise PullError(
                f"{model} has no chat template that Ollama could use; choose a model that is tuned for chat"
            )
        yield from client.create(
            name, from_=name, template=template.text, parameters={"stop": template.stop}, stream=True
        )


def _show(updates: Iterable[ollama.ProgressResponse]) -> None:
    with Progress(
        TextColumn("{task.description}", markup=False), BarColumn(), DownloadColumn(), console=err, transient=True
    ) as bar:
        task = bar.add_task("")
        for update in updates:
            bar.update(task, description=update.status or "", total=update.total, completed=update.completed or 0)


def pull(host: str, model: str) -> None:
    say(f"Fetching {model}")
    try:
        imported = model.startswith(HUGGING_FACE)
        _show(_import(host, model, downloaded(model)) if imported else _client(host).pull(model, stream=True))
    except (ConnectionError, httpx.HTTPError, ollama.ResponseError) as error:
        raise PullError(f"Ollama could not get {model}: {getattr(error, 'error', error)}") from None
