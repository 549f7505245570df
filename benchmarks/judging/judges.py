"""Scores per second on one real model: tiergate as a whole against DeepEval's G-Eval, with result caches off."""

import argparse
import json
import random
import tempfile
import time
from pathlib import Path

from benchmarks.peers.environment import install, run_peer
from benchmarks.workload import finish, note
from tests.support.fleet import Fleet
from tests.support.suites import panel, suite
from tiergate_config.settings import Settings
from tiergate_config.suites.load import built_in_rubrics
from tiergate_console.stack import parts, servers
from tiergate_console.stack.ollama_models import installed, pull
from tiergate_models.model_names import canonical, server_name

MODEL = "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"
CONTEXT = "4096"
READS = ["context", "input", "output"]
RUBRICS = {
    "faithfulness": {"reads": READS, "criterion": "Is everything that the output says supported by the context?"},
    "relevance": {"reads": READS, "criterion": "Does the output answer the question that the input asks?"},
    "completeness": {"reads": READS, "criterion": "Does the output deal with everything that the input asks?"},
    "coherence": {"reads": READS, "criterion": "Is the output easy to follow?"},
}
# Sentences of context that make an item of about this many tokens.
SIZES = {"350_tokens": 15, "1500_tokens": 72}
CRITIQUES = ["failing", "always"]


def make_item(sentences, seed):
    """A depot's log and a question on it. Every other answer is wrong."""
    rng = random.Random(seed)
    goods, places = ["timber", "salt", "wool", "glass", "barley"], ["north", "south", "river", "hill"]
    facts = [(day, rng.choice(places), rng.randint(10, 99), rng.choice(goods)) for day in range(1, sentences + 1)]
    rng.shuffle(facts)
    day, place, crates, good = facts[len(facts) // 2]
    return {
        "context": " ".join(
            "On day {} the {} depot took in {} crates of {} and counted them twice.".format(*fact) for fact in facts
        ),
        "input": f"What did the {place} depot take in on day {day}?",
        "output": "It was closed, because of a festival." if seed % 2 else f"It took in {crates} crates of {good}.",
    }


def ours(fleet, rubrics, items, critique):
    reference = fleet.store(
        suite(panel({"name": "j", "model": MODEL}, dimensions=rubrics), rubrics=rubrics, critique=critique)
    )
    started = time.perf_counter()
    run = fleet.http.post("/v1/runs", json={"suite": reference, "items": items, "cache": False}).json()["id"]
    while fleet.summary(run)["done"] < len(items):
        pass
    seconds = time.perf_counter() - started
    votes = [
        job["verdict"]["tiers"][0]["votes"][0]
        for job in fleet.http.get(f"/v1/runs/{run}/jobs?limit=1000").json()["items"]
    ]
    return {
        "scores": [vote["scores"].get(name) for vote in votes for name in rubrics],
        "seconds": seconds,
        "critiques": sum(len(vote["findings"]) for vote in votes),
        "tokens": sum(vote["tokens"] for vote in votes),
        "server_busy": round(sum(vote["duration_ms"] for vote in votes) / 1000 / seconds, 3),
    }


def counted(side):
    return side | {"scores": sum(score is not None for score in side["scores"]), "seconds": round(side["seconds"], 1)}


def rate(sets):
    return sum(side["scores"] for side in sets) / sum(side["seconds"] for side in sets)


def auc(scores, items):
    good, bad = (
        [s for s, item in zip(scores, items, strict=True) if s is not None and item["label"] == label]
        for label in (1, 0)
    )
    return round(sum((one > other) + (one == other) / 2 for one in good for other in bad) / len(good) / len(bad), 3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=1, help="of each size; on two cores, a pair takes half an hour")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument(
        "--critiques", nargs="*", choices=CRITIQUES, default=CRITIQUES, help="timed beside scores alone"
    )
    parser.add_argument("--labelled", type=Path, help="JSON Lines with `label`, for each side's AUC")
    parser.add_argument("--labelled-items", type=int, default=40)
    options = parser.parse_args()
    install("deepeval")
    sets = {
        name: [make_item(size, seed + shift) for seed in range(options.items)]
        for shift, (name, size) in enumerate(SIZES.items(), 1)
        if name in options.sizes
    }
    (home := Settings().home / "benchmark").joinpath("logs").mkdir(parents=True, exist_ok=True)
    ollama, url = servers.ollama(home, parts.free_port())
    ollama.env |= {"OLLAMA_CONTEXT_LENGTH": CONTEXT}  # The same for both sides, so that neither reloads the model.
    ollama.start()
    ollama.wait_ready()
    if canonical(MODEL) not in installed(url):
        pull(url, MODEL)

    def peer(rubrics, sets):
        return run_peer(
            "deepeval",
            {"model": server_name(MODEL), "url": url, "rubrics": rubrics, "sets": sets},
            DEEPEVAL_DISABLE_TIMEOUTS="1",
        )

    result = {}
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet") as fleet:
        fleet.worker("control")
        fleet.worker("judge", OLLAMA_HOST=url, TIERGATE_CONTEXT_SIZE=CONTEXT)
        for critique in ("never", *options.critiques) if options.items else ():
            # Loads the model, and evicts the prefix that the last round left.
            ours(fleet, {"relevance": RUBRICS["relevance"]}, [make_item(1, 0)], "never")
            note(
                result.setdefault(
                    critique, {name: counted(ours(fleet, RUBRICS, items, critique)) for name, items in sets.items()}
                )
            )
        if options.items:
            theirs = {name: counted(side) for name, side in peer(RUBRICS, sets).items()}
            ratios = {
                critique: round(rate(sides.values()) / rate(theirs.values()), 2) for critique, sides in result.items()
            }
            by_size = {name: round(rate([result["never"][name]]) / rate([theirs[name]]), 2) for name in sets}
            note(
                result := {
                    "tiergate": result,
                    "g_eval": theirs,
                    "ratios": ratios,
                    "by_size": by_size,
                    "ratio": ratios["never"],
                }
            )
        if options.labelled:
            items = [json.loads(line) for line in options.labelled.read_text().splitlines()[: options.labelled_items]]
            name = "correctness" if "reference" in items[0] else "faithfulness"
            rubrics = {name: built_in_rubrics()[name].model_dump(exclude_defaults=True)}
            sides = {"tiergate": ours(fleet, rubrics, items, "never"), "g_eval": peer(rubrics, {"all": items})["all"]}
            result["labelled"] = {
                name: counted(side) | {"auc": auc(side["scores"], items)} for name, side in sides.items()
            }
    parts.stop([ollama], 10)
    finish(result)


if __name__ == "__main__":
    main()
