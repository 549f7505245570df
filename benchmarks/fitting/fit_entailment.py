"""Fits `entailment`: the probes, a regression for each claim, and one for the whole reply.

Everything is fitted once without each fold, and last on all of the data. A regression learns only from what probes
make of claims that they have not seen.
"""

from collections import Counter
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.fitting.encoder_states import on_all_cores
from benchmarks.fitting.fit_acts import FOLDS
from benchmarks.fitting.fit_probes import probes
from tiergate_inference.encoders import catalog
from tiergate_worker.judges.specialists.features import INTERCEPT, log_odds
from tiergate_worker.judges.specialists.support import PROBED, of_the_model
from tiergate_worker.judges.specialists.weighing import Look, doubtful, reply_signs

EVERY_FOLD = range(FOLDS + 1)
# A sign may count only for a claim (+), only against it (-), or either way, so that no quirk of the data is learnt.
_MODEL = "+entailed -contrary +probed -worst_token -mean_token"
SIGNS = {
    "claim": f"""{_MODEL} +none +derived +gap +in_nearest +asked_about +computed -new_words -new_number -new_name
        -marked_otherwise -negated_otherwise -unknown_flag -flag_otherwise
        ±from_a_row ±length ±context_length""",
    "gap": "-likeness -contradicted_in_words -contradicted_in_meaning +entailed",
    "claim_again": f"+first_look {_MODEL}",
    "gap_again": "+first_look +entailed -contrary",
    "reply": "+weakest +claims",
}
_BOUNDS = {"+": (0, None), "-": (None, 0), "±": (None, None)}
_BAD_CLAIMS = 0.2
# A wrong pass is the worse fault, so bad replies count for a little more than good ones.
_BAD_REPLIES = 0.54


def regression(kind, rows, labels, shares, penalty):
    names = [each[1:] for each in SIGNS[kind].split()]
    values, labels = np.array([[row[name] for name in names] for row in rows], dtype=float), np.array(labels)
    mean, spread = values.mean(0), np.maximum(values.std(0), 0.1)
    standard, shares = np.c_[(values - mean) / spread, np.ones(len(values))], np.divide(shares, np.mean(shares))

    def loss(weights):
        odds, held = standard @ weights, np.r_[weights[:-1], 0]
        value = shares @ np.logaddexp(0, np.where(labels, -odds, odds)) + penalty * held @ held / 2
        return value, standard.T @ (shares * (expit(odds) - labels)) + penalty * held

    bounds = [*(_BOUNDS[each[0]] for each in SIGNS[kind].split()), (None, None)]
    fitted = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x
    weights = np.r_[fitted[:-1] / spread, fitted[-1] - fitted[:-1] / spread @ mean]
    return {name: weight for name, weight in zip([*names, INTERCEPT], weights.round(4).tolist(), strict=True) if weight}


def _shares(cases, labels, importance, bad):
    """Each file has its importance, of which its bad cases have the share `bad`."""
    count = Counter(zip((each.file for each in cases), labels, strict=True))
    return [
        importance[each.file] * (1 - bad if label else bad) / count[each.file, label]
        for each, label in zip(cases, labels, strict=True)
    ]


def _signs(claim, fold):
    return claim.signs | dict(zip(PROBED, claim.probed[fold], strict=True))


class Fit:
    """`heads` has, for each fold, the probes and the regressions of each model."""

    def __init__(self, model, replies, importance):
        self._model, self._importance = model, importance
        self._replies = [each for each in replies if each.claims and {own.model for own in each.claims} == {model}]
        self._claims = list(dict.fromkeys(claim for reply in self._replies for claim in reply.claims))
        labelled = [claim for claim in self._claims if claim.supported is not None]
        shares = _shares(labelled, [claim.supported for claim in labelled], importance, _BAD_CLAIMS)
        self._shares = dict(zip(labelled, shares, strict=True))
        self.heads, self.odds = [{} for _ in EVERY_FOLD], []
        for fold, own in enumerate(self._probes(model, {claim: claim for claim in self._claims})):
            weights = self._regressions(fold, {claim: _signs(claim, fold) for claim in self._claims}, "")
            self.odds.append({claim: Look(_signs(claim, fold), weights).odds for claim in self._claims})
            self.heads[fold][model] = own, weights | {"reply": self._whole(fold, self._replies, {})}

    def _probes(self, model, read):
        plain = {
            read[claim]: self._shares[claim] for claim in read if claim in self._shares and claim.signs["gap"] <= 0.5
        }
        return probes(model, read.values(), plain)

    def _regressions(self, fold, signs, suffix):
        found = {}
        for kind, penalty in (("claim", 20), ("gap", 2)):
            own = [
                each
                for each in signs
                if each.fold != fold and each in self._shares and Look(each.signs, {}).kind == kind
            ]
            # Most of what assistants say is missing, is. The written replies have as many false gaps as true ones.
            shares = [self._shares[each] if kind == "claim" else 1 + 2 * each.supported for each in own]
            found[kind + suffix] = regression(
                kind + suffix, [*map(signs.get, own)], [each.supported for each in own], shares, penalty
            )
        return found

    def _reply_signs(self, reply, fold, revised):
        return reply_signs([revised.get(claim, self.odds[fold][claim]) for claim in reply.claims])

    def _whole(self, fold, replies, revised):
        """`revised` has, by the reply's id, its claims' log-odds after a second look."""
        labels = [bool(each.item["label"]) for each in self._replies]
        shares = dict(
            zip(map(id, self._replies), _shares(self._replies, labels, self._importance, _BAD_REPLIES), strict=True)
        )
        own = [each for each in replies if each.fold != fold]
        rows = [self._reply_signs(each, fold, revised.get(id(each), {})) for each in own]
        return regression(
            "reply", rows, [bool(each.item["label"]) for each in own], [shares[id(each)] for each in own], 1
        )

    def _doubtful(self, reply):
        whole = log_odds(self._reply_signs(reply, reply.fold, {}), self.heads[reply.fold][self._model][1]["reply"])
        return [reply.claims[at] for at in doubtful([self.odds[reply.fold][claim] for claim in reply.claims], whole)]

    def add_second_look(self, readers):
        large, chosen = catalog.LARGE_ENTAILMENT, {id(reply): self._doubtful(reply) for reply in self._replies}
        claims = list(dict.fromkeys(claim for own in chosen.values() for claim in own))
        pairs = sorted({claim.wider for claim in claims}, key=lambda pair: len(pair.first + pair.second))
        on_all_cores(readers.second().odds, [pairs[at : at + 16] for at in range(0, len(pairs), 16)])
        odds = dict(zip(claims, readers.second().odds([claim.wider for claim in claims]), strict=True))
        read = {
            claim: replace(claim, states=readers.states(large, claim.wider), signs=of_the_model(odds[claim]))
            for claim in claims
            if odds[claim]
        }
        for fold, own in enumerate(self._probes(large, read)):
            signs = {claim: _signs(read[claim], fold) | {"first_look": self.odds[fold][claim]} for claim in read}
            self.heads[fold][large] = own, (weights := self._regressions(fold, signs, "_again"))
            again = {claim: log_odds(signs[claim], weights[Look(claim.signs, {}).kind + "_again"]) for claim in read}
            revised = {at: {claim: again[claim] for claim in claims if claim in again} for at, claims in chosen.items()}
            reread = [reply for reply in self._replies if revised[id(reply)]]
            self.heads[fold][self._model][1]["reply_again"] = self._whole(fold, reread, revised)
