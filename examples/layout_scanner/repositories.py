"""Eight synthetic repositories. Their ground truth comes from these declarations, and never from a scan."""

import hashlib
import os
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

GIT = ["git", "-c", "user.name=example", "-c", "user.email=example@example.invalid", "-c", "commit.gpgsign=false"]
CREATED, REVISED = "2024-01-15T12:00:00+00:00", "2024-06-01T12:00:00+00:00"


@dataclass(frozen=True)
class File:
    path: str
    classification: str
    language: str
    content: bytes = b"one\ntwo\n"
    encoding: str = "utf-8"
    link_to: str | None = None
    commits: int = 1
    """In a git repository: 0 is untracked, and 2 is revised by a second author."""


@dataclass(frozen=True)
class Repository:
    name: str
    passes: list[str]
    files: list[File]


README = File("README.md", "docs", "markdown", b"# A project\n")
REPOSITORIES = [
    Repository(
        "small-clean",
        ["git", "content"],
        [
            README,
            File("src/main.py", "source", "python", commits=2),
            File("src/cli.py", "source", "python"),
            File("src/shop/cart.py", "source", "python"),
            File("src/shop/prices.py", "source", "python"),
            File("src/shop/tax/rates.py", "source", "python"),
        ],
    ),
    Repository(
        "mixed-types",
        ["git", "content"],
        [
            README,
            File("src/app.py", "source", "python", commits=2),
            File("src/draft.py", "source", "python", commits=0),
            File("tests/test_app.py", "test", "python"),
            File("tests/conftest.py", "test", "python"),
            File("docs/guide.md", "docs", "markdown"),
            File("settings.yaml", "config", "yaml"),
            File("node_modules/pad/index.js", "vendor", "javascript"),
            File("assets/logo.png", "other", "unknown", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        ],
    ),
    Repository(
        "deep-nesting",
        [],
        [README, *(File(f"src/{'inner/' * depth}module.py", "source", "python") for depth in (0, 4, 9, 11, 14))],
    ),
    Repository(
        "vendor-heavy",
        [],
        [
            File("src/index.js", "source", "javascript"),
            File("package.json", "config", "json", b"{}\n"),
            File("vendor/yaml/decode.go", "vendor", "go"),
            File("vendor/yaml/decode_test.go", "vendor", "go"),
            *(
                File(f"node_modules/package{number}/{name}", "vendor", language)
                for number in range(40)
                for name, language in [("index.js", "javascript"), ("package.json", "json"), ("README.md", "markdown")]
            ),
        ],
    ),
    Repository(
        "generated-code",
        ["content"],
        [
            File("src/app.js", "source", "javascript"),
            File("src/orders_pb2.py", "generated", "python"),
            File("static/app.min.js", "generated", "javascript", b"var a=1;"),
            File("dist/bundle.js", "generated", "javascript", b"console.log(1);\n" * 150_000),
            File("build/App.class", "generated", "unknown", b"\xca\xfe\xba\xbe\0\0\0\x41", "binary"),
        ],
    ),
    Repository(
        "edge-cases",
        ["content"],
        [
            File("src/数据.py", "source", "python"),
            File("src/данные.py", "source", "python"),
            File("src/empty.py", "source", "python", b""),
            File("src/legacy.py", "source", "python", b"# caf\xe9\n", "latin-1"),
            File("docs/release notes (v2) & more.md", "docs", "markdown"),
            File(".hidden.yaml", "config", "yaml"),
            File("shortcut", "other", "unknown", link_to="src"),
            File("dangling", "other", "unknown", link_to="nowhere"),
        ],
    ),
    Repository(
        "mixed-language",
        ["git"],
        [
            File("Dockerfile", "build", "dockerfile", b"FROM scratch\n"),
            File("Makefile", "build", "makefile", b"all:\n"),
            File("bin/deploy", "source", "shell", b"#!/bin/sh\necho done\n"),
            File("src/App.java", "source", "java"),
            File("src/lib.rs", "source", "rust"),
            File("src/main.go", "source", "go", commits=2),
            File("src/main_test.go", "test", "go"),
            File("web/index.ts", "source", "typescript"),
        ],
    ),
    Repository(
        "config-heavy",
        [],
        [
            File("src/main.py", "source", "python"),
            File("pyproject.toml", "config", "toml"),
            File("tox.ini", "config", "ini"),
            File("tsconfig.json", "config", "json", b"{}\n"),
            File(".github/workflows/ci.yml", "config", "yaml"),
            *(File(f"config/{stage}.yaml", "config", "yaml") for stage in ("development", "staging", "production")),
        ],
    ),
]


def describe(file: File) -> dict[str, Any]:
    facts = {"classification": file.classification, "language": file.language, "is_symlink": bool(file.link_to)}
    if file.link_to:
        return facts | {"size_bytes": len(file.link_to)}
    return facts | {
        "size_bytes": len(file.content),
        "content_hash": hashlib.sha256(file.content).hexdigest(),
        "encoding": file.encoding,
        "is_binary": file.encoding == "binary",
        "line_count": None if file.encoding == "binary" else len(file.content.splitlines()),
    }


def commit_history(root: Path, files: list[File]) -> dict[str, dict[str, Any]]:
    """Makes two commits, and returns what is then true of each file."""

    def git(*arguments: str) -> str:
        # Neither the user's ignore rules and hooks, nor an enclosing repository, may shape the history.
        env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        return subprocess.check_output([*GIT, *arguments], cwd=root, env=env, text=True).strip()

    git("init", "--quiet")
    facts: dict[str, dict[str, Any]] = {f.path: {"is_tracked": f.commits > 0, "commit_count": f.commits} for f in files}
    for number, (author, date) in enumerate([("Ada", CREATED), ("Ben", REVISED)], start=1):
        changed = [file for file in files if file.commits >= number]
        for file in changed:
            (root / file.path).write_bytes(file.content if file.commits == number else b"a first draft\n")
        git("add", "--force", "--", *(file.path for file in changed))
        git("commit", "--quiet", "--message=Work", f"--author={author} <{author}@example.invalid>", f"--date={date}")
        latest = {"last_modified_commit": git("rev-parse", "HEAD"), "last_author": author, "first_commit_date": CREATED}
        for file in changed:
            facts[file.path] |= latest
    return facts


def build(repository: Repository, root: Path) -> dict[str, Any]:
    """Writes the repository into a new folder, and returns its ground truth."""
    for file in repository.files:
        target = root / file.path
        target.parent.mkdir(parents=True, exist_ok=True)
        if file.link_to:
            target.symlink_to(file.link_to)
        else:
            target.write_bytes(file.content)
    history = commit_history(root, repository.files) if "git" in repository.passes else {}
    paths = [PurePosixPath(file.path) for file in repository.files]
    return {
        "repository": repository.name,
        "expected": {
            "total_files": len(paths),
            "total_directories": len({parent for path in paths for parent in path.parents}),
            "max_depth": max(len(path.parts) for path in paths) - 1,
            "classifications": dict(Counter(file.classification for file in repository.files)),
            "specific_files": {file.path: describe(file) | history.get(file.path, {}) for file in repository.files},
        },
        "thresholds": {"classification_accuracy": 0.95, "count_tolerance": 0},
    }
