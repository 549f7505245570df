"""JMESPath with a limit on its work, since a suite's expressions run in threads, which cannot be stopped.

Work is counted and not timed, so every step of a job gets the same answer on every host.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError
from jmespath.functions import Functions
from jmespath.parser import Parser
from jmespath.visitor import Options, TreeInterpreter

from tiergate_models.errors import Error

ALLOWANCE = 1_000_000
"""Values visited, built or compared: about a second's work."""
CHARACTERS_PER_VALUE = 32
CHARACTERS_SEARCHED = 1024
BITS_PER_VALUE = 64
ENTRIES_PER_VALUE = 8
LONGEST_KEPT = 1000
# These never look inside their arguments, not even for an error's message.
_SHALLOW = ("length", "type", "not_null", "to_array")
_SEARCHES = ("contains", "starts_with", "ends_with")
_SIDES = [{"type": "index", "value": side} for side in (0, 1)]


class TooCostly(JMESPathError, Error):
    pass


class Allowance:
    def __init__(self) -> None:
        self.left = ALLOWANCE
        self._data: object = None
        self._found: dict[str, Any] = {}

    def search(self, path: str, data: object) -> Any:
        """Evaluate the expression. Results are cached for the item, so each expression is charged only once."""
        if data is not self._data:
            self._data, self._found = data, {}
        if path not in self._found:
            self.spend(len(path) if len(path) > LONGEST_KEPT else 0)
            self._found[path] = _Interpreter(self).visit(parsed(path), data)
        if isinstance(found := self._found[path], list):  # The caller goes through it each time.
            self.spend(len(found) // ENTRIES_PER_VALUE)
        return found

    def spend(self, values: int) -> None:
        self.left -= values
        if self.left < 0:
            raise TooCostly(f"the suite's expressions take more than {ALLOWANCE:,} steps on this item")

    def spend_on(self, value: object) -> None:
        """Charge for the value's whole size. A part that appears twice counts twice, as in comparing or printing."""
        pending = [value]
        while pending:
            if isinstance(inner := pending.pop(), str):
                self.spend(len(inner) // CHARACTERS_PER_VALUE)
            elif isinstance(inner, int):
                self.spend(inner.bit_length() // BITS_PER_VALUE)
            elif isinstance(inner, list | dict):
                self.spend(len(inner))
                pending += [*inner, *inner.values()] if isinstance(inner, dict) else inner


_current: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


@contextmanager
def allowance() -> Iterator[Allowance]:
    """Make all the expressions evaluated inside the block share one allowance."""
    token = _current.set(given := Allowance())
    try:
        yield given
    finally:
        _current.reset(token)


class _Functions(Functions):
    def __init__(self, allowed: Allowance) -> None:
        self._allowed = allowed

    def call_function(self, name: str, arguments: Any) -> Any:
        if name in _SEARCHES and [type(each) for each in arguments] == [str, str]:
            self._allowed.spend(len(arguments[0]) // CHARACTERS_SEARCHED)
        elif name not in _SHALLOW:
            self._allowed.spend_on(arguments)
        if name == "join" and [type(each) for each in arguments] == [str, list]:
            self._allowed.spend(len(arguments[0]) * len(arguments[1]) // CHARACTERS_PER_VALUE)
        return super().call_function(name, arguments)


class _Interpreter(TreeInterpreter):
    """Charges for each node visited, and by size for any that can build a value larger than the item."""

    def __init__(self, allowed: Allowance) -> None:
        super().__init__(Options(custom_functions=_Functions(allowed)))
        self._allowed = allowed

    def visit(self, node: Any, *value: Any, **_: Any) -> Any:
        found = super().visit(node, *value)
        self._allowed.spend(1 + (len(found or ()) if node["type"] in ("flatten", "slice") else 0))
        if node["type"] in ("multi_select_list", "multi_select_dict", "literal"):
            self._allowed.spend_on(found)
        return found

    def visit_comparator(self, node: Any, value: Any) -> Any:
        left, right = (self.visit(side, value) for side in node["children"])
        if isinstance(left, str) and isinstance(right, str):
            self._allowed.spend(min(len(left), len(right)) // CHARACTERS_SEARCHED)
        elif isinstance(left, list | dict) and isinstance(right, type(left)) and len(left) == len(right):
            self._allowed.spend_on(left)
        return super().visit_comparator(node | {"children": _SIDES}, [left, right])


def parsed(path: str) -> Any:
    tree = jmespath.compile(path).parsed
    if len(path) > LONGEST_KEPT:  # The parser keeps hundreds of trees, however large.
        Parser.purge()
    return tree


def search(path: str, data: object) -> Any:
    return allowed.search(path, data) if (allowed := _current.get()) else jmespath.search(path, data)
