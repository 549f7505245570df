"""A swimming pool's help desk retrieves a page for each question, and a model answers from it.

This compares the prompt in use with a friendlier one, and prints what a pull request would be told.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
PAGES = (HERE / "pages.txt").read_text().splitlines()


def stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[a-z]{4,}", text.lower())}


def retrieve(question: str) -> list[str]:
    return [max(PAGES, key=lambda page: len(stems(page) & stems(question)))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--writer", default="hf:HuggingFaceTB/SmolLM2-1.7B-Instruct", help="The model that answers.")
    own, others = parser.parse_known_args()
    questions = map(json.loads, (HERE / "questions.jsonl").read_text().splitlines())
    (HERE / "generated").mkdir(exist_ok=True)
    (HERE / "generated/items.jsonl").write_text(
        "".join(json.dumps(item | {"context": retrieve(item["input"])}) + "\n" for item in questions)
    )
    command = [
        Path(sys.executable).with_name("tiergate"),
        "run",
        "rag",
        "generated/items.jsonl",
        "--format",
        "markdown",
    ]
    prompts = ["--app", f"model:{own.writer}", "--prompt", "prompts/plain.yaml", "--prompt", "prompts/friendly.yaml"]
    status = subprocess.run([*command, *prompts, *others], cwd=HERE).returncode
    return 0 if status == 1 else status  # The friendlier prompt is meant to regress.


if __name__ == "__main__":
    sys.exit(main())
