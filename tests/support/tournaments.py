"""Simulated systems, ranked by `rank`'s own schedule and by a full round robin."""

from itertools import combinations

import numpy as np
from scipy.special import expit, logit

from tiergate_console.pairs.schedule import default_budget, tournament
from tiergate_reports.pairs.matches import Match
from tiergate_reports.pairs.ratings import AVERAGE, POINTS, rate

NAMES = list("ABCDEF")


def _wins(random, strengths, items, shared):
    """Either way, the chance of a win is Bradley and Terry's. If `shared`, a good answer wins all of its pairs."""
    if shared:
        quality = strengths[:, None] + random.gumbel(size=(len(strengths), items))
        return quality[:, None] > quality
    chances = expit(strengths[:, None] - strengths)[..., None]
    return logit(random.random((*chances.shape[:2], items))) < logit(chances)


def trial(seed, items=100, spread=0.5, shared=False):
    random = np.random.default_rng(seed)
    strengths = random.normal(0, spread, len(NAMES))
    wins, draws = (
        _wins(random, strengths, items, shared),
        dict.fromkeys(combinations(range(len(NAMES)), 2), range(items)),
    )

    def judge(drawn):
        return [Match(str(item), NAMES[a], NAMES[b], float(wins[a, b, item])) for (a, b), item in drawn]

    budget = default_budget(dict.fromkeys(draws, items), len(NAMES))
    spent, everything = (
        tournament(NAMES, draws, judge, budget),
        judge([(two, n) for two in draws for n in range(items)]),
    )
    ours, full = (rate(NAMES, matches).ranking() for matches in (spent, everything))
    truth = dict(zip(NAMES, AVERAGE + POINTS * (strengths - strengths.mean()), strict=True))
    best = max(truth, key=truth.get)
    return {
        "found_the_best": ours[0].run == best,
        "round_robin_found_it": full[0].run == best,
        "share_of_comparisons": len(spent) / len(everything),
        "covered": np.mean([rank.low <= truth[rank.run] <= rank.high for rank in ours]),
        "wrongly_called_best": bool(ours[0].ahead_of_next and ours[0].run != best),
    }


def means(trials, **conditions):
    found = [trial(seed, **conditions) for seed in range(trials)]
    return {name: round(float(np.mean([each[name] for each in found])), 3) for name in found[0]}
