"""A whole suite, and its version."""

import hashlib
import json
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from tiergate_models.api.limits import MAX_TAGS
from tiergate_models.item.tags import TagName
from tiergate_models.suite.formats import Format, spelled_out, with_defaults
from tiergate_models.suite.judges import Judge, SpecialistJudge, TrainedJudge
from tiergate_models.suite.panels import Rubric
from tiergate_models.suite.sections import Amount, Argv, Glob, Name, Seconds, Section, Text, Word, as_word
from tiergate_models.suite.tiers import AnyTier, CommandTier, PanelTier
from tiergate_models.verdict import Action, Score


class Setup(Section):
    run: list[Argv] = Field(min_length=1)
    files: list[Glob] = []
    timeout: Seconds = 1800.0

    @model_validator(mode="before")
    @classmethod
    def _short_forms(cls, value: Any) -> Any:
        """One command stands for a list of one, and the commands alone for the whole section."""
        section = value if isinstance(value, dict) else {"run": value}
        run = section.get("run")
        single = isinstance(run, str) or (isinstance(run, list) and run and not isinstance(run[0], list))
        return section | {"run": [run]} if single else section


class Suite(Section):
    format: Format = 1
    name: Name
    description: str | None = None
    enabled: bool = True
    partial: bool = False
    """Set on the version that a focused run makes."""
    slices: list[TagName] = Field([], max_length=MAX_TAGS)
    """The item's fields that become its job's tags."""
    plugins: list[Text] = []
    pass_threshold: Score | None = None
    flag_below: dict[Name, Score] = {}
    on_fail: Action = "block"
    on_inconclusive: Action = "block"
    on_review: Action = "warn"
    deadline: Seconds | None = None
    critique: Literal["failing", "always", "never"] = "failing"
    budget: Amount | None = None
    mask: Literal["stored", "hosted"] | None = None
    """Mask the item's personal data and secrets before it is stored, or only before it is sent to a hosted judge."""
    repo: Annotated[str, Field(pattern=r"^[^-\x00][^\x00]*$")] | None = None
    ref: Annotated[str, Field(pattern=r"^\w[\w./@+-]*$"), BeforeValidator(as_word)] | None = None
    sandbox: bool | None = None
    setup: Setup | None = None
    env: dict[Annotated[str, Field(pattern=r"^[A-Za-z_]\w*$")], Word] = {}
    protect: list[Glob] = []
    rubrics: dict[Name, Rubric] = {}
    tiers: list[AnyTier] = Field(min_length=1, max_length=64)

    @model_validator(mode="before")
    @classmethod
    def _with_its_formats_defaults(cls, given: Any) -> Any:
        return with_defaults(given)

    def content(self, mode: Literal["json", "python"] = "json") -> dict[str, Any]:
        """What is stored. Defaults are left out, so that a new optional key changes no old version."""
        return spelled_out(self.model_dump(mode=mode, exclude_defaults=True), self.format)

    @cached_property
    def version(self) -> str:
        """The hash of what the suite does, so a new format changes it only if it changes that."""
        meaning = self.model_dump(mode="json", exclude_defaults=True, exclude={"format"})
        return hashlib.sha256(json.dumps(meaning, sort_keys=True).encode()).hexdigest()[:16]

    def replaced(self, **changes: Any) -> Self:
        """Unlike `model_copy`, this works out the version afresh."""
        return self.model_validate({name: getattr(self, name) for name in type(self).model_fields} | changes)

    def with_version(self, version: str) -> Self:
        """For a suite from the service, which may have hidden a part of what the version is the hash of."""
        (copy := self.model_copy()).__dict__["version"] = version
        return copy

    @property
    def panels(self) -> dict[int, PanelTier]:
        """By position."""
        return {position: tier for position, tier in enumerate(self.tiers) if isinstance(tier, PanelTier)}

    @property
    def only_collects(self) -> bool:
        """Whether `calibrate` made it to collect votes. It passes whatever gets past the gates."""
        return self.partial and self.pass_threshold == 0

    @property
    def command_tiers(self) -> dict[int, CommandTier]:
        """By position."""
        return {position: tier for position, tier in enumerate(self.tiers) if isinstance(tier, CommandTier)}

    @property
    def uses_swe_bench(self) -> bool:
        return any(tier.swe_bench for tier in self.command_tiers.values())

    def model_judges(self) -> Iterator[tuple[PanelTier, Judge]]:
        for tier in self.panels.values():
            yield from ((tier, judge) for judge in tier.all_judges if judge.model)

    def specialists(self) -> Iterator[tuple[PanelTier, Judge]]:
        return ((tier, judge) for tier, judge in self.model_judges() if isinstance(judge, SpecialistJudge))

    @property
    def is_pairwise(self) -> bool:
        return any(tier.pairwise_dimensions for tier in self.panels.values())

    @property
    def trained_models(self) -> list[str]:
        judges = [judge for _, judge in self.model_judges() if isinstance(judge, TrainedJudge)]
        return list(dict.fromkeys(model for judge in judges for model in (judge.model, judge.fallback) if model))

    def retrievals(self, tier: PanelTier) -> list[str]:
        """The paths at which this panel's models read what was retrieved."""
        paths = []
        for judge in tier.judges:
            paths += [path for path in tier.read_by(judge) if path == "context"]
            if judge.by_rubric:
                read = (each for name in tier.dimensions_of(judge) for each in self.rubrics[name].paths.items())
                paths += [path for label, path in read if "context" in (label, path) and path != "reference"]
        return list(dict.fromkeys(paths))

    def rubric_dimensions(self) -> Iterator[tuple[PanelTier, str]]:
        """Those that a judge scores by a rubric."""
        for tier, judge in self.model_judges():
            if judge.by_rubric:
                yield from ((tier, name) for name in tier.dimensions_of(judge))
