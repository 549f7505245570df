"""Applying a diff. It is done in git's index, where a path cannot reach outside the checkout."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tiergate_models.errors import Error
from tiergate_worker.tiers.command.git import GitError, git, names

_CRLF_HEADER = re.compile(r"^(diff --git|\+\+\+) .*\r$", re.MULTILINE)
_ABSOLUTE_PATH = re.compile(r"^--- .*\n\+\+\+ \"?(/(?!dev/null\b)\S*)", re.MULTILINE)


class DoesNotApply(Error):
    pass


def _readings(diff: str) -> Iterator[tuple[str, str]]:
    """The texts and `-p` options to try. Windows adds CRs to a diff, and plain `diff` writes no a/ and b/."""
    diff = diff.removeprefix("\ufeff")
    diff += "" if diff.endswith("\n") else "\n"
    texts = [diff.replace("\r\n", "\n"), diff] if _CRLF_HEADER.search(diff) else [diff]
    strips = ["-p1"] if re.search(r'^(diff --git "?\w/|\+\+\+ "?b/)', diff, re.MULTILINE) else ["-p0", "-p1"]
    return ((text, strip) for strip in strips for text in texts)


def apply(checkout: Path, diff: str) -> None:
    if not diff.strip():
        raise DoesNotApply("it is empty")
    if outside := _ABSOLUTE_PATH.search(diff):
        raise DoesNotApply(f"it names a path outside the checkout, {outside[1]}")
    errors = []
    for text, strip in _readings(diff):
        try:
            git(checkout, "apply", "--cached", "--whitespace=nowarn", strip, "-", given=text.encode())
            return
        except GitError as error:
            errors.append(str(error))
    raise DoesNotApply(errors[0])


def globs(patterns: Sequence[str]) -> list[str]:
    """As in .gitignore: a name without a slash matches at any depth, and a folder stands for all that is in it."""
    anchored = [
        each.removeprefix("./").strip("/") if "/" in each.rstrip("/") else f"**/{each.rstrip('/')}" for each in patterns
    ]
    return [f":(glob){each}{inside}" for each in anchored for inside in ("", "/**")]


def literally(paths: Sequence[str]) -> list[str]:
    return [f":(literal){path}" for path in paths]


def changed(checkout: Path, since: str, pathspecs: Sequence[str] = ()) -> list[str]:
    return names(git(checkout, "diff", "--cached", "--name-only", "--no-renames", "-z", since, "--", *pathspecs))


def restore(checkout: Path, source: str, paths: Sequence[str]) -> None:
    """Make these paths as they are in `source`, deleting those that it lacks."""
    if paths:
        listing = "\0".join(literally(paths)).encode(errors="surrogateescape")
        git(checkout, "reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul", source, given=listing)
