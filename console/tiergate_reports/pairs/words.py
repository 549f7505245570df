"""Preferences and rankings in sentences. `quote` guards a text from outside."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from tiergate_models.scoring.intervals import as_percent
from tiergate_models.scoring.pairs import TIE
from tiergate_reports.pairs.matches import Match
from tiergate_reports.pairs.preference import Preference, length_effect, position_biases
from tiergate_reports.pairs.ratings import Rank

Quote = Callable[[str], str]


def record(found: Preference) -> str:
    return f"Wins {found.wins}, losses {found.losses}, ties {found.ties}: a win rate of {as_percent(found.win_rate)}."


def neighbours(ranking: Sequence[Rank], quote: Quote = str) -> Iterator[str]:
    close = [f"{quote(one.run)} and {quote(other.run)}" for one, other in pairwise(ranking) if not one.ahead_of_next]
    yield f"{quote(ranking[0].run)} is the best." if ranking[0].ahead_of_next else "No run is clearly the best."
    yield f"These cannot be told apart: {'; '.join(close)}." if close else "Each run is clearly ahead of the next."


def _of_length(matches: Sequence[Match], found: Preference | None) -> Iterator[str]:
    share, equal = length_effect(matches)
    if share is not None:
        yield f"The longer answer won {share:.0%} of the pairs that had a winner."
    if equal and found and (rate := found.win_rate) and share is not None:
        lost = not rate.low <= TIE <= rate.high and (equal.low <= TIE if rate.value > TIE else equal.high >= TIE)
        so = ", so length could explain the result" * lost
        yield f"At equal length, the win rate would be {as_percent(equal)}{so}."


def cautions(matches: Sequence[Match], found: Preference | None = None, quote: Quote = str) -> Iterator[str]:
    """What else than quality may be at work. `found` is for two runs."""
    for each in position_biases(matches):
        yield (
            f"The judge {quote(each.judge)} picked the answer shown first {each.picks_first:.0%} of the time,"
            f" and changed its choice with the order in {each.changes_with_order:.0%} of {each.pairs} pairs."
        )
    yield from _of_length(matches, found)
    if undecided := [match for match in matches if match.result is None]:
        first = f"{quote(undecided[0].item)}: {quote(undecided[0].why or '')}"
        yield f"Undecided: {len(undecided)} of {len(matches)}. The first is {first}"
