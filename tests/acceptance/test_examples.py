import json
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.model_server import Answer, ScriptedModels, as_the_item_says
from tiergate_console.stack.attach import attach
from tiergate_models.model_names import server_name

EXAMPLES = Path(__file__).parents[2] / "examples"


def copied(laptop, name):
    return shutil.copytree(EXAMPLES / name, laptop.folder / name, ignore=shutil.ignore_patterns("generated"))


def run_example(laptop, name, *options):
    folder = copied(laptop, name)
    argv = [sys.executable, folder / "run.py", "--format", "jsonl", *options]
    done = subprocess.run(argv, env=laptop.env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr + done.stdout
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr


def test_each_patch_of_the_code_change_example_stops_where_it_should(laptop):
    verdicts, summary = run_example(laptop, "code_change")
    assert [verdict["failed_at"] for verdict in verdicts] == [
        "smoke-test",
        "regression",
        "regression",
        "real-world",
        None,
    ]
    assert "cost 24.5, cost avoided 31" in summary


def test_the_rag_and_agent_examples_tell_good_answers_from_bad_ones(laptop):
    """The specialists are real, and the language model is scripted. They share a stack, which is slow to start."""

    def script(call):
        if not call.prompt.startswith("Help page: "):
            return as_the_item_says(call)
        page = call.prompt.splitlines()[0].removeprefix("Help page: ")
        return Answer(page + " Every guest gets a free bicycle." * ("cheerful" in str(call.body)))

    server = ScriptedModels(server_name("hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"))
    server.script = script
    options = {"env": laptop.env | {"OLLAMA_HOST": server.url}, "capture_output": True, "text": True}
    with attach(laptop.home):
        rag = subprocess.run([sys.executable, copied(laptop, "rag") / "run.py"], **options)
        agent = subprocess.run([sys.executable, "-m", "pytest", copied(laptop, "agent")], **options)
    server.stop()
    assert "**Regression in `pass rate`, `score`, `panel.faithfulness`" in rag.stdout, rag.stdout + rag.stderr
    assert (rag.returncode, '- `towels`: `tier "panel" failed: faithfulness' in rag.stdout) == (0, True)
    assert (agent.returncode, "5 passed" in agent.stdout) == (0, True), agent.stdout


def test_the_monitoring_example_finds_the_bad_version_and_runs_its_failures_again(laptop, fleet):
    done = subprocess.run(
        [sys.executable, copied(laptop, "monitoring") / "run.py"], env=fleet.env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    failed = {
        line.split()[0]: int(line.split()[3]) for line in done.stdout.splitlines() if line.startswith(("v1", "v2"))
    }
    assert (failed["v1"], failed["v2"] > 10, "with the tags {'model': 'v2'}" in done.stdout) == (0, True, True)
    assert f"{failed['v2']} passed, 0 failed" in done.stdout
