"""Simulated slices under the watch for falls."""

import random

from tiergate_models.scoring.falls import MONTH, Watch

SLICES = 100


def has_a_false_alert(seed, jobs):
    """In a month of steady slices, each of which has a rate of its own and so many jobs."""
    chance = random.Random(seed)
    for _ in range(SLICES):
        watch, rate = Watch(), chance.choice([0.5, 0.8, 0.9, 0.9, 0.9, 0.98])
        if any(watch.add(chance.random() > rate, MONTH * (1 + n / jobs), SLICES) for n in range(jobs)):
            return True
    return False


def delay(seed, before, a_month):
    """The jobs until a fall from 90% to 70% is caught, or None after 1,000."""
    chance, watch = random.Random(seed), Watch()
    for n in range(before + 1000):
        if watch.add(chance.random() > (0.9 if n < before else 0.7), MONTH * (1 + n / a_month), SLICES) and n >= before:
            return n - before + 1
    return None
