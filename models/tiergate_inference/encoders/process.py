"""The worker's end of the runtime: starting it, calling it, and replacing it when it dies."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tiergate_config.settings import Settings, SettingsError
from tiergate_net.calls import CallFailed, ServerFault

# This folder comes last on the path, so that its modules hide nothing.
PROGRAM = f"import sys; sys.path.append({str(Path(__file__).parent)!r}); from runtime.serving import main; main()"
HUNG_AFTER = 600.0
HOW_TO_GET_IT = (
    "install the `specialists` extra (`pip install '.[specialists]'` in tiergate's checkout),"
    " or set TIERGATE_SPECIALISTS_PYTHON to a Python that has torch and transformers"
)


def has_runtime(settings: Settings) -> bool:
    return bool(settings.specialists_python or (find_spec("torch") and find_spec("transformers")))


class Runtime:
    def __init__(self, settings: Settings) -> None:
        if not has_runtime(settings):
            raise SettingsError(f"specialists need PyTorch and Transformers; {HOW_TO_GET_IT}")
        # Another Python must not pick up this one's packages.
        python = [str(settings.specialists_python), "-I"] if settings.specialists_python else [sys.executable, "-P"]
        self._argv, self._device = [*python, "-c", PROGRAM], settings.device or ""
        self._writing, self._reading = threading.Lock(), threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        try:
            started = self._start()
        except (OSError, CallFailed, ServerFault) as error:
            mend = "" if "TIERGATE_DEVICE" in str(error) else f"; {HOW_TO_GET_IT}"
            raise SettingsError(f"the specialists' runtime did not start: {error}{mend}") from None
        self.device: str = started["device"]
        self.precision: str = started["precision"]
        self.threads: int = started["threads"]

    def _start(self) -> Any:
        env = os.environ | {"HF_HUB_OFFLINE": "1"}
        self._process = subprocess.Popen(self._argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)
        return self._receive(self._send("start", {"device": self._device}))

    def _send(self, name: str, arguments: dict[str, Any]) -> subprocess.Popen[bytes]:
        """Returns once it is this call's turn to read, since replies come in the order of their calls."""
        process = self._process
        assert process and process.stdin
        with suppress(BrokenPipeError):
            process.stdin.write(json.dumps([name, arguments]).encode() + b"\n")
            process.stdin.flush()
        self._reading.acquire()
        return process

    def _receive(self, process: subprocess.Popen[bytes]) -> Any:
        assert process.stdout
        watchdog = threading.Timer(HUNG_AFTER, process.kill)
        watchdog.daemon = True
        try:
            watchdog.start()
            line = process.stdout.readline()
        finally:
            watchdog.cancel()
            self._reading.release()
        if not line.endswith(b"\n"):
            process.kill()
            raise ServerFault(f"the specialists' runtime died or hung (status {process.wait()})")
        if "error" in (reply := json.loads(line)):
            raise CallFailed(reply["error"])
        return reply["result"]

    def call(self, name: str, **arguments: Any) -> Any:
        """A method of `runtime.serving.Models`. A runtime that has died is started again, and reloads its models.

        A second call may be sent while the first is being worked on.
        """
        with self._writing:
            if self._process is None or self._process.poll() is not None:
                self._start()
            process = self._send(name, arguments)
        return self._receive(process)
