"""What jobs have cost, for a terminal or a pull request."""

from collections.abc import Iterator

from tiergate_console.terminal import out, table
from tiergate_models.api.spend import Spend
from tiergate_models.text.printing import plain
from tiergate_reports import markdown

MOST_ROWS = 20


def _rows(by: str | None, spend: Spend) -> Iterator[tuple[str, str, str]]:
    if not spend.total:
        return
    yield "all", "", f"{spend.total:g}"
    for kind, costs in (("model", spend.by_model), ("team", spend.by_team), (f"tag {by}", spend.by_tag)):
        listed = list(costs.items())
        yield from ((kind, name, f"{cost:g}") for name, cost in listed[:MOST_ROWS])
        if rest := listed[MOST_ROWS:]:
            yield kind, f"{len(rest)} more", f"{sum(cost for _, cost in rest):g}"


def print_spend(by: str | None, spend: Spend) -> None:
    shown = table("spend by", "", "cost")
    for row in _rows(by, spend):
        shown.add_row(*map(plain, row))
    if shown.row_count:
        out.print("", shown)
    for each in spend.budgets:
        out.print(plain(f"{each.team} has spent {each.spent_today:g} of today's budget of {each.daily:g}."))


def as_markdown(by: str | None, spend: Spend) -> Iterator[str]:
    if rows := list(_rows(by, spend)):
        yield from ("| spend by | | cost |", "|---|---|---|")
        yield from (f"| {markdown.cell(kind)} | {name and markdown.cell(name)} | {cost} |" for kind, name, cost in rows)
