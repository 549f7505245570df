"""`tiergate hooks`."""

from typing import Annotated, Any

import typer

from tiergate_console.commands.options import split

app = typer.Typer(help="Manage webhooks. This needs an admin key.", no_args_is_help=True)

HookId = Annotated[str, typer.Argument(metavar="ID", help="As `tiergate hooks list` shows it.")]


def _call(method: str, *segments: str, **options: Any) -> Any:
    from tiergate_config.settings import read_settings
    from tiergate_console.runs.connection import connect

    with connect(read_settings()) as connection:
        return connection.call(method, "hooks", *segments, **options)


@app.command()
def add(
    url: Annotated[str, typer.Argument(help="Where the service posts to.")],
    on: Annotated[
        list[str] | None,
        typer.Option(
            help="Any of fail, inconclusive, needs_review, pass, run_done and pass_rate_fell, with commas."
            " [default: fail, or with --otlp, every verdict]"
        ),
    ] = None,
    owner: Annotated[str | None, typer.Option(help="Only the jobs of this team.")] = None,
    suite: Annotated[str | None, typer.Option(help="Only the jobs of this suite.")] = None,
    otlp: Annotated[bool, typer.Option("--otlp", help="Send the verdicts on traces as OpenTelemetry events.")] = False,
    header: Annotated[list[str] | None, typer.Option(metavar="NAME:VALUE", help="Send this header too.")] = None,
) -> None:
    """Add a hook, and print its id and its secret. The secret is not shown again."""
    from tiergate_console.terminal import say

    headers = {name.strip(): value.strip() for name, _, value in (each.partition(":") for each in header or ())}
    body = {"url": url, "on": split(on) or (["pass", "fail", "inconclusive"] if otlp else ["fail"])}
    more = {"owner": owner, "suite": suite, "format": "otlp" if otlp else "webhook", "headers": headers}
    added = _call("POST", body=body | more)
    for warning in added["warnings"]:
        say(f"warning: {warning}", "yellow")
    print(f"id: {added['id']}" + f"\nsecret: {added['secret']}" * (not otlp))


@app.command("list")
def list_hooks() -> None:
    """List the hooks, with their latest failures."""
    from tiergate_console.terminal import out, table
    from tiergate_models.api.hooks import Hook
    from tiergate_models.text.printing import plain

    hooks = list(map(Hook.model_validate, _call("GET")["items"]))
    rows = table("id", "url", "on", "owner", "suite", "delivered", "waiting", "given up")
    rows.columns[0].no_wrap = True
    for hook in hooks:
        events = ", ".join(hook.on) + " as OTLP" * (hook.format == "otlp") + " (disabled)" * hook.disabled
        texts = (hook.url, events, hook.owner or "all", hook.suite or "all")
        rows.add_row(hook.id, *map(plain, (*texts, hook.delivered, hook.waiting, hook.given_up)))
    out.print(rows)
    for hook in hooks:
        for failure in hook.failures:
            about = (
                f"job {failure.job_id}" if failure.job_id else f"run {failure.run_id}" if failure.run_id else "a slice"
            )
            fate = f"next try at {failure.next_at.astimezone():%H:%M:%S}" if failure.next_at else "given up"
            line = f"{hook.id}: {failure.type} of {about}: {failure.error} (tries: {failure.attempts}; {fate})"
            out.print(plain(line), style="yellow", soft_wrap=True)


@app.command()
def remove(hook: HookId) -> None:
    """Remove a hook, and drop what it was still owed."""
    _call("DELETE", hook)
    print("Removed.")


@app.command()
def test(hook: HookId) -> None:
    """Have the service send the hook one signed message. Exits 1 if it was not delivered."""
    from tiergate_models.text.printing import plain

    trial = _call("POST", hook, "test")
    print("Delivered." if trial["delivered"] else plain(f"Not delivered: {trial['error']}"))
    raise typer.Exit(int(not trial["delivered"]))
