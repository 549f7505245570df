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
from tiergate_console.items.source import Opener
from tiergate_console.runs import running
from tiergate_console.runs.connection import connect
from tiergate_console.terminal import out, plain, say, table
from tiergate_models.problems import problems_in
from tiergate_models.scoring.comparison import Comparison, Side, compare
from tiergate_models.scoring.numbers import below
from tiergate_models.verdict import Verdict

MAX_NAMED = 20


def _in_file(path: Path) -> Iterator[Verdict]:
    for row in json_lines(path, Opener()):
        try:
            yield Verdict.model_validate(row.values)
        except ValidationError as error:
            cause = next(problems_in(error.errors()))
            raise FileError(f"{row.place}: is not a verdict ({cause}); write them with --format jsonl") from None


def _conclusion(found: Comparison) -> str:
    if worse := [each.name for each in found.changes if each.regression]:
        return f"Regression in {', '.join(worse)}."
    if found.too_few:
        return "Too few items pair to tell. They pair by `id`."
    if unsettled := [each.name for each in found.changes if each.unsettled]:
        return f"A drop in {', '.join(unsettled)}, but there are too few items to tell it from chance."
    if slight := [each.name for each in found.changes if below(each.change.high, 0)]:
        return f"A significant drop in {', '.join(slight)}, but none larger than --min-drop."
    return "No significant regression."


def remarks(found: Comparison) -> list[str]:
    lines = [
        f"{found.pairs} items pair. Left out: {found.inconclusive} inconclusive,"
        f" {found.only_before} only in the first, {found.only_after} only in the second."
    ]
    if found.suites_before != found.suites_after:
        versions = f"{', '.join(found.suites_before)} and {', '.join(found.suites_after)}"
        lines.append(f"The suite versions differ ({versions}), so a change may lie in the judging.")
    return [*lines, _conclusion(found)]


def _print(found: Comparison, overrun: str | None) -> None:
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
    out.print(plain("\n".join(filter(None, [*remarks(found), overrun]))), soft_wrap=True)


def compare_runs(before: str, after: str, min_drop: float, max_new_failures: int | None, *, as_json: bool) -> int:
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
    overrun = None
    if max_new_failures is not None and len(found.now_failing) > max_new_failures:
        overrun = f"New failures: {len(found.now_failing)}, where --max-new-failures allows {max_new_failures}."
    if as_json:
        changes = [asdict(each) | {"change": each.change._asdict()} for each in found.changes]
        conclusions = {"regressed": found.regressed, "too_many_new_failures": bool(overrun)}
        print(json.dumps(asdict(found) | {"changes": changes} | conclusions))
    else:
        _print(found, overrun)
    return 1 if found.regressed or overrun else 3 if found.too_few else 0
