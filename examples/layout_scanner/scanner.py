"""The tool under test: describes a repository's layout as JSON. Usage: scanner.py FOLDER [git] [content]"""

import codecs
import hashlib
import json
import os
import re
import subprocess
import sys
import time
import tracemalloc
from collections import Counter
from collections.abc import Collection
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import Any

Entry = dict[str, Any]

EXTENSIONS = {
    "c": ".c .h",
    "css": ".css",
    "go": ".go",
    "html": ".html",
    "ini": ".ini",
    "java": ".java",
    "javascript": ".js .mjs",
    "json": ".json",
    "markdown": ".md",
    "python": ".py",
    "ruby": ".rb",
    "rust": ".rs",
    "shell": ".sh",
    "text": ".txt",
    "toml": ".toml",
    "typescript": ".ts",
    "yaml": ".yaml .yml",
}
BY_EXTENSION = {extension: language for language, listed in EXTENSIONS.items() for extension in listed.split()}
BY_NAME = {"Makefile": "makefile", "Dockerfile": "dockerfile", ".gitignore": "gitignore"}
BY_INTERPRETER = {b"python": "python", b"bash": "shell", b"/sh": "shell"}

# The first match wins, so a vendored test is vendor code.
RULES = [
    ("vendor", 0.95, r"(^|/)(node_modules|vendor|third_party)/"),
    ("generated", 0.9, r"\.min\.(js|css)$|_pb2\.py$|\.pb\.go$|\.(pyc|class|o)$|^(dist|build)/"),
    ("test", 0.9, r"(^|/)tests?/|(^|/)test_|_test\.\w+$|\.(test|spec)\.\w+$"),
    ("docs", 0.9, r"(^|/)docs?/|\.(md|rst)$"),
    ("build", 0.9, r"(^|/)(Makefile|Dockerfile)$"),
    ("config", 0.8, r"\.(json|ya?ml|toml|ini)$|(^|/)\.[^/]+$"),
    ("source", 0.85, r"^(src|lib)/"),
]


def identify(kind: str, path: str) -> str:
    return f"{kind}-{hashlib.sha256(os.fsencode(path)).hexdigest()[:12]}"


def parent_of(path: str) -> str:
    return str(PurePosixPath(path).parent)


def detect_language(file: Path) -> str:
    if language := BY_NAME.get(file.name) or BY_EXTENSION.get(file.suffix):
        return language
    if file.suffix or file.is_symlink():
        return "unknown"
    with file.open("rb") as stream:
        line = stream.readline(100)
    return next((name for hint, name in BY_INTERPRETER.items() if line.startswith(b"#!") and hint in line), "unknown")


def classify(path: str, language: str) -> Entry:
    for classification, confidence, pattern in RULES:
        if match := re.search(pattern, path):
            return {"classification": classification, "confidence": confidence, "reason": f"path has {match[0]}"}
    if language not in ("unknown", "text"):
        return {"classification": "source", "confidence": 0.6, "reason": f"written in {language}"}
    return {"classification": "other", "confidence": 0.3, "reason": "no rule matched"}


def place(kind: str, path: str) -> Entry:
    parent = None if path == "." else identify("d", parent_of(path))
    return {"id": identify(kind, path), "path": path, "depth": path.count("/"), "parent_directory_id": parent}


def walk(root: Path) -> tuple[dict[str, Entry], dict[str, Entry]]:
    files, directories, pending = {}, {}, [root]
    while pending:
        folder = pending.pop()
        path = folder.relative_to(root).as_posix()
        directories[path] = place("d", path)
        for child in sorted(folder.iterdir()):
            if child.name == ".git":
                continue
            if child.is_dir() and not child.is_symlink():
                pending.append(child)
                continue
            path, language = child.relative_to(root).as_posix(), detect_language(child)
            files[path] = place("f", path) | classify(path, language)
            files[path] |= {
                "extension": child.suffix,
                "language": language,
                "size_bytes": child.lstat().st_size,
                "is_symlink": child.is_symlink(),
            }
    return dict(sorted(files.items())), dict(sorted(directories.items()))


