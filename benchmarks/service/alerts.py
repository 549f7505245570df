"""The watch for falls, in simulation: false alerts among 100 steady slices, and how soon 90% to 70% is caught."""

import argparse
from statistics import fmean, median

from benchmarks.workload import finish, note
from tests.support.falls import delay, has_a_false_alert

TRIALS = 400


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--months", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=3000, help="of each slice in a month")
    options, result = parser.parse_args(), {}
    for before in (300, 1000, 3000):
        delays = [delay(seed, before, options.jobs) or 1001 for seed in range(TRIALS)]
        result[f"after {before} steady jobs"] = {
            "median": median(delays),
            "within_200": fmean(n <= 200 for n in delays),
        }
    note(result)
    result["months_with_a_false_alert"] = fmean(has_a_false_alert(n, options.jobs) for n in range(options.months))
    finish(result, ok=result["months_with_a_false_alert"] < 0.05)


if __name__ == "__main__":
    main()
