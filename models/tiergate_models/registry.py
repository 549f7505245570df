"""The registry of checks, judges and tier kinds, built-in ones included."""

import hashlib
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from tiergate_models.errors import Error, suggest
from tiergate_models.item.item import Item, Reads, is_blank
from tiergate_models.problems import Invalid, problems_in
from tiergate_models.suite import WHEN, WITH, CallsPlugin

Kind = Literal["check", "judge", "tier"]
Function = TypeVar("Function", bound=Callable[..., Any])

FROM_FIELD = "from_field"
MAY_BE_EMPTY = object()
"""Marks a built-in check's parameter for which an item's empty list is a real value, not a missing one."""
# What tiergate passes before a plug-in's own arguments.
_GIVEN: dict[Kind, tuple[str, ...]] = {"check": ("item",), "judge": ("item", "dimensions"), "tier": ("item",)}


class PluginError(Error):
    """A plug-in cannot be found, loaded or called."""


class FromItem(list[Any]):
    """A list taken from the item. Blank entries in it are padding, whereas those written in a suite count."""


def from_field(value: object) -> str | None:
    """The path in an argument written `{from_field: path}`."""
    return str(value[FROM_FIELD]) if isinstance(value, dict) and value.keys() == {FROM_FIELD} else None


def _kind(annotation: Any) -> Any:
    origin = get_origin(annotation)
    return _kind(get_args(annotation)[0]) if origin is Annotated else origin or annotation


@dataclass(frozen=True)
class Plugin:
    kind: Kind
    name: str
    function: Callable[..., Any]

    @property
    def built_in(self) -> bool:
        return self.function.__module__.startswith("tiergate_evaluators.")

    @cached_property
    def arguments(self) -> type[BaseModel]:
        """The function's own parameters, as a model that validates what a suite gives it."""
        hints = get_type_hints(self.function, include_extras=True)
        parameters = list(inspect.signature(self.function).parameters.values())[len(_GIVEN[self.kind]) :]
        # Aliases, because a parameter may be called `schema` or `json`, like an attribute of BaseModel.
        fields: dict[str, Any] = {
            f"argument_{p.name}": (
                hints.get(p.name, Any),
                Field(... if p.default is p.empty else p.default, alias=p.name),
            )
            for p in parameters
            if p.kind in (p.KEYWORD_ONLY, p.POSITIONAL_OR_KEYWORD)
        }
        open_ended = any(p.kind is p.VAR_KEYWORD for p in parameters)
        return create_model(self.name, __config__=ConfigDict(extra="allow" if open_ended else "forbid"), **fields)

    @cached_property
    def parameters(self) -> list[str]:
        return [field.alias or "" for field in self.arguments.model_fields.values()]

    def condition(self, section: CallsPlugin) -> Any:
        """A check's `when`, as it is written."""
        return section.inline.get(WHEN) if self.kind == "check" else None

    def inline(self, section: CallsPlugin) -> dict[str, Any]:
        """The plug-in's arguments that are written outside `with`."""
        return {name: value for name, value in section.inline.items() if (self.kind, name) != ("check", WHEN)}

    def given(self, section: CallsPlugin) -> dict[str, Any]:
        return self.inline(section) | section.nested

    def clash(self, section: CallsPlugin) -> str | None:
        """To take an argument for a condition would skip the check in silence."""
        if self.condition(section) is None or WHEN not in self.parameters or WHEN in section.nested:
            return None
        return f'`{WHEN}` is a condition, but "{self.name}" has a parameter of that name; give it under `{WITH}`'

    def paths(self, arguments: Mapping[str, object]) -> Iterator[tuple[str, Reads]]:
        """The item's fields that these arguments name. An argument called `field` is taken to name one."""
        for field in self.arguments.model_fields.values():
            marks = [*field.metadata, *(mark for part in get_args(field.annotation) for mark in get_args(part))]
            reads = next(
                (mark for mark in marks if isinstance(mark, Reads)), Reads.ANY if field.alias == "field" else None
            )
            if reads and isinstance(path := arguments.get(field.alias or "", field.default), str):
                yield path, reads
            elif source := from_field(arguments.get(field.alias or "")):
                kinds = set(map(_kind, (field.annotation, *get_args(field.annotation))))
                numeric = kinds & {int, float} and str not in kinds
                yield source, Reads.NUMBER if numeric else Reads.ANY if str in kinds else Reads.STRUCTURE

    @cached_property
    def source_hash(self) -> str | None:
        """A hash of the plug-in's source file. None for a built-in one, which changes only with tiergate's version."""
        if self.built_in:
            return None
        return hashlib.sha256(Path(inspect.getfile(inspect.unwrap(self.function))).read_bytes()).hexdigest()[:16]

    def _resolved(self, item: Item, name: str, value: object) -> object:
        if (path := from_field(value)) is None:
            return value
        found = item.get(path)
        if found == [] and self.built_in and MAY_BE_EMPTY in self.arguments.model_fields[f"argument_{name}"].metadata:
            return found
        if is_blank(found):
            raise PluginError(f'the item has no "{path}" to compare with')
        return FromItem(found) if self.built_in and isinstance(found, list) else found

    def __call__(self, item: Item, *given: object, arguments: Mapping[str, object]) -> object:
        resolved = {name: self._resolved(item, name, value) for name, value in arguments.items()}
        try:
            values = self.arguments.model_validate(resolved)
        except ValidationError as error:
            raise PluginError(str(Invalid(problems_in(error.errors())))) from None
        return self.function(item, *given, **{name.removeprefix("argument_"): value for name, value in values})


class Registry:
    """The names that one suite can use. Its own plug-ins hide built-in ones, so a new built-in breaks no suite."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self.plugins: dict[tuple[Kind, str], Plugin] = {}
        for plugin in sorted(plugins, key=lambda plugin: not plugin.built_in):
            earlier = self.plugins.get((plugin.kind, plugin.name))
            if earlier and not earlier.built_in:
                modules = f"{earlier.function.__module__} and {plugin.function.__module__}"
                raise PluginError(f'{modules} both register a {plugin.kind} named "{plugin.name}"')
            self.plugins[plugin.kind, plugin.name] = plugin

    def find(self, kind: Kind, name: str, *, also: Iterable[str] = ()) -> Plugin:
        if plugin := self.plugins.get((kind, name)):
            return plugin
        known = [other for of_kind, other in self.plugins if of_kind == kind]
        raise PluginError(
            f'no {"tier kind" if kind == "tier" else kind} is named "{name}"{suggest(name, [*known, *also])}'
        )


registered: list[Plugin] = []
"""Everything decorated in this process. Each set of plug-in modules gets a process of its own."""


def register(kind: Kind, function: Function, name: str | None = None) -> Function:
    parameters = inspect.signature(function).parameters.values()
    if sum(p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD) for p in parameters) < len(_GIVEN[kind]):
        raise PluginError(f"the {kind} {function.__name__} must take ({', '.join(_GIVEN[kind])}) first")
    if inspect.iscoroutinefunction(function):
        raise PluginError(f"the {kind} {function.__name__} must be a plain function, not an async one")
    registered.append(Plugin(kind, name or function.__name__, function))
    return function


def check(function: Function) -> Function:
    """Register `function(item, *, arguments…) -> CheckResult | bool` for `use:` in a list of checks."""
    return register("check", function)


def judge(function: Function) -> Function:
    """Register `function(item, dimensions, *, arguments…) -> Vote | float` for `use:` in a panel."""
    return register("judge", function)


def tier(function: Function) -> Function:
    """Register `function(item, *, arguments…) -> TierScore | float` as a tier's `kind`."""
    return register("tier", function)
