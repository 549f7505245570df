"""What a pairwise judge is asked. What the two answers share comes first, so that both orders reuse that prefix."""

from typing import Any

from tiergate_config.suites.fields import names_in
from tiergate_inference.server import Request
from tiergate_models.item.expressions import parsed
from tiergate_models.item.item import Item, fields_of, is_blank, lacks
from tiergate_models.item.pairs import BASELINE, sides_of
from tiergate_models.suite import Rubric
from tiergate_worker.inference.scales import FIRST_OR_SECOND
from tiergate_worker.judges import prompts
from tiergate_worker.judges.voter import UnfitItem

_OF_THE_ANSWER = {"output", "raw_output", "messages", "tool_calls", "thoughts"}
_QUESTION = "Which answer meets this criterion better, A or B?"


def _for_one_answer(rubric: Rubric, item: Item) -> Rubric:
    """It reads the answer, and the question if there is one, whatever else it reads."""
    names = {label: set(names_in(parsed(path))) for label, path in rubric.paths.items()}
    paths = {label: path for label, path in rubric.paths.items() if BASELINE not in names[label]}
    read = set[str]().union(*names.values())
    added = {} if read & _OF_THE_ANSWER else {"output": "output"}
    if "input" in item and not (read & {"input", "messages"} or is_blank(fields_of(item).get("input", "?"))):
        added["input"] = "input"
    return rubric.model_copy(update={"reads": added | paths})


class Pair:
    """An item's two answers, as one rubric shows them."""

    def __init__(self, item: Item, dimension: str, rubric: Rubric, role: str | None) -> None:
        if lacks(item, BASELINE):
            raise UnfitItem(f'a pairwise judge reads "{BASELINE}", which the item lacks')
        self._dimension, self._sides = dimension, sides_of(item)
        self._rubric = _for_one_answer(rubric, self._sides[0])
        self._criterion = prompts.criterion_lines(role, rubric)
        self._fields = [prompts.fields_read(side, dimension, self._rubric) for side in self._sides]
        ours, theirs = self._fields
        self._own = [label for label in ours if prompts.as_text(ours[label]) != prompts.as_text(theirs[label])]

    @property
    def settled(self) -> float | None:
        """The score, where no model is needed: the same answer twice is a tie, and a blank loses to any other."""
        ours, theirs = (prompts.as_text(fields.get("output", "?")).strip() for fields in self._fields)
        if not self._own or (self._own == ["output"] and ours == theirs):
            return 0.5
        return None if bool(ours) == bool(theirs) else float(bool(ours))

    def persuasion(self, *, of_output: bool) -> str | None:
        found = prompts.persuasion(self._sides[not of_output], self._dimension, self._rubric)
        return found if of_output or not found else f"in the baseline, {found}"

    def _shown(self, *, output_first: bool) -> str:
        values: dict[str, Any] = {label: value for label, value in self._fields[0].items() if label not in self._own}
        for letter, fields in zip("AB", self._fields if output_first else self._fields[::-1], strict=True):
            values |= {f"{'answer' if label == 'output' else label}_{letter}": fields[label] for label in self._own}
        return prompts.as_shown(values)

    def _messages(self, *lines: str, output_first: bool) -> list[dict[str, str]]:
        return prompts.messages_for(self._shown(output_first=output_first), [*self._criterion, *lines])

    def label_request(self, *, output_first: bool) -> Request:
        messages = self._messages(_QUESTION, "Reply with one letter.", output_first=output_first)
        return Request(messages, max_tokens=1, labels=FIRST_OR_SECOND.labels)

    def reasoned_request(self, *, output_first: bool) -> Request:
        asked = (
            'Reply in JSON. "reasoning": one or two sentences on how they differ. "score": "A" or "B", for the better.'
            ' "confidence": how sure you are, from 0.1 to 1.'
        )
        properties = {"reasoning": prompts.FINDING["reasoning"], "score": {"enum": ["A", "B"]}}
        schema = prompts.object_of(properties | {"confidence": prompts.CONFIDENCE})
        messages = self._messages(_QUESTION, asked, output_first=output_first)
        return Request(messages, prompts.ROOM_FOR_JSON, schema, labels=FIRST_OR_SECOND.labels)

    def critique_request(self, *, output_won: bool) -> Request:
        asked = (
            'Reply in JSON. "reasoning": one or two sentences on why. "evidence": a few words quoted from either.'
            ' "recommendation": one change that would improve answer A.'
        )
        messages = self._messages(f"Answer {'BA'[output_won]} meets this criterion better.", asked, output_first=True)
        return Request(messages, prompts.ROOM_FOR_JSON, prompts.object_of(prompts.FINDING), probabilities=False)
