"""The models that the built-in suites use, each at one revision, and the heads that were fitted to them."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

SCORER_VERSION = 2
"""Raise it whenever the specialists' code changes a score, so that no cached vote or calibration outlives that."""
HEADS = Path(__file__).with_name("heads")

ENTAILMENT = "hf:MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
LARGE_ENTAILMENT = "hf:MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
MULTILINGUAL_ENTAILMENT = "hf:MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
RERANKER = "hf:cross-encoder/ms-marco-MiniLM-L6-v2"
MULTILINGUAL_RERANKER = "hf:cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
EMBEDDER = "hf:sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_EMBEDDER = "hf:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TOXICITY = "hf:unitary/toxic-bert"

EMBEDDERS = (EMBEDDER, MULTILINGUAL_EMBEDDER)
MULTILINGUAL = {ENTAILMENT: MULTILINGUAL_ENTAILMENT, RERANKER: MULTILINGUAL_RERANKER}
"""The model that stands in for each, on text that is not English."""
ENGLISH_COMPANIONS: dict[tuple[str, str | None], tuple[str, ...]] = {
    ("entailment", ENTAILMENT): (EMBEDDER, LARGE_ENTAILMENT),
    ("relevance", RERANKER): (EMBEDDER,),
}
"""What a judge of each method and model works with."""
LANGUAGES = frozenset(
    """ar bg bn ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko lt lv mk mr ms nb nl no pl ps pt ro
    ru sk sl sq sr sv sw ta th tr uk ur vi zh""".split()  # noqa: SIM905
)

REVISIONS = {
    ENTAILMENT: "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    LARGE_ENTAILMENT: "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    MULTILINGUAL_ENTAILMENT: "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    RERANKER: "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    MULTILINGUAL_RERANKER: "1427fd652930e4ba29e8149678df786c240d8825",
    EMBEDDER: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    MULTILINGUAL_EMBEDDER: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    TOXICITY: "4d6c22e74ba2fdd26bc4f7238f50766b045a0d94",
}


class Head(NamedTuple):
    """What was fitted to one set of weights, and means nothing for any other."""

    model: str
    files: str
    """The digest of that model's files."""
    probes: Mapping[str, Any]
    """Linear readings of its hidden states, which the runtime applies."""
    weights: Mapping[str, Mapping[str, float]]
    """Its regressions, by name."""


def head_file(model: str) -> Path:
    return HEADS / f"{model.rpartition('/')[2]}.json"


@cache
def heads() -> dict[str, Head]:
    """By the digest of the model's files. `make bench-fit` writes them."""
    found = (Head(**json.loads(path.read_text())) for path in sorted(HEADS.glob("*.json")))
    return {head.files: head for head in found}


def digest(files: str, revision: str | None, precision: str) -> str:
    """Of everything that shapes a specialist's vote. The models that it may call on are a part of that."""
    shaping = [files, revision, precision, SCORER_VERSION, REVISIONS, heads()]
    return hashlib.sha256(json.dumps(shaping, sort_keys=True).encode()).hexdigest()
