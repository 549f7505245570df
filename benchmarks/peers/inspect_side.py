"""Inspect's three-model grader on answers that are given, so that only grading is timed."""

import json
import sys
import time

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, get_model
from inspect_ai.scorer import model_graded_qa
from inspect_ai.solver import solver

task = json.load(sys.stdin)


@solver
def given():
    async def solve(state, generate):
        state.output = ModelOutput.from_content("given", state.input_text)
        return state

    return solve


def grade(count):
    graders = [get_model(f"ollama/{name}", base_url=f"{task['url']}/v1") for name in task["models"]]
    samples = [Sample(input=f"item {n}", target="fine") for n in range(count)]
    started = time.perf_counter()
    (log,) = inspect_ai.eval(
        inspect_ai.Task(samples, solver=given(), scorer=model_graded_qa(model=graders)), model=graders[0]
    )
    assert log.status == "success", log.error
    return {"jobs": log.results.completed_samples, "seconds": round(time.perf_counter() - started, 2)}


grade(20)
print(json.dumps(grade(task["jobs"])))