def roll_up(files: dict[str, Entry], directories: dict[str, Entry]) -> None:
    below: dict[str, list[Entry]] = {path: [] for path in directories}
    for path, file in files.items():
        for ancestor in PurePosixPath(path).parents:
            below[str(ancestor)].append(file)
    direct = Counter(map(parent_of, files))
    for path, directory in directories.items():
        classifications = Counter(file["classification"] for file in below[path])
        directory |= {
            "classification": max(classifications, key=classifications.__getitem__, default="other"),
            "direct_file_count": direct[path],
            "recursive_file_count": len(below[path]),
            "classifications": dict(classifications),
            "languages": dict(Counter(file["language"] for file in below[path])),
        }


def read_history(root: Path, files: dict[str, Entry], now: datetime) -> None:
    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", "--literal-pathspecs", *arguments], cwd=root, encoding="utf-8")

    tracked = set(git("ls-files", "-z").split("\0"))
    for path, file in files.items():
        log = git("log", "--no-show-signature", "--format=%H%x09%an%x09%at", "--", path)
        commits = [line.split("\t") for line in log.splitlines()]
        file |= {"is_tracked": path in tracked, "commit_count": len(commits)}
        if commits:
            first = datetime.fromtimestamp(int(commits[-1][2]), UTC)
            file |= {
                "last_modified_commit": commits[0][0],
                "last_author": commits[0][1],
                "first_commit_date": first.isoformat(),
                "age_days": (now - first).days,
            }


def read_content(file: Path) -> Entry:
    digest, decoder = hashlib.sha256(), codecs.getincrementaldecoder("utf-8")()
    newlines, last, binary, encoding = 0, b"\n", False, "utf-8"
    with file.open("rb") as stream:
        while chunk := stream.read(65536):
            digest.update(chunk)
            newlines, last, binary = newlines + chunk.count(b"\n"), chunk[-1:], binary or b"\0" in chunk
            try:
                decoder.decode(chunk)
            except UnicodeDecodeError:
                encoding = "latin-1"
    return {
        "content_hash": digest.hexdigest(),
        "is_binary": binary,
        "encoding": "binary" if binary else encoding,
        "line_count": None if binary else newlines + (last != b"\n"),
    }


def scan(root: Path, passes: Collection[str] = ()) -> Entry:
    """Peak memory is what Python allocates during the scan, without the interpreter's own."""
    now, started = datetime.now(UTC), time.perf_counter()
    tracemalloc.start()
    try:
        files, directories = walk(root)
        roll_up(files, directories)
        if "git" in passes:
            read_history(root, files, now)
        if "content" in passes:
            for path, file in files.items():
                file |= {} if file["is_symlink"] else read_content(root / path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    entries = [*directories.values(), *files.values()]
    children: dict[str, list[str]] = {directory["id"]: [] for directory in directories.values()}
    for entry in entries:
        if entry["parent_directory_id"]:
            children[entry["parent_directory_id"]].append(entry["id"])
    return {
        "repository": root.name,
        "scanned_at": now.isoformat(),
        "files": files,
        "directories": directories,
        "hierarchy": {
            "root_id": directories["."]["id"],
            "max_depth": max(entry["depth"] for entry in entries),
            "children": children,
        },
        "statistics": {
            "total_files": len(files),
            "total_directories": len(directories),
            "total_size_bytes": sum(file["size_bytes"] for file in files.values()),
            "classifications": dict(directories["."]["classifications"]),
            "languages": dict(directories["."]["languages"]),
        },
        "performance": {"seconds": round(time.perf_counter() - started, 4), "peak_memory_mb": round(peak / 1e6, 3)},
    }


if __name__ == "__main__":
    print(json.dumps(scan(Path(sys.argv[1]).resolve(), sys.argv[2:]), indent=2))
