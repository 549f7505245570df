"""The kinds of judge. Each answers the same questions about itself, so that callers need not tell them apart."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, Union, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    JsonValue,
    Tag,
    ValidationError,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from tiergate_models.item.item import FieldPath
from tiergate_models.item.pairs import BASELINE
from tiergate_models.model_names import HUGGING_FACE, TRAINED, name_and_digest
from tiergate_models.problems import JUDGE_TAG, Location, Problem, problems_in
from tiergate_models.suite.sections import WITH, Amount, CallsPlugin, ModelName, Name, Section, Text

Method = Literal["logprobs", "reasoned", "entailment", "equivalence", "relevance", "classifier", "pairwise"]
MODEL_KEYS = ("model", "fallback", "role", "method", "options")


class Judge(CallsPlugin):
    kind: ClassVar[str] = ""
    """The name under which the worker looks up how it votes. A kind with a `method` of its own is named for it."""
    by_rubric: ClassVar[bool] = False

    name: Name
    model: ModelName | None = None
    use: str | None = None
    recorded: FieldPath | None = None
    dimensions: Annotated[list[Name], Field(min_length=1)] | None = None
    fallback: ModelName | None = None
    role: Text | None = None
    method: Method | None = None
    options: dict[str, JsonValue] = {}
    cost: Amount = 0.0
    cost_per_token: Amount = 0.0

    def reads(self, dimensions: Sequence[str]) -> list[str]:
        """The paths that its model reads, other than through a rubric."""
        return []

    def problems(self, at: Location, dimensions: Sequence[str]) -> Iterator[Problem]:
        return iter(())

    @model_validator(mode="before")
    @classmethod
    def _a_plug_in_has_no_model(cls, section: Any) -> Any:
        """A plug-in judge has no model, so keys such as `model` beside `use` become the plug-in's arguments."""
        if not (isinstance(section, dict) and section.get("use") and isinstance(nested := section.get(WITH, {}), dict)):
            return section
        theirs = {key: section[key] for key in MODEL_KEYS if section.get(key) not in (None, {})}
        if twice := sorted(theirs.keys() & nested.keys()):
            raise ValueError(f'"{twice[0]}" is given both under `{WITH}` and outside it')
        rest = {key: value for key, value in section.items() if key not in theirs}
        return rest | {WITH: nested | theirs} if theirs else section

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if [self.model, self.use, self.recorded].count(None) != 2:
            raise ValueError(f'judge "{self.name}" needs exactly one of model, use and recorded')
        if self.model is None and (self.fallback or self.role or self.method or self.options):
            raise ValueError(f'judge "{self.name}" has no model, so it takes no fallback, role, method or options')
        if "num_ctx" in self.options:
            raise ValueError("num_ctx would reload the model; set TIERGATE_CONTEXT_SIZE on the worker instead")
        return self


class PluginJudge(Judge):
    kind = "plugin"
    use: str


class RecordedJudge(Judge):
    kind = "recorded"
    recorded: FieldPath


class RubricJudge(Judge):
    """A language model. Its options go to the model's server as they are."""

    kind, by_rubric = "rubric", True
    model: ModelName

    def problems(self, at: Location, dimensions: Sequence[str]) -> Iterator[Problem]:
        if any(model and name_and_digest(model) for model in (self.model, self.fallback)):
            yield Problem((*at, "method"), "a trained judge needs `method: classifier`")


class PairwiseJudge(RubricJudge):
    """A language model that says which of `output` and `baseline` meets a rubric better."""

    kind = "pairwise"

    def reads(self, dimensions: Sequence[str]) -> list[str]:
        return ["output", BASELINE]


class SpecialistJudge(Judge):
    """An encoder. Its options are stored as they were written, since their defaults depend on its dimensions."""

    Options: ClassVar[type[Section]]
    model: ModelName

    def options_for(self, dimensions: Sequence[str]) -> Section:
        return self.Options.model_validate(self.options)

    def problems(self, at: Location, dimensions: Sequence[str]) -> Iterator[Problem]:
        for key, model in {"model": self.model, "fallback": self.fallback}.items():
            if model and (not model.startswith((HUGGING_FACE, "/")) or model.startswith(f"{HUGGING_FACE}/")):
                yield Problem((*at, key), f"{self.kind} needs an encoder: write hf:OWNER/NAME, or a folder's full path")
        if self.role:
            yield Problem((*at, "role"), "a specialist reads no prompt, so it takes no role")
        try:
            self.options_for(dimensions)
        except ValidationError as error:
            yield from problems_in(error.errors(), (*at, "options"), list(self.Options.model_fields))


