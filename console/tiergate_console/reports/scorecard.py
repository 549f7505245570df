"""One job in full, for the terminal."""

from rich.text import Text
from rich.tree import Tree

from tiergate_console.terminal import STYLES, out
from tiergate_models.api.jobs import Job
from tiergate_models.scorecard import Line, scorecard
from tiergate_models.text.printing import plain


def _tree(line: Line, emphasis: str = "") -> Tree:
    tree = Tree(Text(line.text, f"{emphasis} {STYLES.get(line.tone, '')}".strip()))
    tree.children = list(map(_tree, line.under))
    return tree


def print_scorecard(job: Job) -> None:
    names = [f"Job {job.id}", job.item_id and f"item {job.item_id}", f"{job.suite}@{job.suite_version}"]
    out.print(plain("  ".join(filter(None, names))))
    out.print(_tree(scorecard(job.verdict), "bold") if job.verdict else f"It is {job.status}, and has no verdict yet.")
