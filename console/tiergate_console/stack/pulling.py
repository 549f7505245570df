"""Getting a model onto an Ollama server: from its registry, or from Hugging Face."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import httpx
import ollama
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn

from tiergate_console.terminal import err, say
from tiergate_models.errors import Error
from tiergate_models.model_names import HUGGING_FACE, QUANTIZATION, canonical, server_name

# Weights and tokenizer. Repositories often hold the same model again in subfolders.
_NEEDED = ["*.safetensors", "*.json", "merges.txt", "tokenizer.model"]


class PullError(Error):
    """A model cannot be had."""


def installed(host: str) -> set[str] | None:
    """The models of the Ollama at `host`, or None if none answers there."""
    try:
        return {canonical(entry.model or "") for entry in ollama.Client(host, timeout=3).list().models}
    except (ConnectionError, httpx.HTTPError, ollama.ResponseError, ValueError):
        return None


def _import(client: ollama.Client, model: str) -> Iterator[ollama.ProgressResponse]:
    from huggingface_hub import snapshot_download

    repository = model.removeprefix(HUGGING_FACE)
    try:
        folder = Path(snapshot_download(repository, allow_patterns=_NEEDED, ignore_patterns=["*/*"]))
    except Exception as error:
        raise PullError(f"{model} cannot be downloaded from Hugging Face: {str(error).splitlines()[0]}") from None
    if not any(folder.glob("*.safetensors")):
        raise PullError(f"{model} has no safetensors weights; for a GGUF repository, write hf.co/{repository}")
    say(f"Importing it into Ollama as {QUANTIZATION}, which can take a minute or two")
    files = {path.name: client.create_blob(path) for pattern in _NEEDED for path in folder.glob(pattern)}
    return client.create(server_name(model), files=files, quantize=QUANTIZATION, stream=True)


def _show(updates: Iterable[ollama.ProgressResponse]) -> None:
    with Progress(
        TextColumn("{task.description}", markup=False), BarColumn(), DownloadColumn(), console=err, transient=True
    ) as bar:
        task = bar.add_task("")
        for update in updates:
            bar.update(task, description=update.status or "", total=update.total, completed=update.completed or 0)


def pull(host: str, model: str) -> None:
    say(f"Fetching {model}")
    client = ollama.Client(host)
    try:
        _show(_import(client, model) if model.startswith(HUGGING_FACE) else client.pull(model, stream=True))
    except (ConnectionError, httpx.HTTPError, ollama.ResponseError) as error:
        raise PullError(f"Ollama could not get {model}: {getattr(error, 'error', error)}") from None
