"""The process that holds the local stack for a test run.

It prints the stack's address. Each line that it then reads is a suite to provide for, and an empty one ends it.
"""

import json
import sys
from contextlib import redirect_stdout, suppress
from functools import partial

from tiergate import Refused
from tiergate_config.settings import read_settings
from tiergate_console.runs import suite_source
from tiergate_console.runs.connection import Connection, connect
from tiergate_console.runs.submission import provide_for
from tiergate_models.errors import Error
from tiergate_models.suite import Suite


def _provide(connection: Connection, given: object) -> dict[str, str]:
    try:
        with suppress(Refused):  # The test's own request will report the same refusal.
            suite = suite_source.fetch(connection, given) if isinstance(given, str) else Suite.model_validate(given)
            provide_for(connection, suite)
    except Error as error:
        return {"error": str(error)}
    return {}


def main() -> None:
    answer = partial(print, file=sys.stdout, flush=True)
    try:
        with redirect_stdout(sys.stderr), connect(read_settings()) as connection:
            assert connection.stack is not None
            answer(json.dumps({"url": connection.stack.url, "api_key": connection.stack.api_key}))
            while line := sys.stdin.readline().strip():
                answer(json.dumps(_provide(connection, json.loads(line))))
    except Error as error:
        answer(json.dumps({"error": str(error)}))


if __name__ == "__main__":
    main()
