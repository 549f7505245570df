"""Finding two runs' verdicts, and printing how they compare."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from tiergate_config.settings import read_settings
from tiergate_config.yaml_file import FileError
from tiergate_console.items.json_files import json_lines
from tiergate_console.runs import running
from tiergate_console.runs.connection import connect
from tiergate_console.terminal import out, plain, say, table
from tiergate_models.problems import problems_in
from tiergate_models.scoring.comparison import Comparison, Side, compare
from tiergate_models.verdict import Verdict

MAX_NAMED = 20


def _in_file(path: Path) -> Iterator[Verdict]:
    for row in json_lines(path):
        try:
            yield Verdict.model_validate(row.values)
        except ValidationError as error:
            cause = next(problems_in(error.errors()))
            raise FileError(f"{row.place}: is not a verdict ({cause}); write them with --format jsonl") from None


def remarks(found: Comparison) -> list[str]:
    lines = [
        f"{found.pairs} items pair. Left out: {found.inconclusive} inconclusive,"
        f" {found.only_before} only in the first, {found.only_after} only in the second."
    ]
    if found.suites_before != found.suites_after:
        versions = f"{', '.join(found.suites_before)} and {', '.join(found.suites_after)}"
        lines.append(f"The suite versions differ ({versions}), so a change may lie in the judging.")
    if worse := [change.name for change in found.changes if change.regression]:
        return [*lines, f"Regression in {', '.join(worse)}."]
    return [*lines, "Too few items pair to tell. They pair by `id`." if found.too_few else "No significant regression."]


def _print(found: Comparison) -> None:
    rows = table("", "pairs", "before", "after", "change", "95% interval", "")
    for each in found.changes:
        figures = [f"{each.before:.3f}", f"{each.after:.3f}", f"{each.change.value:+.3f}"]
        interval = f"{each.change.low:+.3f} to {each.change.high:+.3f}"
        rows.add_row(plain(each.name), str(each.pairs), *figures, interval, "regression" * each.regression)
    if found.changes:
        out.print(rows, "")
    for title, names in {"now fail": found.now_failing, "now pass": found.now_passing}.items():
        if names:
            listed = ", ".join(names[:MAX_NAMED]) + ", …" * (len(names) > MAX_NAMED)
            out.print(plain(f"{len(names)} {title}: {listed}"), soft_wrap=True)
    out.print(plain("\n".join(remarks(found))), soft_wrap=True)


def compare_runs(before: str, after: str, min_drop: float, *, as_json: bool) -> int:
    with ExitStack() as opened:
        connection = cache(lambda: opened.enter_context(connect(read_settings())))

        def side(reference: str) -> Side:
            if Path(reference).exists() or reference.endswith((".jsonl", ".json")):
                return Side(reference, _in_file(Path(reference)))
            run = running.find(connection(), reference)
            if run.status != "done":
                say(f"warning: {reference} has only {run.summary.done} of {run.summary.total} verdicts", "yellow")
            return Side(reference, running.verdicts(connection(), run))

        found = compare(side(before), side(after), min_drop)
    if as_json:
        changes = [asdict(each) | {"change": each.change._asdict()} for each in found.changes]
        print(json.dumps(asdict(found) | {"changes": changes, "regressed": found.regressed}))
    else:
        _print(found)
    return 1 if found.regressed else 3 if found.too_few else 0
