"""A toy research agent that has its plan judged, revises it on the feedback, and never depends on the judge.

tiergate up                                              # in another terminal; export what it prints
tiergate suites add examples/research_agent/plan.yaml
python examples/research_agent/agent.py
"""

import re
import sys

import tiergate

QUESTION = "Why do honey bees swarm, and how can a beekeeper prevent swarming?"
LIBRARY = [
    "Honey bees swarm when the hive is crowded and the old queen leaves with half of the colony.",
    "A beekeeper can prevent swarming by adding boxes in spring and by splitting strong colonies.",
    "Shop prices for jam rose last winter.",
]


def first_plan() -> list[str]:
    """Weak on purpose: the planner has wandered off."""
    return ["Look up shop prices for jam."]


def revise(item: dict, verdict: tiergate.Verdict) -> dict:
    """A real planner would put `feedback.text` in its prompt. This one plans a search for each part of the question."""
    print(f"\nThe plan scored {verdict.score:.2f}. {verdict.feedback.text}\n")
    kept = [step for step in item["output"] if verdict.feedback.mode == "targeted_fix" and shared(step, item["input"])]
    searches = [f"Search for: {part.strip(' ?')}?" for part in item["input"].split(", and ")]
    return item | {"output": list(dict.fromkeys([*kept, *searches]))}


def shared(one: str, other: str) -> int:
    return len(set(re.findall(r"\w{4,}", one.lower())) & set(re.findall(r"\w{4,}", other.lower())))


def look_up(step: str) -> str:
    return max(LIBRARY, key=lambda text: shared(step, text))


def main(suite: str = "laptop-plan") -> None:
    with tiergate.Client() as client:
        result = client.refine(suite, {"input": QUESTION, "output": first_plan()}, revise, timeout=300, fail_open=True)
    for number, attempt in enumerate(result.attempts, 1):
        print(f"Attempt {number}: {attempt.verdict.outcome}. {attempt.verdict.reason or ''}")
    plan = result.best.item["output"]
    print("Plan:", *plan, sep="\n  ")
    print("Answer:", *dict.fromkeys(map(look_up, plan)))


if __name__ == "__main__":
    main(*sys.argv[1:])
