"""A Hugging Face model, converted once, on a real llama.cpp server and in an Ollama that is not asked to convert."""

import os
import subprocess
import sys
from contextlib import contextmanager, nullcontext

import httpx
import ollama
import pytest

from tests.support.fleet import PATIENCE, eventually
from tests.support.suites import panel, suite
from tiergate_console.stack import ollama_models, parts, servers
from tiergate_console.stack.gguf import converted
from tiergate_console.stack.programs import program
from tiergate_inference.llm.ollama import OllamaServer
from tiergate_models.model_names import server_name

# It judges at chance, so only the plumbing is asserted.
MODEL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def weights():
    with converted(ollama_models.downloaded(MODEL)) as path:
        yield path


@contextmanager
def running(part):
    part.start()
    try:
        part.wait_ready()
        yield
    finally:
        part.kill()


@pytest.fixture
def llama_cpp(fleet, weights, tmp_path):
    """It serves the model `smol` to a judge worker of the fleet."""
    port = parts.free_port()
    url = f"http://{parts.LOOPBACK}:{port}"
    # One thread, since its threads spin while they wait for each other on a busy machine.
    options = {"model": weights, "alias": "smol", "host": parts.LOOPBACK, "port": port, "api-key": "sesame"}
    options |= {"ctx-size": 1024, "parallel": 1, "threads": 1}
    argv = [program("llama-server"), *(word for name, value in options.items() for word in (f"--{name}", str(value)))]

    def ready():
        return parts.listening(port) and httpx.get(f"{url}/health", timeout=PATIENCE, trust_env=False).is_success

    with running(parts.Part("llama.cpp", argv, tmp_path / "llama.log", ready=ready)):
        worker = fleet.worker("judge", name="smol", TIERGATE_OPENAI_URL=f"{url}/v1", TIERGATE_OPENAI_API_KEY="sesame")
        try:
            eventually(lambda: "smol" in fleet.workers() and fleet.workers()["smol"].models)
            yield
        finally:
            parts.stop([fleet.parts.pop(worker.name)], PATIENCE)


def test_llama_cpp_scores_and_escalates_through_the_openai_protocol(fleet, llama_cpp):
    escalation = {"judge": {"name": "senior", "model": "smol"}, "min_confidence": 1}
    document = suite(panel("smol", escalation=escalation, timeout=PATIENCE))
    (tier,) = fleet.evaluate(document, output="The shop opens at nine.").tiers
    votes = tier.votes[0], tier.escalation.vote
    assert [(vote.method, vote.error) for vote in votes] == [("logprobs", None), ("reasoned", None)]
    assert all(0 < vote.scores["sound"] < 1 and vote.tokens > 20 for vote in votes)
    assert (tier.escalation.trigger, list(tier.escalation.trust)) == ("low_confidence", ["smol"])

    long = fleet.evaluate(document, output="word " * 2000)
    assert long.outcome == "inconclusive"
    assert "too long for the model's context" in long.reason


def test_an_ollama_that_does_not_convert_is_given_a_gguf_file_with_one_digest_on_every_host(
    weights, tmp_path, monkeypatch
):
    monkeypatch.setattr(OllamaServer, "version", lambda self: (0, 34, 1))
    monkeypatch.setattr(ollama_models, "converted", lambda files: nullcontext(weights))
    monkeypatch.setattr(ollama_models, "create_from_safetensors", lambda *_: pytest.fail("it was sent safetensors"))
    digests = set()
    for home in (tmp_path / "one", tmp_path / "two"):
        (home / "logs").mkdir(parents=True)
        part, url = servers.ollama(home, parts.free_port())
        with running(part):
            ollama_models.pull(url, MODEL)
            client = ollama.Client(url, trust_env=False)
            digests |= {model.digest for model in client.list().models}
            shown = client.show(server_name(MODEL))
        assert shown.details.quantization_level == "Q8_0"
        assert "<|im_start|>" in shown.template
    assert len(digests) == 1


def test_a_downloaded_model_is_found_again_without_the_network():
    files = sorted(map(str, ollama_models.downloaded(MODEL)))
    code = (
        f"from tiergate_console.stack.ollama_models import downloaded; print(sorted(map(str, downloaded({MODEL!r}))))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"HF_HUB_OFFLINE": "1"}, text=True)
        == f"{files}\n"
    )
