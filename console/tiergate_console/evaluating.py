"""From a suite and a file of items to a finished run."""

from pathlib import Path

from tiergate_config.settings import read_settings
from tiergate_config.suite_fields import fields_nobody_has
from tiergate_config.suite_loading import with_model
from tiergate_config.yaml_file import FileError
from tiergate_console import reporting, running, suite_source
from tiergate_console.connection import connect
from tiergate_console.items.files import ItemFile
from tiergate_console.terminal import say


def evaluate_file(suite_argument: str, path: Path, form: str, model: str | None) -> int:
    settings = read_settings()
    file = suite_source.load(Path(suite_argument), settings) if suite_source.is_file(suite_argument) else None
    items = ItemFile(path)
    total = items.check()
    with connect(settings) as connection:
        suite = file.suite if file else suite_source.fetch(connection, suite_argument)
        if model:
            suite = with_model(suite, model)
        if lacking := fields_nobody_has(suite, items):
            raise FileError("\n".join(f"{path}: {message}" for message in lacking))
        reference = suite_source.store(connection, suite, file) if file or model else f"{suite.name}@{suite.version}"
        if connection.stack and any(suite.model_judges()):
            from tiergate_console.stack.judging import provide_models

            provide_models(connection.stack, settings, suite)
        run = None
        try:
            for run in running.submit(connection, reference, items, total, None):
                say(f"Run {run.id}: {total} items through {reference}")
            assert run is not None
            run = running.follow(connection, run)
        except KeyboardInterrupt:
            # Left open, its jobs would go ahead of the next command's when the stack starts again.
            if run and connection.stack and not connection.stack.lasting:
                connection.call("POST", "runs", run.id, "cancel")
            raise
        reporting.report(run, running.verdicts(connection, run), form)
        return reporting.exit_status(run.summary)
