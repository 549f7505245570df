"""Copies of repositories on Hugging Face: only the wanted files, and none from a subfolder."""

import json
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path


def has_weights(folder: Path) -> bool:
    """Whether it has safetensors weights, with every shard that their index names."""
    if (index := folder / "model.safetensors.index.json").exists():
        return all((folder / shard).exists() for shard in set(json.loads(index.read_bytes())["weight_map"].values()))
    return any(folder.glob("*.safetensors"))


def copy_at_hand(repository: str, patterns: Sequence[str], revision: str | None = None) -> Path | None:
    """The repository's local copy, or None if there is none with all of its weights. The hub is not asked."""
    from huggingface_hub import snapshot_download

    try:
        folder = snapshot_download(
            repository, revision=revision, allow_patterns=list(patterns), ignore_patterns=["*/*"], local_files_only=True
        )
        return Path(folder) if has_weights(Path(folder)) else None
    except (OSError, ValueError):
        return None


def download(repository: str, patterns: Sequence[str], revision: str | None = None) -> Path | None:
    """The downloaded folder, or None if no file matches. Without a revision, it is the main branch's."""
    from huggingface_hub import hf_hub_download, list_repo_files

    names = [
        name
        for name in list_repo_files(repository, revision=revision)
        if "/" not in name and any(fnmatch(name, each) for each in patterns)
    ]
    folder = None
    # Weights come last, so that a copy which has them is whole. The first file settles the commit.
    for name in sorted(names, key=lambda name: name.endswith(".safetensors")):
        folder = Path(hf_hub_download(repository, name, revision=folder.name if folder else revision)).parent
    return folder
