"""Copies of repositories on Hugging Face: only the wanted files, and none from a subfolder."""

from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path


def copy_at_hand(repository: str, patterns: Sequence[str]) -> Path | None:
    """The repository's local copy, or None. The hub is not asked."""
    from huggingface_hub import snapshot_download

    try:
        wanted = list(patterns)
        return Path(
            snapshot_download(repository, allow_patterns=wanted, ignore_patterns=["*/*"], local_files_only=True)
        )
    except (OSError, ValueError):
        return None


def download(repository: str, patterns: Sequence[str]) -> Path | None:
    """The downloaded folder, or None if no file matches. It lists the main branch: a mirror may not list commits."""
    from huggingface_hub import hf_hub_download, list_repo_files

    names = [
        name
        for name in list_repo_files(repository)
        if "/" not in name and any(fnmatch(name, each) for each in patterns)
    ]
    folder = None
    # Weights come last, so that a copy which has them is whole. The first file settles the commit.
    for name in sorted(names, key=lambda name: name.endswith(".safetensors")):
        folder = Path(hf_hub_download(repository, name, revision=folder.name if folder else None)).parent
    return folder
