"""The child process in which a user's function is imported and called.

It first sends the function's `files` and `version`, or the `problem` with it. Then it answers each `[number, item]`
with `[number, answer]`.
"""

import asyncio
import importlib
import inspect
import json
import os
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import reduce
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from tiergate_console.apps import sources
from tiergate_models.errors import Error, describe, suggest
from tiergate_models.text.json_text import as_sent

# These errors are not retried, since the same item would raise them again.
_BUGS = (
    ArithmeticError, AssertionError, AttributeError, ImportError, LookupError, NameError, NotImplementedError,
    RecursionError, SystemExit, TypeError, ValueError,
)  # fmt: skip
_OURS = (__file__, inspect.getfile(as_sent))


def _described(error: BaseException) -> str:
    """The error in words, with the innermost line of the user's own code in its traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(("<", sys.prefix, sys.base_prefix, *_OURS))]
    return describe(error) + (f" (at {Path(own[-1].filename).name}:{own[-1].lineno})" if own else "")


def _function(target: str) -> Callable[[Any], Any]:
    name, _, attributes = target.rpartition(":")
    sys.path[:0] = [str(Path.cwd()), str(Path.cwd() / "src")]
    if name.endswith(".py") or "/" in name:
        if not (file := Path(name.removesuffix(".py") + ".py").expanduser()).is_file():
            raise Error(f"there is no file {file}")
        root = next(folder for folder in file.absolute().parents if not (folder / "__init__.py").exists())
        sys.path.insert(0, str(root))
        name = ".".join(file.absolute().relative_to(root).with_suffix("").parts)
    if name in sys.modules and Path(sys.path[0], f"{name}.py").is_file():
        raise Error(f'Python has a module "{name}" of its own; rename the file')
    module = importlib.import_module(name)
    if not hasattr(module, first := attributes.partition(".")[0]):
        known = [key for key, value in vars(module).items() if callable(value) and not key.startswith("_")]
        raise Error(f'{name} has no "{first}"{suggest(first, known)}')
    function: Any = reduce(getattr, attributes.split("."), module)
    try:
        with suppress(ValueError):  # Some built-in functions have no signature.
            inspect.signature(function).bind({})
    except TypeError as error:
        raise Error(f"{attributes} must be a function that takes the item as its one argument ({error})") from None
    return function  # type: ignore[no-any-return]


def _text(piece: object) -> str:
    if not isinstance(piece, str):
        raise TypeError(f"it yields {type(piece).__name__}, and only pieces of text can be joined")
    return piece


async def _settled(value: Any) -> Any:
    """Await or join an async result. Exceptions are returned, not raised, since SystemExit would stop the loop."""
    try:
        if isinstance(value, Awaitable):
            value = await value
        return "".join([_text(piece) async for piece in value]) if inspect.isasyncgen(value) else value
    except BaseException as error:
        return error


class _Host:
    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._sending = pipe, threading.Lock()
        self._calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._read = sources.files_read()
        # One loop for all calls, since the clients that a module keeps belong to the loop that first used them.
        self._loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self._loop)
        threading.Thread(target=self._receive, daemon=True).start()

    def _receive(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._calls.put(self._pipe.recv_bytes())
        os.killpg(0, signal.SIGKILL)  # The command has gone, and nothing that the function started should outlive it.

    def _output(self, function: Callable[[Any], Any], item: Any) -> Any:
        value = function(item)
        if isinstance(value, Awaitable) or inspect.isasyncgen(value):
            value = asyncio.run_coroutine_threadsafe(_settled(value), self._loop).result()
        if isinstance(value, BaseException):
            raise value
        if isinstance(value, dict) and inspect.isgenerator(value.get("output")):
            return value | {"output": "".join(map(_text, value["output"]))}
        return "".join(map(_text, value)) if inspect.isgenerator(value) else value

    def _serve(self, function: Callable[[Any], Any]) -> None:
        while True:
            (number, item), started = json.loads(self._calls.get()), time.monotonic()
            try:
                value, seconds = self._output(function, item), time.monotonic() - started
                self._read.difference_update(read := self._read.copy())
                answer = as_sent([number, {"value": value, "seconds": seconds, "read": list(read)}])
            except BaseException as error:
                status = getattr(getattr(error, "response", error), "status_code", None)
                fault = {"cause": _described(error), "bug": isinstance(error, _BUGS)}
                answer = as_sent([number, fault | {"status": status if isinstance(status, int) else None}])
            with self._sending:
                self._pipe.send_bytes(answer)

    def run(self, target: str, threads: int) -> None:
        try:
            function = _function(target)
            files = sources.own_files(function, self._read)
        except BaseException as error:
            self._pipe.send_bytes(as_sent({"problem": str(error) if isinstance(error, Error) else _described(error)}))
            return
        self._pipe.send_bytes(as_sent({"files": files, "version": sources.version_of(files)}))
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        for _ in range(threads - 1):
            threading.Thread(target=self._serve, args=[function], daemon=True).start()
        self._serve(function)  # With one thread, the function runs in the thread that imported it.


if __name__ == "__main__":
    descriptor, named, count = sys.argv[1:]
    del sys.argv[1:]  # The user's module may read them.
    os.set_inheritable(int(descriptor), False)
    _Host(Connection(int(descriptor))).run(named, int(count))
