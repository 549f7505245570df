"""What judged pairs allow one to say. The command line and the dashboard both go by this."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel, Field

from tiergate_models.api.limits import MAX_ITEMS_PER_RUN
from tiergate_models.scoring.comparison import LEAST_PAIRS
from tiergate_models.scoring.numbers import below
from tiergate_models.scoring.pairs import TIE, is_split
from tiergate_reports.pairs import words
from tiergate_reports.pairs.matches import Match
from tiergate_reports.pairs.preference import Preference, length_effect, preference_in
from tiergate_reports.pairs.ratings import Rank

MOST = 0.8


class Gaps(BaseModel):
    """What the judged pairs do not show. Each pair carries it, for the dashboard."""

    ranked: bool = False
    unfinished: bool = False
    items: int = 0
    lacking: dict[str, int] = {}
    """For a ranking: the outputs that a run lacks, of `items`."""
    unpaired: int = Field(0, ge=0, le=MAX_ITEMS_PER_RUN)
    """For a comparison: the items of both runs that could not be judged."""
    dropped: int = Field(0, ge=0, le=MAX_ITEMS_PER_RUN)
    """For a comparison: the items that only the earlier run has."""


class Gate(NamedTuple):
    min_drop: float = 0.0
    must_win: bool = False


def _went_by_order(matches: Sequence[Match]) -> str | None:
    """Ties from such a judge say nothing of the answers."""
    asked = [match for match in matches if match.orders and match.result is not None]
    split = sum(match.result == TIE and all(is_split(orders) for _, orders in match.orders) for match in asked)
    if len(asked) < LEAST_PAIRS or split < MOST * len(asked):
        return None
    return f"the judge went by the order of the answers in {split} of {len(asked)} pairs, so try a larger one"


def _at_worst(matches: Sequence[Match], lost: int) -> Preference:
    losses = [Match(f"\0{number}", "", "", 0) for number in range(lost)]
    return preference_in([*(match._replace(result=match.result or 0) for match in matches), *losses])


def _wins(found: Preference) -> bool:
    return bool(found.win_rate and below(TIE, found.win_rate.low))


def _loses(found: Preference, by: float) -> bool:
    return bool((rate := found.win_rate) and below(rate.high, TIE) and below(by, TIE - rate.value))


def of_comparison(matches: Sequence[Match], gaps: Gaps, gate: Gate) -> tuple[int, str]:
    """The exit status, and what is to be said of the later run. `matches` are those that were sent to the judge."""
    found, items = preference_in(matches), len({match.draw for match in matches}) + gaps.unpaired
    if _loses(found, gate.min_drop):
        return 1, "is worse."
    if gaps.unfinished:
        return 3, "cannot be judged yet, since a run is unfinished."
    if found.items < max(LEAST_PAIRS, items / 2):
        return 3, f"cannot be judged, since too few items were decided. It takes {LEAST_PAIRS}, and half of them."
    if why := _went_by_order(matches):
        return 3, f"cannot be judged: {why}."
    if _loses(_at_worst(matches, gaps.unpaired), gate.min_drop):
        return 3, "cannot be judged: the undecided pairs could change the result."
    if _wins(_at_worst(matches, gaps.unpaired + gaps.dropped)):
        return 0, "is better."
    if _wins(found):
        return 3 * gate.must_win, "is not worse, but undecided or missing pairs leave open whether it is better."
    said = "is worse, but by no more than --min-drop." if _loses(found, 0) else "is neither clearly better nor worse."
    return int(gate.must_win), said


def _doubt(matches: Sequence[Match], ranking: Sequence[Rank], gaps: Gaps, quote: words.Quote) -> str | None:
    if gaps.unfinished:
        return "a run is unfinished"
    for run in (rank.run for rank in ranking):
        own = [match for match in matches if run in (match.output, match.baseline)]
        if len(decided := [match for match in own if match.result is not None]) < max(LEAST_PAIRS, len(own) * MOST):
            return f"{quote(run)} has only {len(decided)} decided comparisons of {len(own)}"
        if gaps.items - gaps.lacking.get(run, 0) < gaps.items * MOST:
            return f"{quote(run)} has no output for {gaps.lacking[run]} of {gaps.items} items"
    return _went_by_order(matches)


def of_ranking(
    matches: Sequence[Match], ranking: Sequence[Rank], gaps: Gaps, quote: words.Quote = str
) -> tuple[int, str]:
    """The exit status, and the conclusion."""
    if doubt := _doubt(matches, ranking, gaps, quote):
        return 3, f"Too little is known to tell: {doubt}."
    said, leader = list(words.neighbours(ranking, quote)), ranking[0]
    if leader.ahead_of_next and (lacking := gaps.lacking.get(leader.run)):
        said.append(f"But {quote(leader.run)} has no output for {lacking} of {gaps.items} items.")
    if any(rank.ahead_of_next for rank in ranking) and (length_effect(matches).longer_won or 0) >= MOST:
        said.append("The longer answer nearly always won, so length could explain the order.")
    return 0, " ".join(said)
