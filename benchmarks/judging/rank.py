"""Six simulated systems, with strengths drawn at random: `rank` against a full round robin on the same results."""

import argparse

from benchmarks.workload import finish, note
from tests.support.tournaments import means

CONDITIONS = {
    "100 items": {},
    "100 items, where a good answer wins all of its pairs": {"shared": True},
    "100 items, with systems close together": {"spread": 0.15},
    "20 items": {"items": 20},
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    trials, result = parser.parse_args().trials, {}
    for name, conditions in CONDITIONS.items():
        result[name] = means(trials, **conditions)
        note({name: result[name]})
    finish(result, ok=all(each["covered"] >= 0.9 for each in result.values()))


if __name__ == "__main__":
    main()
