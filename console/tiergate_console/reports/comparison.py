"""Finding two runs' verdicts, and printing how they compare."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict
from functools import cache
from itertools import chain, islice
from pathlib import Path

from pydantic import ValidationError
from rich.console import Console

from tiergate_config.settings import read_settings
from tiergate_config.yaml_file import FileError
from tiergate_console.items.json_files import json_lines
from tiergate_console.items.source import Opener
from tiergate_console.runs import submission
from tiergate_console.runs.connection import connect
from tiergate_console.terminal import out, table, write
from tiergate_models.api.jobs import unfinished
from tiergate_models.problems import problems_in
from tiergate_models.scoring.comparison import Change, Comparison, Side, compare
from tiergate_models.text.printing import plain
from tiergate_models.verdict import Verdict
from tiergate_reports import markdown
from tiergate_reports.figures import remarks

MAX_NAMED = 20


class _Exported(Verdict):
    unfinished: str | None = None


def _in_file(path: Path) -> Iterator[_Exported]:
    for row in json_lines(path, Opener()):
        try:
            yield _Exported.model_validate(row.values)
        except ValidationError as error:
            cause = next(problems_in(error.errors()))
            advice = "write them with --format jsonl, or compare two files' outputs with --judge better"
            raise FileError(f"{row.place}: is not a verdict ({cause}); {advice}") from None


_HEADINGS = ("pairs", "before", "after", "change", "95% interval", "")


def _figures(each: Change) -> list[str]:
    value, low, high = (f"{round(number, 3) + 0:+.3f}" for number in each.change)
    means = [f"{each.before:.3f}", f"{each.after:.3f}"]
    return [str(each.pairs), *means, value, f"{low} to {high}", "regression" * each.regression]


def as_markdown(found: Comparison, before: Side, after: Side, overrun: str | None = None) -> Iterator[str]:
    *notes, conclusion = remarks(found, markdown.code)
    yield from (f"### From {markdown.code(before.name)} to {markdown.code(after.name)}", "")
    yield from (f"**{' '.join(filter(None, [conclusion, overrun]))}**", "")
    if found.changes:
        yield from (f"| | {' | '.join(_HEADINGS)} |", "|---|--:|--:|--:|--:|---|---|")
        yield from (f"| {' | '.join([markdown.cell(each.name), *_figures(each)])} |" for each in found.changes)
        yield ""
    for title, names in {"Now fail": found.now_failing, "Now inconclusive": found.now_inconclusive}.items():
        listed = names[: markdown.MOST_LISTED]
        reasons = [f"{markdown.code(name)}: {markdown.code(after.items[name].reason)}" for name in listed]
        yield from markdown.listing(title, reasons, len(names))
    passing = found.now_passing[: markdown.MOST_LISTED]
    yield from markdown.listing("Now pass", list(map(markdown.code, passing)), len(found.now_passing))
    yield from (" ".join(notes), "")


def print_comparison(found: Comparison, overrun: str | None = None, to: Console = out) -> None:
    rows = table("", *_HEADINGS)
    for each in found.changes:
        rows.add_row(plain(each.name), *_figures(each))
    if found.changes:
        to.print(rows, "")
    flipped = {"now fail": found.now_failing, "now inconclusive": found.now_inconclusive, "now pass": found.now_passing}
    for title, names in flipped.items():
        if names:
            listed = ", ".join(names[:MAX_NAMED]) + ", …" * (len(names) > MAX_NAMED)
            to.print(plain(f"{len(names)} {title}: {listed}"), soft_wrap=True)
    to.print(plain("\n".join(filter(None, [*remarks(found), overrun]))), soft_wrap=True)


def compare_runs(before: str, after: str, min_drop: float, max_new_failures: int | None, form: str) -> int:
    with ExitStack() as opened:
        connection = cache(lambda: opened.enter_context(connect(read_settings())))

        def side(reference: str) -> Side:
            if Path(reference).exists() or reference.endswith((".jsonl", ".json")):
                first = list(islice(verdicts := _in_file(Path(reference)), 1))
                return Side(reference, chain(first, verdicts), first[0].unfinished if first else None)
            run = submission.find(connection(), reference)
            return Side(reference, submission.verdicts(connection(), run), unfinished(run))

        found = compare(*(sides := (side(before), side(after))), min_drop)
    overrun = None
    if max_new_failures is not None and len(found.now_failing) > max_new_failures:
        overrun = f"New failures: {len(found.now_failing)}, where --max-new-failures allows {max_new_failures}."
    if form == "json":
        changes = [asdict(each) | {"change": each.change._asdict()} for each in found.changes]
        conclusions = {"regressed": found.regressed, "too_many_new_failures": bool(overrun)}
        write([json.dumps(asdict(found) | {"changes": changes} | conclusions), "\n"])
    elif form == "markdown":
        write([markdown.comment(as_markdown(found, *sides, overrun))])
    else:
        print_comparison(found, overrun)
    unknown = max_new_failures is not None and len(found.now_failing + found.now_inconclusive) > max_new_failures
    return 1 if found.regressed or overrun else 3 if found.too_few or found.unfinished or unknown else 0
