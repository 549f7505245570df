"""What `tiergate run` does with its arguments: a run of a file, of a stored run, or one for each application."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from tiergate import Refused, Unreachable
from tiergate_config.settings import read_settings
from tiergate_config.suites.fields import held_against
from tiergate_console.apps.app_run import Answering, questions
from tiergate_console.apps.calls import Limits
from tiergate_console.apps.fields import has_answer
from tiergate_console.apps.kinds import applications
from tiergate_console.apps.truth import TRUTH, Blind
from tiergate_console.items.files import ItemOptions
from tiergate_console.outputs import refuse_overwriting
from tiergate_console.runs import stored, submission
from tiergate_console.runs.inputs import Chosen, Work, named, refuse_unknown_slice, with_items
from tiergate_console.terminal import say
from tiergate_models.api.jobs import Run
from tiergate_models.api.limits import MAX_ITEMS_PER_RUN
from tiergate_models.errors import Error, suggest
from tiergate_models.item.item import fields_of
from tiergate_models.item.pairs import BASELINE
from tiergate_models.item.tags import EXPORTED_FROM

RESUME = "To call the app for the rest, and for no other item, repeat this command with --resume."


@dataclass(frozen=True)
class Terms:
    name: str | None
    cache: bool
    repeats: int
    apps: Sequence[str]
    prompts: Sequence[Path]
    concurrency: int | None
    limits: Limits
    resume: bool
    by: str | None
    mixed: bool
    shown: Sequence[str]
    summary: Path | None


def _fill(work: Work, answering: Answering, run: Run, limits: Limits, *, more_follow: bool) -> None:
    try:
        answering.fill(run, limits)
        if more_follow:  # Judging this run would slow the next application's calls, which are timed.
            submission.until_done(work.connection, run)
    except (KeyboardInterrupt, Refused, Unreachable) as stop:
        say(f"Finished outputs are kept. {RESUME}")
        if isinstance(stop, KeyboardInterrupt):
            submission.set_aside(work.connection, run)
        raise


def _left_by_the_last_command(answerings: Sequence[Answering]) -> list[Run]:
    """The last command's runs. It made them in order, so a run older than the one before it is another command's."""
    runs: list[Run] = []
    for answering in answerings:
        if (run := answering.earlier()) is None or (runs and run.created_at < runs[-1].created_at):
            break
        runs.append(run)
    return runs


def _of_apps(work: Work, answerings: Sequence[Answering], terms: Terms) -> list[Run]:
    earlier = _left_by_the_last_command(answerings) if terms.resume else []
    if terms.resume and not earlier:
        raise Error("--resume: no earlier run has this suite, these items and this app; leave it out to start one")
    for answering in answerings:
        answering.app.prepare(work.connection)
    for answering, run in zip(answerings, earlier, strict=False):
        if not (answering.made(run) or terms.mixed):
            raise Error(
                f"--resume: {answering.app.title} has changed since run {run.id} began, so the run would mix old"
                " outputs with new ones; leave --resume out to start afresh, or add --mixed if the change is harmless"
            )
    runs: list[Run] = []
    for answering, run in zip_longest(answerings, earlier):
        name = f"{terms.name} {answering.app.title}"[:256] if terms.name and answerings[1:] else terms.name
        runs.append(answering.resume(run, name) if run else answering.begin(name, cache=terms.cache))
        _fill(work, answering, runs[-1], terms.limits, more_follow=answering is not answerings[-1])
    return runs


def _say_what_is_withheld(work: Work, blind: Blind) -> None:
    hidden, known = set[str](), set[str]()
    for whole, given in questions(work, blind):
        hidden |= {name for name in whole if whole[name] != given.get(name)}
        known |= whole.keys()
    for name in blind.shown:
        if name.partition(".")[0] not in known:
            raise Error(f'--show: no item has "{name}"{suggest(name, known)}')
    if any(map(has_answer, work.items)):
        columns = "".join(f' (in "{name}")' for name in work.items.sources.get("output", [])[:1] if name != "output")
        say(f"{work.items.path}: its own outputs{columns}, and any labels of them, are set aside for the app's")
    if others := sorted(
        hidden.difference(TRUTH, [EXPORTED_FROM], *(work.items.sources.get(name, ()) for name in ("output", *TRUTH)))
    ):
        say(
            f"The app is not shown the ground truth in {', '.join(others[:10])}; --show FIELD gives it a field it needs"
        )


def submitted(choice: Chosen, file: ItemOptions, terms: Terms) -> list[Run]:
    """With an application, this returns once all of its calls have been made."""
    source = Path("/dev/stdin") if str(file.path) == "-" else file.path
    refuse_overwriting({"--summary": terms.summary}, [*choice.files, source, *terms.prompts])
    if str(file.path).startswith(stored.PREFIX) and not file.path.exists():
        if terms.apps or terms.prompts or terms.repeats > 1 or file != ItemOptions(file.path, None, {}, None, {}):
            raise Error(f"{file.path} is judged as it was stored, so it takes no --app, --repeat or option for files")
        return [stored.judge_again(choice, str(file.path).removeprefix(stored.PREFIX), terms.name, cache=terms.cache)]
    apps = applications(terms.apps, terms.prompts, read_settings())
    work = with_items(choice, file, for_app=bool(apps))
    if work.items.count * terms.repeats > MAX_ITEMS_PER_RUN:
        raise Error(f"--repeat {terms.repeats}: a run takes at most {MAX_ITEMS_PER_RUN:,} items, with their repeats")
    if not apps:
        if terms.by:
            refuse_unknown_slice(work, terms.by)
        # The same output would get the same cached vote each time, and no judge would ever seem flaky.
        items, cache = (named(work.items), False) if terms.repeats > 1 else (iter(work.items), terms.cache)
        count, repeats = work.items.count, terms.repeats
        return [
            submission.start(
                work.connection,
                work.suite,
                items,
                count,
                terms.name,
                file=work.file,
                cache=cache,
                repeats=repeats,
                tags=work.tags,
                max_cost=work.max_cost,
            )
        ]
    if work.suite.is_pairwise and not any(BASELINE in fields_of(item) for item in work.items):
        raise Error(
            f'the suite "{work.suite.name}" compares two answers; give --app or --prompt at least twice,'
            f" or give the items a `{BASELINE}`"
        )
    blind = Blind(held_against(work.suite), work.items.sources, terms.shown)
    _say_what_is_withheld(work, blind)
    with ExitStack() as opened:
        for app in apps:
            app.concurrency = terms.concurrency or app.concurrency
            opened.enter_context(closing(app)).check(given for _, given in questions(work, blind))
            refuse_overwriting({"--summary": terms.summary}, app.files)
        runs = _of_apps(work, [Answering(work, app, apps, terms.repeats, blind) for app in apps], terms)
    refuse_overwriting({"--summary": terms.summary}, [path for app in apps for path in app.files])
    return runs
