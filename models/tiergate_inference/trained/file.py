"""A trained judge's file: safetensors, with JSON in its header. Nothing in it is code."""

import hashlib
import json
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError
from safetensors import SafetensorError
from safetensors import numpy as safetensors

from tiergate_inference.encoders import catalog
from tiergate_inference.trained.views import INFERENCE, MEANING, OVERLAP, WORDS
from tiergate_models.api.limits import MAX_MODEL_BYTES
from tiergate_models.api.trained import Share, Training
from tiergate_models.errors import Error
from tiergate_models.model_names import TRAINED_NAME
from tiergate_models.problems import Invalid, problems_in

TUNED = "tuned."
"""Opens the names of the changes that fine-tuning made to the larger encoder."""
TERMS = ".terms"
"""Ends the name of the sorted hashes that a view's weights belong to."""
ITEMS, GROUPS, VOCABULARY = "items", "groups", "vocabulary"
_HEADER = "tiergate"


class NotAJudge(Error):
    """The bytes are not a trained judge's file."""


class Familiar(BaseModel):
    """What the judged texts that it learnt from were like."""

    least_known: Share
    least_known_of_few: Share
    """A text with a smaller share of known words is of a new kind. One of few words has its own limit."""
    usual_length: PositiveInt
    longest: PositiveInt
    """In characters, but for a few outliers."""


class Manifest(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    format: Literal[1]
    name: Annotated[str, Field(pattern=f"^{TRAINED_NAME}$")]
    training: Training
    multilingual: bool
    encoders: dict[str, str]
    """The digest of each one's files."""
    intercept: float
    familiar: Familiar


def encoders_for(*, multilingual: bool) -> tuple[str, str]:
    """The one that gives a passage's meaning, and the larger one. A file cannot make a worker fetch any other."""
    if multilingual:
        return catalog.MULTILINGUAL_EMBEDDER, catalog.MULTILINGUAL_ENTAILMENT
    return catalog.EMBEDDER, catalog.ENTAILMENT


def view_names(fields: int) -> list[str]:
    return [*(f"{view}.{field}" for view in (WORDS, MEANING) for field in range(fields)), OVERLAP, INFERENCE]


def digest_of(file: bytes) -> str:
    return hashlib.sha256(file).hexdigest()[:16]


def _checksum(manifest: str, tensors: dict[str, NDArray[Any]]) -> str:
    return digest_of(b"".join([manifest.encode(), *(tensors[name].tobytes() for name in sorted(tensors))]))


@dataclass(frozen=True)
class JudgeFile:
    manifest: Manifest
    tensors: dict[str, NDArray[Any]]
    """The weights of each view that it uses, by the view's name; and the others named above."""

    def write(self) -> bytes:
        """The header has one entry, since the library writes several in any order."""
        manifest = self.manifest.model_dump_json()
        return safetensors.save(
            self.tensors, {_HEADER: f"[{json.dumps(_checksum(manifest, self.tensors))},{manifest}]"}
        )

    @classmethod
    def read(cls, file: bytes) -> "JudgeFile":
        if len(file) > MAX_MODEL_BYTES:
            raise NotAJudge(f"a trained judge's file has at most {MAX_MODEL_BYTES >> 20} MB")
        try:
            tensors = safetensors.load(file)
            header = json.loads(file[8 : 8 + int.from_bytes(file[:8], "little")])
            checksum, _, manifest = header["__metadata__"][_HEADER][1:-1].partition(",")
            if json.loads(checksum) != _checksum(manifest, tensors):
                raise NotAJudge("it is damaged: its checksum does not match")
            judge = cls(Manifest.model_validate_json(manifest), tensors)
        except ValidationError as error:
            problem = Invalid(problems_in(error.errors()[:1]))
            raise NotAJudge(f"it is damaged, or a later tiergate wrote it: {problem}") from None
        except (SafetensorError, LookupError, TypeError, ValueError):
            raise NotAJudge("it is damaged, or not a file that `tiergate models export` wrote") from None
        if not judge._is_whole():
            raise NotAJudge("it is damaged: its weights do not fit its header")
        return judge

    @property
    def views(self) -> list[str]:
        return [name for name in view_names(len(self.manifest.training.reads)) if name in self.tensors]

    @property
    def tuned(self) -> dict[str, NDArray[Any]]:
        return {name.removeprefix(TUNED): each for name, each in self.tensors.items() if name.startswith(TUNED)}

    def _is_whole(self) -> bool:
        worded = [name for name in self.views if name.startswith(WORDS)]
        lists = {*self.views, *(name + TERMS for name in worded), ITEMS, GROUPS, VOCABULARY}
        return (
            bool(self.views)
            and lists == {name for name in self.tensors if not name.startswith(TUNED)}
            and all(self.tensors[name].ndim == 1 for name in lists)
            and all(len(self.tensors[name]) == len(self.tensors[name + TERMS]) for name in worded)
            and all(each.dtype.kind in "fu" and np.isfinite(each).all() for each in self.tensors.values())
            and tuple(self.manifest.encoders)
            == encoders_for(multilingual=self.manifest.multilingual)[: 1 + (INFERENCE in self.views)]
        )
