"""Turning a Hugging Face model into one GGUF file, which every Ollama can import and llama.cpp can serve."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import ollama

from tiergate_console.stack import servers
from tiergate_console.stack.parts import free_port
from tiergate_console.stack.programs import tested_ollama
from tiergate_models.model_names import QUANTIZATION


def create_from_safetensors(
    client: ollama.Client, name: str, files: Sequence[Path]
) -> Iterator[ollama.ProgressResponse]:
    blobs = {path.name: client.create_blob(path) for path in files}
    return client.create(name, files=blobs, quantize=QUANTIZATION, stream=True)


@contextmanager
def converted(files: Sequence[Path]) -> Iterator[Path]:
    """Yield a temporary GGUF file, made by starting a version of Ollama that can convert safetensors."""
    binary = tested_ollama()
    # Work inside Ollama's conda environment, since the usual temporary folder may be in memory.
    with tempfile.TemporaryDirectory(prefix="converting-", dir=binary.parents[1]) as folder:
        home = Path(folder)
        (home / "logs").mkdir()
        part, url = servers.ollama(home, free_port(), binary)
        try:
            part.start()
            part.wait_ready()
            client = ollama.Client(url, trust_env=False)
            list(create_from_safetensors(client, "converted", files))
            lines = (client.show("converted").modelfile or "").splitlines()
        finally:
            part.kill()
        yield next(Path(line.removeprefix("FROM ")) for line in lines if line.startswith("FROM "))