def _language(code: str) -> str:
    if not re.fullmatch("[a-z]{2,3}", code):
        raise ValueError(f'"{code[:40]}" is not an ISO 639 code, such as en or de')
    return code


Languages = Annotated[list[Annotated[str, AfterValidator(_language)]], Field(min_length=1)]
Labels = Annotated[list[Text], Field(min_length=1), BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class SpecialistOptions(Section):
    field: FieldPath
    source: FieldPath
    label: Text | None = None
    """The model's label that means yes, where its name does not show it."""
    languages: Languages | None = None
    """Those that the model knows, by their ISO 639 codes; or `any`. A model with no head is taken to know English."""


class PairJudge(SpecialistJudge):
    """A specialist that reads a field against a source."""

    Options = SpecialistOptions
    source: ClassVar[str]

    def options_for(self, dimensions: Sequence[str], field: str = "output") -> SpecialistOptions:
        return SpecialistOptions.model_validate({"field": field, "source": self.source} | self.options)

    def reads(self, dimensions: Sequence[str]) -> list[str]:
        options = self.options_for(dimensions)
        return [options.source, options.field]


class EntailmentJudge(PairJudge):
    kind, source = "entailment", "context"


class EquivalenceJudge(PairJudge):
    kind, source = "equivalence", "reference"

    def reads(self, dimensions: Sequence[str]) -> list[str]:
        return ["input", *super().reads(dimensions)]


class RelevanceJudge(PairJudge):
    kind, source = "relevance", "input"

    def options_for(self, dimensions: Sequence[str], field: str = "output") -> SpecialistOptions:
        of_context = all(name.startswith("context") for name in dimensions)
        return super().options_for(dimensions, "context" if of_context else field)


class ClassifierOptions(Section):
    field: FieldPath = "output"
    fails_on: Labels
    """The model's labels that count against the text."""
    languages: Languages = Field(["en"])


class ClassifierJudge(SpecialistJudge):
    """An encoder that classifies one text, or each of its words."""

    kind, Options = "classifier", ClassifierOptions

    def reads(self, dimensions: Sequence[str]) -> list[str]:
        return [ClassifierOptions.model_validate(self.options).field]


class TrainedJudge(SpecialistJudge):
    """A classifier that `tiergate train` has made. It knows which fields it reads."""

    kind = "trained"

    def problems(self, at: Location, dimensions: Sequence[str]) -> Iterator[Problem]:
        for key, model in {"model": self.model, "fallback": self.fallback}.items():
            if model and not name_and_digest(model):
                yield Problem((*at, key), f"write it as {TRAINED}NAME@DIGEST, which `tiergate models list` shows")
        for key in ("role", "options"):
            if getattr(self, key):
                yield Problem((*at, key), f"a trained judge takes no {key}")


_KINDS = (
    PluginJudge,
    RecordedJudge,
    RubricJudge,
    PairwiseJudge,
    EntailmentJudge,
    EquivalenceJudge,
    RelevanceJudge,
    ClassifierJudge,
    TrainedJudge,
)


def _kind_of(judge: Any) -> str:
    """A section that is of no kind goes to `Judge`, which says what is wrong with it."""
    if not isinstance(judge, dict):
        return judge.kind if isinstance(judge, Judge) else Judge.kind
    if judge.get("use") is not None:
        return PluginJudge.kind
    if judge.get("model") is None:
        return Judge.kind if judge.get("recorded") is None else RecordedJudge.kind
    if (method := judge.get("method")) in (None, "logprobs", "reasoned"):
        return RubricJudge.kind
    if method == ClassifierJudge.kind and str(judge["model"]).startswith(TRAINED):
        return TrainedJudge.kind
    return str(method) if method in get_args(Method) else Judge.kind


if TYPE_CHECKING:
    AnyJudge = Judge
else:
    # Every kind has the keys of `Judge`, so the JSON Schema shows only that.
    _tagged = [Annotated[each, SkipJsonSchema(), Tag(JUDGE_TAG + each.kind)] for each in _KINDS]
    _pick = Discriminator(lambda judge: JUDGE_TAG + _kind_of(judge))
    AnyJudge = Annotated[Union[Annotated[Judge, Tag(JUDGE_TAG)], *_tagged], _pick]
