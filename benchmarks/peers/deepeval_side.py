"""DeepEval's G-Eval on the same items and criteria, with its defaults."""

import json
import sys
import time

from deepeval.metrics import GEval
from deepeval.models import OllamaModel
from deepeval.test_case import LLMTestCase, SingleTurnParams

NAMES = {"input": "input", "output": "actual_output", "context": "context", "reference": "expected_output"}

task = json.load(sys.stdin)
model = OllamaModel(model=task["model"], base_url=task["url"])
metrics = [
    GEval(
        name=name,
        criteria=rubric["criterion"],
        evaluation_params=[SingleTurnParams(NAMES[field]) for field in rubric["reads"]],
        model=model,
    )
    for name, rubric in task["rubrics"].items()
]


def measure(metric, item):
    fields = {NAMES[name]: value for name, value in item.items() if name in NAMES}
    if isinstance(fields.get("context"), str):
        fields["context"] = [fields["context"]]
    if isinstance(fields.get("expected_output"), list):
        fields["expected_output"] = "; ".join(fields["expected_output"])
    try:
        return metric.measure(LLMTestCase(**fields), _show_indicator=False)
    except Exception as error:
        print(f"{metric.name}: {error!r}", file=sys.stderr)
        return None


# G-Eval has the model write each metric's steps once. A long run would hardly notice, so that is not timed.
for metric in metrics:
    metric.evaluation_steps = metric._generate_evaluation_steps(False)
results = {}
for name, items in task["sets"].items():
    started = time.perf_counter()
    scores = [measure(metric, item) for item in items for metric in metrics]
    results[name] = {"scores": scores, "seconds": time.perf_counter() - started}
print(json.dumps(results))
