"""Which of a file's columns, or keys, fills which field of an item."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from tiergate_models.errors import suggest
from tiergate_models.item.item import Item

Known = Callable[[str], bool]

CLASS_LABEL = "class_label"
# Ragas's names, DeepEval's, Inspect's, SWE-bench's, OpenAI Evals' and Ragas's older ones, in order of preference.
ALIASES = {
    "id": ["instance_id"],
    "input": ["user_input", "question"],
    "output": ["response", "actual_output", "answer", "prediction"],
    "context": ["retrieved_contexts", "retrieval_context", "contexts"],
    "reference": ["expected_output", "target", "ground_truth", "ground_truths", "ideal"],
}
_PREDICTION = re.compile(
    r"(?:model|llm|ai|bot|assistant|system|agent|candidate|predicted|pred|generated|gpt|claude|llama|qwen|gemini)"
    r"(?:.*(?:answer|output|response|reply)|text)s?"
    r"|(?:model)?(?:pred(?:s|ict|ictions?|icted)?|generat(?:ed|ions?)|completions?)|(?:output|response)text|reply|hypothesis"
)


def spelling(name: str) -> str:
    """What `Actual Output`, `actualOutput` and `actual_output` have in common."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def could_fill(name: str, field: str) -> bool:
    return spelling(name) in map(spelling, [field, *ALIASES.get(field, ())])


@dataclass(frozen=True)
class Columns:
    fields: Sequence[str]
    """The standard fields of an item, and those that the suite reads."""
    given: Mapping[str, str]
    """From `--map`: a field, and the column to fill it."""

    @classmethod
    def expected(cls, read: Collection[str], given: Mapping[str, str]) -> "Columns":
        return cls(list(dict.fromkeys([*Item.model_fields, *read, *given])), given)

    @cached_property
    def _known(self) -> set[str]:
        return set(map(spelling, [*self.fields, *self.given.values(), *chain(*ALIASES.values())]))

    def known(self, name: str) -> bool:
        return spelling(name) in self._known

    def _refuse_a_gold_output(self, answer: str, filled: Mapping[str, bool]) -> None:
        """Raise if a column of predictions exists too: `answer` may then be the reference, and would always pass."""
        spoken_for = set(map(spelling, [*self.fields, *self.given.values()]))
        for name in filled:
            if name == "messages" or (_PREDICTION.fullmatch(spelling(name)) and spelling(name) not in spoken_for):
                raise ValueError(
                    f'either "{answer}" or "{name}" could be the output; say which, as in'
                    f' --map "output={name},reference={answer}"'
                )

    def refuse_a_lost_answer(
        self, sources: Mapping[str, list[str]], filled: Mapping[str, bool], *, for_app: bool
    ) -> None:
        """Raise if `answer` is not judged as the output, and may be the reference that the file otherwise lacks."""
        name = next((name for name in filled if spelling(name) == "answer" and filled[name]), None)
        spoken_for = "answer" in map(spelling, [*self.fields, *self.given.values()])
        has_reference = any(filled[column] for column in sources.get("reference", ()))
        if name and not (spoken_for or has_reference) and (for_app or name not in sources.get("output", ())):
            otherwise = "output" if for_app else "unused"
            raise ValueError(
                f'"{name}" could be the right answer or an earlier one; say which, with --map "reference={name}"'
                f' or --map "{otherwise}={name}"'
            )

    def sources(self, filled: Mapping[str, bool]) -> dict[str, list[str]]:
        """For each field, the names under which this file has it. `filled` says which names ever have a value.

        It is settled for the whole file: a blank `output` must not be filled from an `answer` that is the right one.
        """
        found = {}
        for field in self.fields:
            wanted = [self.given[field]] if field in self.given else [field, *ALIASES.get(field, [])]
            # A column that `--map` gives to one field is not used as an alias of another.
            taken = {spelling(column) for other, column in self.given.items() if other != field} - {spelling(wanted[0])}
            matches = [
                [name for name in filled if spelling(name) == spelling(each)]
                for each in wanted
                if spelling(each) not in taken
            ]
            if field in self.given and not matches[0]:
                selects = ", and as JMESPath it is invalid or selects nothing" * bool(re.search(r"[.[(]", wanted[0]))
                raise ValueError(
                    f'--map {field}={wanted[0]}: there is no column "{wanted[0]}"{selects}{suggest(wanted[0], filled)}'
                )
            # DeepEval writes an empty `context` beside its `retrieval_context`.
            in_use = [names for names in matches if any(filled[name] for name in names)] if field == "context" else []
            if names := next(iter(in_use or filter(None, matches)), None):
                found[field] = names
        if "output" not in self.given and spelling((output := found.get("output", [""]))[0]) == "answer":
            self._refuse_a_gold_output(output[0], filled)
        return found
