"""`tiergate compare --judge`: the later run's answers against the earlier one's."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tiergate_console.pairs.answers import Answers, why_unpaired
from tiergate_console.pairs.judging import Judging
from tiergate_console.terminal import out, table, write
from tiergate_models.errors import Error, suggest
from tiergate_models.item.item import fields_of
from tiergate_models.item.tags import tags_of
from tiergate_models.scoring.comparison import RISK
from tiergate_models.scoring.intervals import Estimate, as_percent
from tiergate_models.text.printing import plain
from tiergate_reports import markdown
from tiergate_reports.figures import MAX_ROWS
from tiergate_reports.pairs import words
from tiergate_reports.pairs.conclusions import Gaps, Gate, of_comparison
from tiergate_reports.pairs.matches import Match
from tiergate_reports.pairs.preference import Preference, length_effect, position_biases, preference_in

_HEADINGS = ("wins", "losses", "ties", "win rate (95% interval)")


@dataclass(frozen=True)
class Outcome:
    before: Answers
    after: Answers
    matches: list[Match]
    slices: dict[str, Preference]
    conclusion: tuple[int, str]

    @cached_property
    def found(self) -> Preference:
        return preference_in(self.matches)


def _slice_of(answers: Answers, by: str) -> dict[str, str]:
    items = {key[0]: item for key, item in answers.items.items() if item}
    found = {name: value for name, item in items.items() if (value := tags_of(item, [by], {}).get(by))}
    if not found:
        raise Error(f"--by {by}: no item has that field{suggest(by, fields_of(next(iter(items.values()))))}")
    return found


def judged(judging: Judging, before: Answers, after: Answers, by: str | None, gate: Gate) -> Outcome:
    """An item that only one side has is no pair. One that a side failed to answer is undecided."""
    slice_of = _slice_of(after, by) if by else {}
    if not (whys := {key: why_unpaired(key, [after, before]) for key in after.items if key in before.items}):
        raise Error(f"{before.name} and {after.name} share no item; items are paired by `id`")
    if before.name == after.name:
        before, after = replace(before, name=f"{before.name} (before)"), replace(after, name=f"{after.name} (after)")
    pairs = [(key, after, before) for key in whys if not whys[key]]
    gaps = Gaps(
        unfinished=before.unfinished or after.unfinished,
        unpaired=math.ceil((len(whys) - len(pairs)) * len({key[0] for key in whys}) / len(whys)),
        dropped=len({key[0] for key in before.items} - {key[0] for key in after.items}),
    )
    matches = judging.judge(f"{after.name} against {before.name}", pairs, gaps)
    conclusion = of_comparison(matches, gaps, gate)
    matches += [Match(key[0], after.name, before.name, None, why) for key, why in whys.items() if why]
    sliced = defaultdict(list)
    for match in matches:
        if match.item in slice_of:
            sliced[slice_of[match.item]].append(match)
    largest = sorted(sliced, key=lambda value: -len(sliced[value]))[:MAX_ROWS]
    slices = {value: preference_in(sliced[value], RISK / len(largest)) for value in largest}
    return Outcome(before, after, matches, slices, conclusion)


def _cells(found: Preference) -> list[str]:
    return [str(found.wins), str(found.losses), str(found.ties), as_percent(found.win_rate)]


def _notes(outcome: Outcome, quote: words.Quote) -> Iterator[str]:
    yield from words.cautions(outcome.matches, outcome.found, quote)
    before, after = ({key[0] for key in side.items} for side in (outcome.before, outcome.after))
    if before != after:
        yield f"Left out: {len(before - after)} only in the first, and {len(after - before)} only in the second."


def _as_markdown(outcome: Outcome, by: str | None) -> Iterator[str]:
    after = markdown.code(outcome.after.name)
    yield from (f"### {after} against {markdown.code(outcome.before.name)}", "")
    yield from (f"**{after} {outcome.conclusion[1]}** {words.record(outcome.found)}", "")
    yield from (*(f"- {line}" for line in _notes(outcome, markdown.code)), "")
    if by:
        yield from (f"| {markdown.cell(by)} | {' | '.join(_HEADINGS)} |", "|---|--:|--:|--:|---|")
        yield from (f"| {' | '.join([markdown.cell(name), *_cells(each)])} |" for name, each in outcome.slices.items())
        yield ""
    lost = list(dict.fromkeys(match.item for match in outcome.matches if match.result == 0))
    yield from markdown.listing("Lost", list(map(markdown.code, lost[: markdown.MOST_LISTED])), len(lost))


def _interval(estimate: Estimate | None) -> dict[str, float] | None:
    return estimate._asdict() if estimate else None


def _as_json(outcome: Outcome, judging: Judging) -> dict[str, object]:
    found, length = outcome.found, length_effect(outcome.matches)
    return {
        "preference": {"wins": found.wins, "losses": found.losses, "ties": found.ties},
        "undecided": found.undecided,
        "win_rate": _interval(found.win_rate),
        "conclusion": f"{outcome.after.name} {outcome.conclusion[1]}",
        "slices": {
            name: each._asdict() | {"win_rate": _interval(each.win_rate)} for name, each in outcome.slices.items()
        },
        "position_bias": [each._asdict() for each in position_biases(outcome.matches)],
        "length": length._asdict() | {"win_rate_at_equal_length": _interval(length.win_rate_at_equal_length)},
        "cost": judging.cost,
        "page": judging.page,
    }


def report(outcome: Outcome, judging: Judging, by: str | None, form: str) -> int:
    status, conclusion = outcome.conclusion
    if form == "json":
        write([json.dumps(_as_json(outcome, judging)), "\n"])
    elif form == "markdown":
        write([markdown.comment(_as_markdown(outcome, by))])
    else:
        lines = [f"{outcome.after.name} against {outcome.before.name}", words.record(outcome.found), ""]
        out.print(plain("\n".join(lines)), soft_wrap=True)
        if by:
            rows = table(by, *_HEADINGS)
            for name, each in outcome.slices.items():
                rows.add_row(plain(name), *_cells(each))
            out.print(rows, "")
        page = [f"In the dashboard: {judging.page}"] * bool(judging.page)
        lines = [*_notes(outcome, str), *page, f"{outcome.after.name} {conclusion}"]
        out.print(plain("\n".join(lines)), soft_wrap=True)
    return status
