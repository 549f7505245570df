"""A prompt file: templates that an item fills. The item's own text is never read as a template."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, Undefined, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel, ConfigDict, Field, JsonValue, PositiveInt, ValidationError

from tiergate_config.yaml_file import MAX_BYTES, FileError, read_yaml
from tiergate_console.apps.app import Failed
from tiergate_console.apps.truth import TRUTH
from tiergate_console.items.source import readable
from tiergate_models.errors import describe, suggest
from tiergate_models.item.replies import reader
from tiergate_models.item.replies.messages import ASSISTANT, SYSTEM, USER
from tiergate_models.problems import problems_in


def _as_text(value: object) -> object:
    if value is None:
        raise Failed("the prompt uses a value that is null in this item")
    if isinstance(value, list) and all(isinstance(entry, str) for entry in value):
        return "\n\n".join(value)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


class _Missing(StrictUndefined):
    """A field that the item lacks. A template may test it with `if`, but not print it."""

    __bool__ = Undefined.__bool__  # type: ignore[assignment]


_templates = ImmutableSandboxedEnvironment(undefined=_Missing, finalize=_as_text, trim_blocks=True, lstrip_blocks=True)


class _Message(BaseModel):
    model_config = ConfigDict(extra="forbid")

    role: Literal["system", "user", "assistant"]
    content: str


class _Document(BaseModel):
    model_config = ConfigDict(extra="forbid")

    messages: list[_Message] = Field(min_length=1)
    options: dict[str, JsonValue] = {}
    max_tokens: PositiveInt | None = None


def _read(path: Path) -> tuple[_Document, list[str]]:
    """The prompt, and each message's place in the file for use in errors."""
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        try:
            file = read_yaml(path)
        except FileError as error:
            raise FileError(re.sub(r"\{\{…\}\}.*", "put a text that begins with {{ in quotes", str(error))) from None
        at = () if isinstance(file.data, list) else ("messages",)
        try:
            document = _Document.model_validate(file.data if at else {"messages": file.data})
        except ValidationError as error:
            problem = next(problems_in(error.errors(), known=[*_Document.model_fields, *_Message.model_fields]))
            said = problem if problem.loc else "should hold `messages`, each with a `role` and its `content`"
            raise FileError(f"{path}:{file.line_of(problem.loc[not at :])}: {said}") from None
        return document, [f"{path}:{file.line_of((*at, n))}: line " for n in range(len(document.messages))]
    with readable(path), path.open("rb") as opened:
        data = opened.read(MAX_BYTES + 1)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise FileError(f"{path}: is not UTF-8 text; save it as UTF-8") from None
    if len(data) > MAX_BYTES or not text.strip():
        raise FileError(f"{path}: {f'is larger than {MAX_BYTES >> 20} MB' if text.strip() else 'is empty'}")
    return _Document(messages=[_Message(role="user", content=text)]), [f"{path}:"]


def _own_chat(item: Mapping[str, Any]) -> list[dict[str, str]]:
    chat = reader.read(item.get("messages")) or reader.read(item.get("input"))
    if any(each.role not in (SYSTEM, USER, ASSISTANT) or each.calls or each.media for each in chat):
        raise Failed(
            "its chat holds tool calls or images, which `model:` cannot pass on; call the model from a function"
        )
    if not chat and item.get("input") is None:
        raise Failed("the item has neither `input` nor `messages` to send")
    given = [{"role": each.role, "content": each.text} for each in chat]
    return given or [{"role": USER, "content": str(_as_text(item["input"]))}]


class Prompt:
    """Without a file, the item's own chat or `input` is sent as it is."""

    def __init__(self, path: Path | None) -> None:
        document, places = _read(path) if path else (_Document.model_construct(messages=[]), [])
        self.options, self.max_tokens, self.identity = document.options, document.max_tokens, document.model_dump_json()
        self._messages: list[tuple[str, Template]] = []
        self.fields: set[str] = set()
        for message, place in zip(document.messages, places, strict=True):
            try:
                self.fields |= meta.find_undeclared_variables(_templates.parse(message.content))
                self._messages.append((message.role, _templates.from_string(message.content)))
            except TemplateSyntaxError as error:
                raise FileError(f"{place}{error.lineno}: {error.message}") from None
        if withheld := sorted(self.fields & set(TRUTH)):
            raise FileError(f'{path}: it reads "{withheld[0]}", which is never shown to the application')
        if not self.fields and len(self._messages) == 1:
            self._messages = [(SYSTEM, self._messages[0][1])]

    def messages(self, item: Mapping[str, Any]) -> list[dict[str, str]]:
        """A prompt that reads no field goes ahead of the item's own chat."""
        # A column such as "Customer Name" is `customer_name` in a template.
        spelled = {re.sub(r"\W+", "_", name.strip()).lower(): value for name, value in item.items()} | dict(item)
        present = {name: value for name, value in spelled.items() if value is not None and name.isidentifier()}
        try:
            filled = [{"role": role, "content": template.render(present)} for role, template in self._messages]
        except Failed:
            raise
        except Exception as error:
            if lacking := [name for name in sorted(self.fields - present.keys()) if f"'{name}'" in str(error)]:
                raise Failed(
                    f'the prompt reads "{lacking[0]}", which the item lacks{suggest(lacking[0], present)}'
                ) from None
            raise Failed(f"the prompt cannot be filled: {describe(error)}") from None
        return filled if self.fields else [*filled, *_own_chat(item)]
