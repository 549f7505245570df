"""`tiergate erase` and `tiergate retention`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tiergate_console.commands.jobs import narrowed
from tiergate_console.commands.options import as_age
from tiergate_models.errors import Error

if TYPE_CHECKING:
    from tiergate_models.api.teams import Erasure, Retention

app = typer.Typer(help="Say how long finished jobs are kept. By default, that is for ever.", no_args_is_help=True)

OfTeam = Annotated[str | None, typer.Option(help="For an admin key: only this team's jobs.")]
OfSuite = Annotated[str | None, typer.Option(help="Only the jobs of this suite.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask.")]


def _in_words(verb: str, found: "Erasure") -> str:
    from tiergate_models.text.printing import plain

    counts = {name: count for name, count in found if type(count) is int and name not in ("copies", "originals")}
    listed = ", ".join(
        f"{name.replace('_', ' ')}: {count:,}" for name, count in counts.items() if count or name == "jobs"
    )
    lines = [f"{verb} {listed}." + f" Teams: {', '.join(found.teams)}." * bool(found.teams)]
    lines += [f"{found.copies:,} of those jobs hold copies of the others' items."] * bool(found.copies)
    stay = "jobs that these were made from hold the same items, and stay. Erase the first run's, or go by a tag."
    lines += [f"{found.originals:,} {stay}"] * bool(found.originals)
    lines += (f"Other jobs have the tag {tag!a}, which is spelt differently. They stay." for tag in found.near_tags)
    advice = "learnt from these items, and is not removed. Train it again, and see `tiergate models remove`."
    return plain("\n".join([*lines, *(f"{model} {advice}" for model in found.trained_judges)]))


def _confirm(yes: bool, question: str) -> None:
    if not (yes or (sys.stdin.isatty() and typer.confirm(question))):
        raise Error("Nothing was changed. To go ahead, pass --yes.")


def _only(option: str, given: list[str] | None) -> str | None:
    """Of several, the last would win unseen."""
    if given and given[1:]:
        raise Error(f"--{option} is given {len(given)} times; erase one at a time")
    return given[0] if given else None


def erase(
    jobs: Annotated[list[str] | None, typer.Option("--job", metavar="ID", help="This job.")] = None,
    runs: Annotated[
        list[str] | None, typer.Option("--run", help="This run, by its id; or the latest of this name.")
    ] = None,
    tags: Annotated[
        list[str] | None, typer.Option("--tag", metavar="NAME:VALUE", help="Every job with this tag.")
    ] = None,
    teams: Annotated[list[str] | None, typer.Option("--team", help="All of its work; or with --tag, its part.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be deleted.")] = False,
    yes: Yes = False,
) -> None:
    """Delete some work for good, with every copy of its text. It needs a lead's key, or an admin's."""
    from tiergate import _flows
    from tiergate._http import drive
    from tiergate_console.runs import submission

    job, run, tag, team = _only("job", jobs), _only("run", runs), _only("tag", tags), _only("team", teams)
    if sum(map(bool, (job, run, tag or team))) != 1 or "" in (job, run, tag, team):
        raise Error("give one of --job, --run, --tag and --team; only --tag goes with --team")
    with narrowed(None) as (connection, _):
        wanted = {
            "job": job,
            "run": run and submission.find(connection, run, to_change=True).id,
            "tag": tag,
            "team": team,
        }
        print(
            _in_words("Would delete", found := drive(connection.http, _flows.erase(wanted | {"dry_run": True}))),
            flush=True,
        )
        if found.near_tags and not found.jobs:
            raise Error("No job has exactly that tag, so nothing was changed.")
        if not dry_run:
            _confirm(yes, "Delete them for good?")
            print(_in_words("Deleted", drive(connection.http, _flows.erase(wanted))))


def _rule_in_words(rule: "Retention") -> str:
    from tiergate_models.text.printing import plain

    whose = f"{rule.team or 'every team'}, {rule.suite or 'every suite'}"
    by = ", by an admin's rule" * rule.by_admin
    fate = "lose their text" if rule.keep_figures else "are deleted"
    return plain(f"{whose}: finished jobs {fate} after {rule.age}{by}.")


@app.command("set")
def set_rule(
    age: Annotated[str, typer.Argument(help="Such as 30d or 8w.")],
    team: OfTeam = None,
    suite: OfSuite = None,
    keep_figures: Annotated[bool, typer.Option("--keep-figures", help="Drop only the jobs' text.")] = False,
    yes: Yes = False,
) -> None:
    """Have the service erase finished jobs of this age, labelled ones too, from now on."""
    from tiergate_models.api.teams import Retention

    span = as_age(age, "AGE")
    with narrowed(None) as (connection, _):
        if connection.call("GET", "jobs", params={"until": age, "suite": suite, "limit": 1})["items"]:
            print(f"Some jobs are older than {age} already. Those that the rule covers would go at once.", flush=True)
            _confirm(yes, "Go ahead?")
        rule = {"team": team, "suite": suite, "seconds": span.total_seconds(), "keep_figures": keep_figures}
        print(_rule_in_words(stored := Retention.model_validate(connection.call("PUT", "retention", body=rule))))
        rules = map(Retention.model_validate, connection.call("GET", "retention")["items"])
        for each in rules if not stored.by_admin else ():
            if each.by_admin and each.seconds < stored.seconds:
                print(f"This rule holds too. {_rule_in_words(each)}")


@app.command("list")
def list_rules() -> None:
    """List the rules that apply to your team, or for an admin key, all."""
    from tiergate_models.api.teams import Retention

    with narrowed(None) as (connection, _):
        rules = list(map(Retention.model_validate, connection.call("GET", "retention")["items"]))
    print("\n".join(map(_rule_in_words, rules)) or "There is no rule, so nothing is deleted.")


@app.command()
def remove(team: OfTeam = None, suite: OfSuite = None) -> None:
    """Remove the rules for exactly this team and suite."""
    with narrowed(None) as (connection, _):
        connection.call("DELETE", "retention", params={"team": team, "suite": suite})
    print("Removed.")
