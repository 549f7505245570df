import subprocess
import sys

from tests.support.examples import copied, run_example
from tests.support.model_server import Answer, ScriptedModels, as_the_item_says, opinion
from tests.support.training import PHRASES
from tiergate_console.stack.attach import attach
from tiergate_models.model_names import server_name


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
    assert rag.returncode == 0
    assert '- `towels`: `tier "panel" failed: faithfulness' in rag.stdout
    assert agent.returncode == 0, agent.stdout
    assert "5 passed" in agent.stdout, agent.stdout


def test_the_training_example_leaves_the_large_judge_little_to_do(laptop):
    """The encoder is real, and the language model is scripted."""
    server = ScriptedModels(server_name("hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"))
    server.script = lambda call: opinion(call, 0.05 if any(each in call.prompt for each in PHRASES["rude"]) else 0.95)
    options = {"env": laptop.env | {"OLLAMA_HOST": server.url}, "capture_output": True, "text": True}
    with attach(laptop.home):
        done = subprocess.run([sys.executable, copied(laptop, "train") / "run.py"], **options)
    server.stop()
    assert done.returncode == 0, done.stdout + done.stderr
    assert 240 <= len(server.calls) < 250


def test_the_monitoring_example_finds_the_bad_version_and_runs_its_failures_again(laptop, fleet):
    done = subprocess.run(
        [sys.executable, copied(laptop, "monitoring") / "run.py"], env=fleet.env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    failed = {
        line.split()[0]: int(line.split()[3]) for line in done.stdout.splitlines() if line.startswith(("v1", "v2"))
    }
    assert failed["v1"] == 0
    assert failed["v2"] > 10
    assert "with the tags {'model': 'v2'}" in done.stdout
    assert f"{failed['v2']} passed, 0 failed" in done.stdout
