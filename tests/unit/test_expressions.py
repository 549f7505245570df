"""Within an allowance, an expression gives what it always gives, or stops."""

import jmespath
import pytest

from tests.support.hostile import ENDLESS
from tiergate_models.item.expressions import TooCostly, allowance, search

FILES = [{"name": f"f{n}", "size": n, "tags": ["a", "b"][: n % 3]} for n in range(5000)]
ITEM = {"input": "q", "files": FILES, "text": "x" * 4_000_000, "rows": [[0.5] * 768] * 1400}
ITEM["huge"] = 10**4000


@pytest.mark.parametrize(
    "expression",
    [
        "text",
        "rows != null && rows != `[]`",
        " || ".join(f"contains(text, 'topic {n}')" for n in range(40)),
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
        "to_string(huge" + " | [@, @]" * 16 + ")",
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
        return [search(f"length([text, `{n}`])", ITEM) for n in range(10)]

    with allowance(), pytest.raises(TooCostly):
        read()
    assert read() == [2] * 10


def test_an_expression_is_paid_for_once_for_each_item():
    with allowance():
        assert [search("length([text])", ITEM) for _ in range(20)] == [1] * 20
        assert [search("input", item) for item in (ITEM, {"input": "other"})] == ["q", "other"]
