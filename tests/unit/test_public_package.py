import subprocess
import sys

import pytest

import tiergate


def test_importing_tiergate_loads_neither_celery_nor_sqlalchemy():
    code = "import sys, tiergate; print([m for m in ('celery', 'sqlalchemy', 'tiergate_worker') if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_an_item_is_read_by_attribute_key_or_path():
    item = tiergate.Item(id=7, output="a", scores={"nli": 0})
    assert (item.id, item.output, item["output"], item.get("scores.nli", 1), item.get("absent", 1)) == (
        "7",
        "a",
        "a",
        0,
        1,
    )


def test_a_plug_in_with_the_wrong_signature_is_refused_where_it_is_defined():
    with pytest.raises(tiergate.Error, match=r"must take \(item, dimensions\) first"):
        tiergate.judge(lambda item: 1)
