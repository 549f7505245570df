"""`tiergate rank`: several runs in order, from as few comparisons as it takes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count

from rich.console import Console

from tiergate_console.pairs import schedule
from tiergate_console.pairs.answers import Answers, Key, why_unpaired
from tiergate_console.pairs.judging import Judging
from tiergate_console.terminal import out, table, write
from tiergate_models.errors import Error
from tiergate_models.text.printing import plain
from tiergate_reports import markdown
from tiergate_reports.pairs import words
from tiergate_reports.pairs.conclusions import Gaps, of_ranking
from tiergate_reports.pairs.matches import Match
from tiergate_reports.pairs.preference import position_biases
from tiergate_reports.pairs.ratings import Rank, rate

_HEADINGS = ("run", "rating", "95% interval", "comparisons")


@dataclass(frozen=True)
class Ranked:
    gaps: Gaps
    matches: list[Match]
    ranking: list[Rank]
    possible: int
    """The comparisons of a full round robin."""
    page: str | None
    cost: float

    def conclusion(self, quote: words.Quote = str) -> tuple[int, str]:
        return of_ranking(self.matches, self.ranking, self.gaps, quote)


def _gaps(sides: Sequence[Answers]) -> Gaps:
    items = len({key for side in sides for key, item in side.items.items() if item})
    lacking = {side.name: count for side in sides if (count := items - sum(map(bool, side.items.values())))}
    return Gaps(ranked=True, unfinished=any(side.unfinished for side in sides), items=items, lacking=lacking)


def ranked(judging: Judging, sides: Sequence[Answers], comparisons: int | None, name: str | None = None) -> Ranked:
    names, gaps = [side.name for side in sides], _gaps(sides)
    draws = {
        (one, other): [key for key in sides[one].items if not why_unpaired(key, [sides[one], sides[other]])]
        for one, other in combinations(range(len(sides)), 2)
    }
    if apart := next((two for two, keys in draws.items() if not keys), None):
        raise Error(f"{names[apart[0]]} and {names[apart[1]]} share no item with the same `id` and `input`")
    if comparisons and comparisons < len(draws):
        raise Error(f"--comparisons: {len(sides)} runs need at least {len(draws)}")
    rounds, available = count(1), {two: len(keys) for two, keys in draws.items()}

    def judge(drawn: list[tuple[schedule.Two, Key]]) -> list[Match]:
        pairs = [(key, sides[other], sides[one]) for (one, other), key in drawn]
        return judging.judge(f"{name or 'ranking'}, round {next(rounds)}", pairs, gaps)

    matches = schedule.tournament(names, draws, judge, comparisons or schedule.default_budget(available, len(sides)))
    return Ranked(gaps, matches, rate(names, matches).ranking(), sum(available.values()), judging.page, judging.cost)


def _cells(rank: Rank) -> list[str]:
    return [f"{rank.rating:.0f}", f"{rank.low:.0f} to {rank.high:.0f}", str(rank.comparisons)]


def _notes(found: Ranked, quote: words.Quote) -> Iterator[str]:
    yield f"{len(found.matches)} of the {found.possible} possible comparisons were made, at a cost of {found.cost:g}."
    yield from words.cautions(found.matches, quote=quote)
    for run, lacking in found.gaps.lacking.items():
        yield f"{quote(run)} has no output for {lacking} of {found.gaps.items} items, and is rated on the rest."


def as_markdown(found: Ranked) -> Iterator[str]:
    yield from ("### Ranking", "", f"**{found.conclusion(markdown.code)[1]}**", "")
    yield from (f"| {' | '.join(_HEADINGS)} |", "|---|--:|---|--:|")
    yield from (f"| {' | '.join([markdown.cell(rank.run), *_cells(rank)])} |" for rank in found.ranking)
    yield from ("", *(f"- {line}" for line in _notes(found, markdown.code)), "")


def print_ranking(found: Ranked, to: Console = out) -> None:
    rows = table(*_HEADINGS)
    for rank in found.ranking:
        rows.add_row(plain(rank.run), *_cells(rank))
    to.print(rows, "")
    lines = [*_notes(found, str), f"In the dashboard: {found.page}", found.conclusion()[1]]
    to.print(plain("\n".join(lines)), soft_wrap=True)


def report(found: Ranked, form: str) -> int:
    if form == "markdown":
        write([markdown.comment(as_markdown(found))])
    elif form == "table":
        print_ranking(found)
    else:
        document = {
            "ranking": [rank._asdict() for rank in found.ranking],
            "conclusion": found.conclusion()[1],
            "comparisons": len(found.matches),
            "undecided": sum(match.result is None for match in found.matches),
            "position_bias": [each._asdict() for each in position_biases(found.matches)],
        }
        write([json.dumps(document | {"cost": found.cost, "page": found.page}), "\n"])
    return found.conclusion()[0]
