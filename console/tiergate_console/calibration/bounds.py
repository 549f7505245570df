"""Lower bounds on the true agreement, from the agreement seen on items that are not all independent."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv

from tiergate_console.calibration.samples import Mask

Groups = NDArray[np.int64]


def _sizes(groups: Groups) -> NDArray[np.int64]:
    return np.bincount(groups)[np.unique(groups)]


def likeness_within_groups(values: Mask, groups: Groups) -> float:
    """The intraclass correlation, from 0 to 1. With nothing to go by, a group is taken to be one item."""
    sizes = _sizes(groups)
    if not (pairs := int((sizes * (sizes - 1)).sum())):
        return 0.0
    deviations = values - values.mean()
    if not (variance := float((deviations**2).mean())):
        return 1.0
    products = (np.bincount(groups, deviations) ** 2).sum() - (deviations**2).sum()
    return float(np.clip(products / pairs / variance, 0, 1))


def design_effect(agreed: Mask, groups: Groups, likeness: float) -> float:
    """How many of these items are worth one independent item: Kish's formula, with the larger of two correlations.

    `likeness` is measured on all test items, since the few confident ones may have too few errors to measure it.
    """
    if not len(groups):
        return 1.0
    own = 0.0 if agreed.all() else likeness_within_groups(agreed, groups)
    sizes = _sizes(groups)
    return 1 + (float((sizes**2).sum() / sizes.sum()) - 1) * max(likeness, own)


def lower_bound(agreed: float, count: float, risk: float) -> float:
    """Clopper and Pearson's one-sided bound. Counts shrunk by a design effect need not be whole."""
    return float(betaincinv(agreed, count - agreed + 1, risk)) if agreed > 0 else 0.0
