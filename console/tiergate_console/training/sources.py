"""Where the labelled items come from: a file or stored jobs, with people's labels or another suite's verdicts."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple

from tiergate_config.suites.load import resolve_suite
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_console.runs import submission
from tiergate_console.runs.connection import Connection
from tiergate_console.runs.inputs import chosen, with_items
from tiergate_console.terminal import say
from tiergate_console.training.examples import MOST_ITEMS, refuse_unfit
from tiergate_models.api.jobs import Job
from tiergate_models.errors import Error
from tiergate_models.item.item import Item, Reads, fields_of, unlabelled
from tiergate_models.item.tags import copied
from tiergate_models.verdict import Verdict
from tiergate_reports.item_exports import has_output


class Teacher(NamedTuple):
    """The suite whose verdicts stand for labels."""

    suite: str
    model: str | None
    max_cost: float | None


@dataclass(frozen=True)
class Source:
    file: ItemOptions | None
    filters: Mapping[str, Any]
    """Those of `jobs export`, where there is no file."""
    teacher: Teacher | None

    @property
    def place(self) -> str:
        return str(self.file.path) if self.file else "the stored jobs"

    @property
    def labels(self) -> str:
        if self.teacher:
            return f"the verdicts of {self.teacher.suite.rpartition('/')[2]}"
        return f"the labels of {self.file.path.name}" if self.file else "the labels of stored jobs"


def _stored(connection: Connection, source: Source) -> Iterator[Item]:
    filters = dict(source.filters)
    limit, run = filters.pop("limit", None), filters.pop("run", None)
    filters |= {"run_id": run and submission.find(connection, run).id, "item": True}
    if source.teacher:
        for job in filter(has_output, map(Job.model_validate, islice(connection.entries("jobs", **filters), limit))):
            yield Item.model_validate(copied(job.item or {}, job.id) | {"id": job.id})
        return
    for each in islice(connection.entries("labels", **filters), limit):
        if each["item"]:  # Or retention has dropped its text.
            yield Item.model_validate(each["item"] | {"id": each["job_id"], "label": each["label"]})


def _listed(items: Iterable[Item], place: str) -> list[Item]:
    if len(found := list(islice(items, MOST_ITEMS + 1))) > MOST_ITEMS:
        raise Error(f"{place}: training takes at most {MOST_ITEMS:,} items; use a sample, or --limit for stored jobs")
    return found


def _label_from(verdict: Verdict) -> int | None:
    return None if verdict.outcome == "inconclusive" or verdict.unconfirmed else int(verdict.outcome == "pass")


def _taught(source: Source, teacher: Teacher, reads: list[str], group_by: str | None) -> list[Item]:
    with chosen(teacher.suite, teacher.model) as choice:
        found = with_items(choice, source.file).items if source.file else _stored(choice.connect(), source)
        items = [unlabelled(item) for item in _listed(found, source.place)]
        refuse_unfit(items, reads, group_by, source.place)  # Before anything is paid for.
        suite = choice.suite
        if choice.file and not any(tier.escalation or tier.calibration for tier in suite.panels.values()):
            choice = replace(choice, suite=resolve_suite(suite.content() | {"critique": "never"}))  # None is read.
        connection, terms = choice.connect(), {"file": choice.file, "cache": True, "max_cost": teacher.max_cost}
        run = submission.start(connection, choice.suite, items, len(items), "training", **terms)  # type: ignore[arg-type]
        verdicts = list(submission.verdicts(connection, submission.follow(connection, run)))
    if undecided := [verdict for verdict in verdicts if _label_from(verdict) is None]:
        why = undecided[0].unconfirmed or undecided[0].reason
        say(f"{len(undecided)} of {len(items)} items got no sure verdict, and are left out; the first: {why}", "yellow")
    labels = zip(items, map(_label_from, verdicts), strict=True)
    return [Item.model_validate(fields_of(item) | {"label": label}) for item, label in labels if label is not None]


def labelled_items(
    source: Source, connect: Callable[[], Connection], reads: list[str], group_by: str | None
) -> list[Item]:
    if source.teacher:
        return _taught(source, source.teacher, reads, group_by)
    if source.file:
        file = ItemFile(source.file, dict.fromkeys(filter(None, [*reads, group_by]), Reads.ANY))
        for note in file.notes:
            say(f"{file.path}: {note}")
    items = _listed(file if source.file else _stored(connect(), source), source.place)
    if not (labelled := [item for item in items if item.label is not None]):
        mend = (
            "pass --map label=COLUMN"
            if source.file
            else "check the filters, give some in review or by `tiergate labels add`"
        )
        raise Error(f"{source.place}: no item has a label; {mend}, or use --against SUITE")
    if left_out := len(items) - len(labelled):
        say(f"{left_out} of {len(items)} items have {'no' if source.file else 'a disputed'} label, and are left out")
    return labelled
