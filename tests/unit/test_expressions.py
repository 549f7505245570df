"""Within an allowance, an expression gives what it always gives, or stops."""

import jmespath
import pytest

from tests.support.hostile import ENDLESS
from tiergate_models.expressions import TooCostly, allowance, search

FILES = [{"name": f"f{n}", "size": n, "tags": ["a", "b"][: n % 3]} for n in range(5000)]
ITEM = {"input": "q", "files": FILES, "text": "x" * 4_000_000}


@pytest.mark.parametrize(
    "expression",
    [
        "text",
        "files[2].tags[-1]",
        "length(files[?size > `10` && contains(tags, 'a')]) == `3326`",
        "files[].{name: name, tags: join(', ', tags)}",
        "sort_by(files, &name)[:3].name",
        "files[].tags[] | [length(@), max(@)]",
        "absent[] || `[]` == absent[1:] || not_null(absent, input)",
    ],
)
def test_usual_expressions_give_the_same(expression):
    with allowance():
        assert search(expression, ITEM) == jmespath.search(expression, ITEM)


@pytest.mark.parametrize(
    "expression",
    [
        ENDLESS,
        "[input]" + " | [@, @][]" * 40,
        "input" + " | {a: @, b: @}" * 40,
        "input" + " | to_string(to_array(@))" * 40,
        "join(text, files[].name)",
        f"files[].[`{[0] * 1000}`]",
        f"map(&`{[0] * 1000}`, files)",
        "text" + " | reverse(@)" * 50,
        " && ".join(["files == files"] * 50),
        "files" + " | [::-1]" * 120,
    ],
    ids=lambda expression: expression[:30],
)
def test_whatever_multiplies_work_or_size_stops(expression):
    with allowance(), pytest.raises(TooCostly):
        search(expression, ITEM)


def test_expressions_share_an_allowance_and_outside_one_there_is_no_limit():
    def read():
        return [search("length([text])", ITEM) for _ in range(10)]

    with allowance(), pytest.raises(TooCostly):
        read()
    assert read() == [1] * 10
