"""What identifies a specialist's model, and when its copy is whole."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tiergate_config.suites.load import built_in_specialists
from tiergate_inference.encoders import catalog
from tiergate_inference.encoders.files import folder_at_hand
from tiergate_inference.server import Model
from tiergate_models.suite import SpecialistOptions
from tiergate_worker.judges.specialists.readers import Reader, Readers

ROOT = Path(__file__).parents[2]
NLI = ("entailment", "neutral", "contradiction")


def files_of(model):
    return next(files for files, head in catalog.heads().items() if head.model == model)


def readers_for(name, files, asked):
    def companion(wanted):
        asked.append(wanted)
        return Model(wanted, "digest", NLI, "" if wanted in catalog.EMBEDDERS else files_of(wanted))

    own = Reader(Model(name, "digest", NLI, files), pytest.fail)
    return Readers(own, companion, SpecialistOptions(field="output", source="context"))


def test_a_digest_changes_with_the_files_the_revision_the_precision_the_head_and_the_scorer(monkeypatch):
    setups = [("a", "r1", "float32"), ("b", "r1", "float32"), ("a", "r2", "float32"), ("a", "r1", "bfloat16")]
    digests = [catalog.digest(*setup) for setup in setups]
    monkeypatch.setattr(catalog, "SCORER_VERSION", 99)
    digests.append(catalog.digest(*setups[0]))
    refitted = {files: head._replace(weights={}) for files, head in catalog.heads().items()}
    monkeypatch.setattr(catalog, "heads", lambda: refitted)
    assert len({*digests, catalog.digest(*setups[0])}) == 6


def test_a_head_belongs_to_a_models_files_whatever_its_name():
    assert readers_for("/srv/renamed", files_of(catalog.RERANKER), []).own.regressions["relevance"]
    assert readers_for(catalog.RERANKER, "other files", []).own.regressions == {}


def test_the_multilingual_models_are_asked_for_only_when_a_text_needs_them():
    readers = readers_for(catalog.ENTAILMENT, files_of(catalog.ENTAILMENT), asked := [])
    readers.prepare(english=True)
    assert set(asked) == set(catalog.ENGLISH_COMPANIONS["entailment", catalog.ENTAILMENT])
    readers.prepare(english=False)
    assert {catalog.MULTILINGUAL_ENTAILMENT, catalog.MULTILINGUAL_EMBEDDER} <= set(asked)


def test_every_model_of_the_built_in_suites_has_a_pinned_revision():
    for model in {*built_in_specialists(), *catalog.MULTILINGUAL.values(), *catalog.EMBEDDERS}:
        assert re.fullmatch("[0-9a-f]{40}", catalog.REVISIONS[model])


def test_a_model_that_lacks_a_shard_is_not_at_hand(tmp_path):
    shards = {"first": "model-1-of-2.safetensors", "last": "model-2-of-2.safetensors"}
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": shards}))
    (tmp_path / shards["first"]).touch()
    assert folder_at_hand(str(tmp_path)) is None
    (tmp_path / shards["last"]).touch()
    assert folder_at_hand(str(tmp_path)) == tmp_path


def test_the_extra_shuts_out_the_tokenizers_that_drop_text_and_the_image_pins_pytorch():
    extra = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]["specialists"]
    allowed = {each.name: each.specifier for each in map(Requirement, extra)}
    assert [*allowed["tokenizers"].filter(["0.23.1", "0.23.2", "0.23.3"])] == ["0.23.3"]
    assert re.search(r"(?m)^torch==\d", (ROOT / "constraints.txt").read_text())
