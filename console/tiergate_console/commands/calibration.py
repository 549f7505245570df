"""`tiergate calibrate`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tiergate_console.commands import options


class Against(StrEnum):
    labels = "labels"
    escalation = "escalation"


def calibrate(
    suite: options.SuiteArgument,
    items: options.ItemsArgument,
    target: Annotated[float | None, typer.Option(min=0.5, max=0.999, help="The agreement to promise.")] = None,
    against: Annotated[
        Against, typer.Option(help="Whom to agree with: people, by the items' labels, or the escalation judge.")
    ] = Against.labels,
    out: Annotated[
        Path | None, typer.Option(dir_okay=False, callback=options.writable, help="Write the calibrated suite here.")
    ] = None,
    risk: Annotated[float, typer.Option(min=0.0001, max=0.5, help="The chance that the promise is false.")] = 0.1,
    group_by: Annotated[str | None, typer.Option(help="Items that share this field are not independent.")] = None,
    report: Annotated[
        Path, typer.Option(dir_okay=False, callback=options.writable, help="Write the HTML report here.")
    ] = Path("calibration.html"),
    model: options.Model = None,
    no_cache: options.NoCache = False,
    sheet: options.Sheet = None,
    mapping: options.Map = None,
    split: options.Split = None,
    encoding: options.Encoding = None,
) -> None:
    """Hold a panel's judges against people's labels or its escalation judge, and fit it to a promised agreement.

    Exits 3 if the target cannot be promised.
    """
    if out and not target:
        raise typer.BadParameter("a calibrated suite needs a --target", param_hint="--out")
    options.need_the_calibrate_extra("calibration")
    from tiergate_console.calibration.command import Goal, calibrate_suite
    from tiergate_console.items.files import ItemOptions
    from tiergate_console.runs.inputs import prepared

    options.valid_path(group_by or "id", "--group-by")
    file = ItemOptions(items, sheet, options.as_mapping(mapping), encoding, options.as_mapping(split))
    with prepared(suite, file, model) as work:
        goal = Goal(target, risk, group_by, out, report, not no_cache, against == Against.escalation)
        raise typer.Exit(calibrate_suite(work, goal))
