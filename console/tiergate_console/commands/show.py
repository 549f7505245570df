"""`tiergate show`."""

from typing import Annotated

import typer


def show(
    job: Annotated[str, typer.Argument(help="A job's id, or an item's id for its latest job.")],
) -> None:
    """Print a job's scorecard, with the evidence for each failure."""
    from tiergate_config.settings import read_settings
    from tiergate_console.reports import scorecard
    from tiergate_console.runs import submission
    from tiergate_console.runs.connection import connect

    with connect(read_settings()) as connection:
        scorecard.print_scorecard(submission.find_job(connection, job))
