"""The child's side of `isolation`: import one suite's plug-ins, then answer calls until they change on disk."""

import faulthandler
import importlib
import os
import resource
import signal
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from tiergate_evaluators.plugins.built_ins import built_ins
from tiergate_evaluators.plugins.calls import OutOfTime
from tiergate_models.errors import describe
from tiergate_models.registry import PluginError, Registry, registered

# If the parent has died and cannot kill a call that ignores its alarm, the child ends itself this much later.
ORPHAN_MARGIN = 10
# Applies only without plug-ins: any key may run built-in checks, while an admin's plug-in may load a model.
MOST_MEMORY = 2 << 30


class Sources:
    """The files that the plug-ins were imported from, as they were then."""

    def __init__(self) -> None:
        self._known = set(sys.modules)
        self._stamps: dict[str, tuple[int, int] | None] = {}

    @staticmethod
    def _stamp(file: str) -> tuple[int, int] | None:
        try:
            status = Path(file).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def note_imports(self, plugins: list[str]) -> None:
        """Libraries that a plug-in imports are left out: there can be thousands of their files."""
        if len(sys.modules) == len(self._known):
            return
        packages = {plugin.rpartition("/")[2].partition(".")[0] for plugin in plugins}
        for name in sys.modules.keys() - self._known:
            file = getattr(sys.modules[name], "__file__", None)
            if file and (name.partition(".")[0] in packages or not file.startswith((sys.prefix, sys.base_prefix))):
                self._stamps[file] = self._stamp(file)
        self._known = set(sys.modules)

    def changed(self) -> bool:
        return any(self._stamp(file) != stamp for file, stamp in self._stamps.items())


def _import(plugin: str) -> None:
    folder, _, module = plugin.rpartition("/")
    if folder:
        sys.path.insert(0, folder)
    try:
        imported = importlib.import_module(module)
    except BaseException as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__)[1:] if "importlib" not in frame.filename]
        place = f" at {frames[0].filename}:{frames[0].lineno}" if frames else ""
        raise PluginError(f'the plug-in "{module}" cannot be imported{place}: {describe(error)}') from None
    if folder and not (imported.__file__ or "").startswith(folder):
        raise PluginError(f'the plug-in "{module}" has the name of a module that Python has loaded; rename it')


def _serve(pipe: Connection, plugins: list[str]) -> None:
    built_ins()
    if not plugins:
        with suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    sources = Sources()
    # Bytecode is matched to its source by the second, which misses a quick edit.
    sys.dont_write_bytecode = True
    for plugin in plugins:
        _import(plugin)
    registry = Registry(registered)
    sources.note_imports(plugins)
    pipe.send(("ready", None))
    while True:
        function, args, kwargs, timeout = pipe.recv()
        if sources.changed():
            pipe.send(("stale", None))
            return

        def ring(*_: object, timeout: float = timeout) -> None:
            raise OutOfTime(f"timed out after {timeout:g} s")

        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, timeout)
        faulthandler.dump_traceback_later(timeout + ORPHAN_MARGIN, exit=True)
        try:
            value = function(registry, *args, **kwargs)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            faulthandler.cancel_dump_traceback_later()
        pipe.send(("done", value))
        sources.note_imports(plugins)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the parent too, which decides.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A plug-in's prints must not mix with results.
    pipe = Connection(int(sys.argv[1]))
    os.set_inheritable(pipe.fileno(), False)
    try:
        _serve(pipe, sys.argv[2:])
    except (EOFError, ConnectionError):
        pass
    except BaseException as error:
        pipe.send(("error", str(error) if isinstance(error, OutOfTime) else describe(error)))


if __name__ == "__main__":
    main()
