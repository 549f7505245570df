"""Items to train on, and an encoder that needs no model."""

import random
import zlib
from itertools import product

import numpy as np
import yaml

from tests.support.examples import EXAMPLES

PHRASES = yaml.safe_load((EXAMPLES / "train/phrases.yaml").read_text())


def replies(count, seed=0):
    """The courteous ones pass."""
    parts = random.Random(seed).sample(list(product(PHRASES["facts"], PHRASES["kind"] + PHRASES["rude"])), count)
    return [{"output": f"{fact} {tone}", "label": int(tone in PHRASES["kind"])} for fact, tone in parts]


class WordCounts:
    """In the runtime's place. A text's vector counts its words, by their hashes."""

    device = "cpu"

    def __init__(self):
        self.used = set()

    def windows(self, pairs):
        places = (
            [zlib.crc32(word.encode()) % 16 for word in f"{first} {second}".split()] for first, second, _ in pairs
        )
        return [[np.bincount(each, minlength=16) / len(each)] for each in places]

    def call(self, name, pairs, folder, **how):
        self.used.add(folder)
        return [{"windows": each} for each in self.windows(pairs)]
