import re

import pytest
import yaml

from tests.support.docs import blocks
from tests.support.model_server import ScriptedModels
from tiergate_config.servers import model_servers, named_servers
from tiergate_config.settings import Settings
from tiergate_inference.llm.kinds import client_for
from tiergate_models.errors import Error
from tiergate_worker.inference.served_models import ServedModels

CLOUD = """
servers:
  - name: cloud
    kind: openai
    url: https://models.invalid/v1
    key_env: CLOUD_KEY
    models:
      GPT-Big: {input: 2.5, output: 10}
      free-one:
"""


@pytest.fixture
def settings(tmp_path):
    def with_file(text, **others):
        (tmp_path / "servers.yaml").write_text(text)
        return Settings(servers=tmp_path / "servers.yaml", **others)

    return with_file


def test_listed_models_are_served_at_their_prices_without_asking_the_server(settings, monkeypatch):
    monkeypatch.setenv("CLOUD_KEY", "sesame\n")
    (cloud,) = named_servers(given := settings(CLOUD))
    big, free = client_for(cloud, given).models()
    assert (big.name, big.price.of(1000, 100), free.price) == ("GPT-Big", 0.0035, None)
    assert cloud.api_key() == "sesame"
    assert "sesame" not in repr(cloud)


def test_the_manuals_file_is_valid(settings):
    (text, *_) = blocks("how-to/use-a-hosted-model.md", "yaml")
    assert [server.name for server in named_servers(settings(text))] == [yaml.safe_load(text)["servers"][0]["name"]]


def test_beside_a_file_the_usual_ollama_stays_unless_the_file_has_one_and_the_unpriced_url_goes(settings):
    others = {"ollama_host": "http://127.0.0.1:1", "openai_url": "https://models.invalid/v1"}
    local = "  - {name: local, kind: ollama, url: 'http://127.0.0.1:2', models: [a, b]}"
    assert [each.url for each in named_servers(settings(CLOUD, **others))] == [
        others["openai_url"],
        others["ollama_host"],
    ]
    assert [each.name for each in model_servers(settings(CLOUD + local, **others))] == ["cloud", "local"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "key_env: CLOUD_KEY",
            "key_env: sk-proj-hunter2",
            "6: servers[0].key_env: should be the name of the environment",
        ),
        ("key_env: CLOUD_KEY", "key: sk-proj-hunter2", "6: servers[0].key: unknown key"),
        ("output: 10", "ouput: 10", 'did you mean "output"'),
        ("input: 2.5", "input: -1", "8: servers[0].models.GPT-Big.input: should be greater than or equal to 0"),
        ("https://", "", "5: servers[0].url: should begin with http"),
        ("kind: openai", "kind: azure", "4: servers[0].kind: should be 'openai' or 'ollama'"),
        ("      free-one:", "  - {name: cloud, kind: ollama, url: 'http://a'}", '9: servers[1].name: "cloud" is taken'),
    ],
)
def test_a_mistake_is_named_by_its_line_and_no_key_is_quoted(settings, old, new, said):
    with pytest.raises(Error, match=re.escape(said)) as caught:
        named_servers(settings(CLOUD.replace(old, new)))
    assert "hunter2" not in str(caught.value)


def test_a_priced_model_is_not_free_on_a_server_that_happens_to_have_it(settings):
    other = ScriptedModels("gpt-big", "free-one")
    given = settings(CLOUD + f"  - {{name: open, kind: openai, url: '{other.url}/v1'}}", ollama_host=other.url)
    served = [[model.name for model in client_for(each, given).models()] for each in named_servers(given)[1:]]
    other.stop()
    assert served == [["free-one"], ["free-one:latest"]]


def test_a_worker_says_when_its_file_has_changed(settings, monkeypatch, wait):
    monkeypatch.setenv("CLOUD_KEY", "sesame")
    served = ServedModels(client_for(named_servers(given := settings(CLOUD))[0], given), 1, file=given.servers)
    problems = []
    for text in (CLOUD + "# A remark.", CLOUD.replace("2.5", "25")):
        settings(text), wait(5), served.refresh_if_due()
        problems.append(served.problem)
    assert problems == [None, "its servers file has changed since it started; restart it"]


def test_a_key_that_is_not_set_is_named(settings, monkeypatch):
    monkeypatch.delenv("CLOUD_KEY", raising=False)
    with pytest.raises(Error, match='CLOUD_KEY is not set; the server "cloud"'):
        client_for(named_servers(given := settings(CLOUD))[0], given)
