"""A Hugging Face model, converted once, on a real llama.cpp server and in an Ollama that is not asked to convert."""

import json
import os
import shlex
import subprocess
import sys
from contextlib import contextmanager, nullcontext

import httpx
import ollama
import pytest
import yaml
from jinja2 import Template

from tests.support.commands import cli
from tests.support.fleet import PATIENCE
from tests.support.model_server import ScriptedModels
from tests.support.suites import panel, suite
from tiergate_console.stack import ollama_models, parts, servers
from tiergate_console.stack.gguf import converted
from tiergate_console.stack.programs import program
from tiergate_inference.llm.ollama import OllamaServer
from tiergate_models.model_names import server_name
from tiergate_models.verdict import Verdict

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
def llama_cpp(weights, tmp_path):
    """The address at which it serves the model `smol`."""
    port = parts.free_port()
    url = f"http://{parts.LOOPBACK}:{port}"
    # One thread, since its threads spin while they wait for each other on a busy machine.
    options = {"model": weights, "alias": "smol", "host": parts.LOOPBACK, "port": port, "api-key": "sesame"}
    options |= {"ctx-size": 1024, "parallel": 1, "threads": 1}
    argv = [program("llama-server"), *(word for name, value in options.items() for word in (f"--{name}", str(value)))]

    def ready():
        return parts.listening(port) and httpx.get(f"{url}/health", timeout=PATIENCE, trust_env=False).is_success

    with running(parts.Part("llama.cpp", argv, tmp_path / "llama.log", ready=ready)):
        yield f"{url}/v1"


def test_a_local_panel_escalates_to_llama_cpp_by_up_and_the_servers_file_alone(laptop, llama_cpp):
    local, price = ScriptedModels("alpha"), {"input": 1000, "output": 1000}
    cloud = {"name": "cloud", "kind": "openai", "url": llama_cpp, "key_env": "CLOUD_KEY", "models": {"smol": price}}
    listed = {"servers": [{"name": "local", "kind": "ollama", "url": local.url}, cloud]}
    escalation = {"judge": {"name": "senior", "model": "smol"}, "min_confidence": 1}
    document = suite(panel("alpha", "smol", escalation=escalation, timeout=PATIENCE))
    for name, content in {"servers.yaml": listed, "suite.yaml": document}.items():
        (laptop.folder / name).write_text(yaml.safe_dump(content))
    items = [{"output": "The shop opens at nine."}, {"output": "word " * 2000}]
    (laptop.folder / "items.jsonl").write_text("\n".join(map(json.dumps, items)))
    assert "no local stack is running" in cli("env", env=laptop.env).stderr

    env = laptop.env | {"TIERGATE_SERVERS": "servers.yaml", "CLOUD_KEY": "sesame"}
    argv = parts.tiergate("up", "--port", str(parts.free_port()))
    with subprocess.Popen(argv, env=env, cwd=laptop.folder, stdout=subprocess.PIPE, text=True) as up:
        try:
            assert up.stdout.readline().startswith("export ")
            # From a shell that has neither the file nor the key.
            done = cli("run", "suite.yaml", "items.jsonl", "--format=jsonl", env=laptop.env, cwd=laptop.folder)
            printed = dict(line.split("=", 1) for line in shlex.split(cli("env", env=laptop.env).stdout))
            joined = cli("doctor", env=laptop.env | printed | {"CLOUD_KEY": "sesame"})
            (laptop.folder / "servers.yaml").write_text(yaml.safe_dump({"servers": [cloud]}))
            stale = cli("run", "suite.yaml", "items.jsonl", env=laptop.env, cwd=laptop.folder)
        finally:
            up.terminate()
    assert "has changed since the local stack started" in " ".join(stale.stderr.split())
    short, long = (Verdict.model_validate_json(line) for line in done.stdout.splitlines())
    (_, quick), senior = (tier := short.tiers[0]).votes, tier.escalation.vote
    assert [(vote.method, vote.error) for vote in (quick, senior)] == [("logprobs", None), ("reasoned", None)]
    assert all(0 < vote.scores["sound"] < 1 and vote.tokens > 20 for vote in (quick, senior))
    assert short.total_cost == pytest.approx((quick.tokens + senior.tokens) / 1000)
    assert (tier.escalation.trigger, list(tier.escalation.trust)) == ("low_confidence", ["alpha", "smol"])
    assert long.outcome == "inconclusive"
    assert "too long for the model's context" in long.reason
    assert joined.returncode == 0, joined.stdout
    assert "PostgreSQL answers" in joined.stdout
    assert 'smol answers on the server "cloud"' in joined.stdout


# Ollama knows no template like it. It has a default for the system's turn, as Qwen's has.
UNKNOWN = """{%- if messages[0].role != "system" %}<|im_start|>system
Be {{ "{{" }} "brief".<|im_end|>
{% endif %}
{% for message in messages %}<|im_start|>{{ message.role }}
{{ message.content | trim }}{{ eos_token }}
{% endfor %}
{% if add_generation_prompt %}<|im_start|>assistant
{% endif %}"""


def test_an_import_keeps_the_template_of_its_jinja_file_and_one_without_any_is_refused(tmp_path, monkeypatch):
    files = [path for path in ollama_models.downloaded(MODEL) if path.name != "tokenizer_config.json"]
    config = json.loads(files[0].with_name("tokenizer_config.json").read_text())
    del config["chat_template"]
    (tmp_path / "tokenizer_config.json").write_text(json.dumps(config))
    (tmp_path / "chat_template.jinja").write_text(UNKNOWN)
    files.append(tmp_path / "tokenizer_config.json")
    monkeypatch.setattr(ollama_models, "downloaded", lambda model: files)
    (tmp_path / "logs").mkdir()
    part, url = servers.ollama(tmp_path, parts.free_port())
    with running(part):
        with pytest.raises(ollama_models.PullError, match="has no chat template"):
            ollama_models.pull(url, MODEL)
        assert ollama_models.installed(url) == set()
        files.append(tmp_path / "chat_template.jinja")
        ollama_models.pull(url, MODEL)
        for roles in (["user"], ["system", "user"], ["system", "user", "assistant", "user"]):
            messages = [{"role": role, "content": f"Text {at}."} for at, role in enumerate(roles)]
            body = {"model": server_name(MODEL), "messages": messages, "stream": False, "_debug_render_only": True}
            answer = httpx.post(f"{url}/api/chat", json=body, timeout=PATIENCE, trust_env=False).json()
            given = {"messages": messages, "add_generation_prompt": True, "eos_token": config["eos_token"]}
            assert answer["_debug_info"]["rendered_template"] == Template(UNKNOWN, trim_blocks=True).render(given)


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
