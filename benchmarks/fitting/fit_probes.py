"""Fits the probes that read, from a model's hidden states, whether a claim is supported and which tokens are not."""

from itertools import combinations_with_replacement

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.special import logsumexp

from benchmarks.fitting.encoder_states import LAYERS
from benchmarks.fitting.fit_acts import FOLDS, as_probe

# The fold FOLDS is empty, so what is fitted without it has seen everything.
LEFT_OUT = list(combinations_with_replacement(range(FOLDS + 1), 2))
# Of the layers in LAYERS.
_FIRST, _TOKENS = [2, 3], [1, 2, 3]
_SHARPNESS = 10
_AT_ONCE = 300


def _ridges(batches, penalty):
    """A weighted ridge regression for each of LEFT_OUT, as a row of weights that ends with the bias."""
    squares = None
    for fold, states, targets, shares in batches:
        if squares is None:
            mean, spread = states.mean(0, dtype=np.float32), states.std(0, dtype=np.float32) + 1e-3
            squares = np.zeros((FOLDS, len(mean) + 2, len(mean) + 2), dtype=np.float32)
        rows = np.c_[(states - mean) / spread, np.ones(len(states)), targets] * np.sqrt(shares)[:, None]
        rows = rows.astype(np.float32)
        squares[fold] += rows.T @ rows
    fitted = {}
    for left_out in {frozenset(each) - {FOLDS} for each in LEFT_OUT}:
        summed = sum(squares[fold] for fold in range(FOLDS) if fold not in left_out)
        summed[np.diag_indices(len(mean))] += penalty * summed[-2, -2]
        solved = cho_solve(cho_factor(summed[:-1, :-1]), summed[:-1, -1])
        fitted[left_out] = np.r_[solved[:-1] / spread, solved[-1] - solved[:-1] / spread @ mean]
    return np.array([fitted[frozenset(each) - {FOLDS}] for each in LEFT_OUT])


def _first(claim):
    return claim.states.first[_FIRST].ravel()


def _tokens(claim):
    return claim.states.tokens[:, _TOKENS].reshape(len(claim.states.tokens), -1)


def _by_fold(claims):
    for fold in range(FOLDS):
        own = [claim for claim in claims if claim.fold == fold]
        yield from ((fold, own[at : at + _AT_ONCE]) for at in range(0, len(own), _AT_ONCE))


def _first_batches(shares):
    for fold, own in _by_fold(shares):
        yield fold, np.array([*map(_first, own)]), [each.supported for each in own], [*map(shares.get, own)]


def _token_batches(shares):
    """An error counts the same however long it is. One sound token in three is enough to learn from."""
    placed = [each for each in shares if len(each.states.places) == len(each.states.tokens)]
    for fold, own in _by_fold([each for each in placed if each.supported or each.wrong.any()]):
        weights = [
            shares[each] * np.where(wrong, 1 / max(wrong.sum(), 1), (3 if each.supported else 1) / len(wrong))
            for each in own
            for wrong in [each.wrong_tokens]
        ]
        wrong = np.concatenate([each.wrong_tokens for each in own])
        kept = wrong | (np.arange(len(wrong)) % 3 == 0)
        yield fold, np.concatenate([*map(_tokens, own)])[kept], wrong[kept], np.concatenate(weights)[kept]


def probes(model, claims, shares):
    """Fitted to the claims in `shares`: the probes without each fold. Every claim is given its `probed`."""
    first, tokens = _ridges(_first_batches(shares), 1), _SHARPNESS * _ridges(_token_batches(shares), 0.1)
    for claim in claims:
        each = _tokens(claim) @ tokens[:, :-1].T + tokens[:, -1]
        read = np.c_[first[:, :-1] @ _first(claim) + first[:, -1], logsumexp(each, 0), each.mean(0)]
        claim.probed = {fold: read[LEFT_OUT.index(tuple(sorted((fold, claim.fold))))] for fold in range(FOLDS + 1)}
    return [
        {
            name: as_probe([LAYERS[model][n] for n in layers], [row[:-1]], row[-1:])
            for name, layers, rows in (("first", _FIRST, first), ("tokens", _TOKENS, tokens))
            for row in [rows[LEFT_OUT.index((fold, FOLDS))]]
        }
        for fold in range(FOLDS + 1)
    ]
