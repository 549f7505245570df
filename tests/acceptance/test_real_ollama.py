import json

import httpx

from tests.support.commands import cli
from tests.support.pages import words
from tiergate_console.stack.attach import attach

# The smallest model there is: it judges at chance, so only the plumbing is asserted.
SUITE = """
name: real
critique: always
rubrics:
  clear: {reads: [output], criterion: The output is clear., levels: {1: Muddled, 5: Plain}}
tiers:
  - name: panel
    kind: panel
    dimensions: {clear: 1}
    judges:
      - {name: quick, model: placeholder}
    escalation:
      judge: {name: senior, model: placeholder}
      min_confidence: 1
"""


def test_a_model_from_hugging_face_judges_and_answers_through_a_private_ollama(laptop, monkeypatch):
    (laptop.folder / "suite.yaml").write_text(SUITE)
    items = [{"output": "The shop opens at nine."}, {"output": "word " * 2000}]
    (laptop.folder / "items.jsonl").write_text("\n".join(map(json.dumps, items)))
    model = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"
    env = laptop.env | {"TIERGATE_CONTEXT_SIZE": "1024"}
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    with attach(laptop.home) as stack:
        done = cli("run", "suite.yaml", "items.jsonl", "--model", model, "--format=jsonl", env=env, cwd=laptop.folder)
        short, long = (json.loads(line) for line in done.stdout.splitlines())
        page = httpx.get(f"{stack.url}/jobs/{short['job_id']}", headers={"Authorization": f"Bearer {stack.api_key}"})

    quick, senior = short["tiers"][0]["votes"][0], short["tiers"][0]["escalation"]["vote"]
    assert [(vote["method"], vote["error"]) for vote in (quick, senior)] == [("logprobs", None), ("reasoned", None)]
    assert all(0 < vote["scores"]["clear"] < 1 and vote["tokens"] > 20 for vote in (quick, senior))
    assert (quick["model"], len(quick["digest"])) == (model, 64)
    critiques = [finding["reasoning"] for vote in (quick, senior) for finding in vote["findings"]]
    assert critiques and all(" ".join(each.split()) in words(page.text) for each in critiques)
    assert f"Its trust in the panel: quick {short['tiers'][0]['escalation']['trust']['quick']:.2f}" in words(page.text)

    assert long["outcome"] == "inconclusive"
    assert "too long for the 1024-token context" in long["reason"]
    assert "TIERGATE_CONTEXT_SIZE" in long["reason"]
    assert laptop.processes() == []

    (laptop.folder / "ask.yaml").write_text(
        "{max_tokens: 20, options: {temperature: 0}, messages: [{role: user, content: '{{ input }}'}]}"
    )
    (laptop.folder / "paris.yaml").write_text(
        "{name: p, tiers: [{name: t, kind: checks, checks: [{use: contains, value: Paris}]}]}"
    )
    (laptop.folder / "items.jsonl").write_text('{"input": "What is the capital of France?"}')
    done = cli(
        "run",
        "paris.yaml",
        "items.jsonl",
        "--app",
        f"model:{model}",
        "--prompt",
        "ask.yaml",
        env=env,
        cwd=laptop.folder,
    )
    assert done.returncode == 0, done.stdout + done.stderr
