"""A specialist model's files: a folder of the operator's, or a copy of its repository on Hugging Face."""

import hashlib
from contextlib import suppress
from pathlib import Path

from tiergate_inference.encoders.catalog import REVISIONS
from tiergate_inference.hub import copy_at_hand, download, has_weights
from tiergate_models.errors import Error
from tiergate_models.model_names import HUGGING_FACE, canonical

# Weights, settings and tokenizer. Code, and pickles that could hold code, are never fetched.
_NEEDED = ["*.safetensors", "*.json", "*.model", "vocab.txt", "merges.txt"]


class NoModel(Error):
    """A specialist's model cannot be had."""


def _pinned(model: str) -> str | None:
    return next((revision for name, revision in REVISIONS.items() if canonical(name) == canonical(model)), None)


def folder_at_hand(model: str) -> Path | None:
    """The model's local folder, or None. The hub is not asked, so a model stays the same until it is deleted."""
    with suppress(Exception):
        if model.startswith(HUGGING_FACE):
            return copy_at_hand(model.removeprefix(HUGGING_FACE), _NEEDED, _pinned(model))
        return Path(model) if has_weights(Path(model)) else None
    return None


def model_folder(model: str) -> Path:
    """The model's folder, downloaded first if there is no local copy."""
    if folder := folder_at_hand(model):
        return folder
    if not model.startswith(HUGGING_FACE):
        raise NoModel(f"{model} is not a folder with safetensors weights; write its full path, or hf:OWNER/NAME")
    try:
        folder = download(model.removeprefix(HUGGING_FACE), _NEEDED, _pinned(model))
    except Exception as error:
        raise NoModel(
            f"{model} cannot be downloaded from Hugging Face ({str(error).strip().partition(chr(10))[0]}); check its"
            " name and HF_TOKEN, or on a host without the network, copy it into HF_HOME from one that has it"
        ) from None
    if not (folder and has_weights(folder)):
        raise NoModel(
            f"{model} has no safetensors weights, and other formats can carry code; convert it, or use another"
        )
    return folder


def digest_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted({path for pattern in _NEEDED for path in folder.glob(pattern)}):
        with path.open("rb") as file:
            digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
