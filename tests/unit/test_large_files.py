"""Files that are small on disk and large once read, or that only look large."""

import json
import zipfile

import openpyxl
import pytest

from tiergate_config.suites.load import resolve_suite
from tiergate_config.yaml_file import FileError, read_yaml
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_models.problems import Invalid
from tiergate_models.text import json_text


def read(path):
    return list(ItemFile(ItemOptions(path, None, {}), {}))


def test_an_items_size_is_that_of_its_utf8(tmp_path):
    text = "\N{CYRILLIC SMALL LETTER YA}" * 2_700_000
    (path := tmp_path / "items.jsonl").write_text(json.dumps({"output": text}))
    assert read(path)[0].output == text
    path.write_text(json.dumps({"output": text * 3}, ensure_ascii=False))
    with pytest.raises(FileError, match=r"items\.jsonl:1: the item is larger than 15 MB"):
        read(path)


def test_an_item_that_the_service_would_refuse_is_refused_with_its_line(tmp_path, monkeypatch):
    monkeypatch.setattr(json_text, "MAX_CONTAINERS", 1000)
    (path := tmp_path / "items.jsonl").write_text("{}\n" + json.dumps({"output": [[]] * 1000}))
    with pytest.raises(FileError, match=r"items\.jsonl:2: the item holds more than 1,000 lists and objects"):
        read(path)


def test_a_table_may_be_very_wide(tmp_path):
    (path := tmp_path / "items.csv").write_text(
        "".join(f"c{n}," for n in range(20_000)) + "output\n" + "1," * 20_000 + "x"
    )
    assert read(path)[0].output == "x"


def test_a_huge_cell_is_refused_before_the_workbook_is_opened(tmp_path, monkeypatch):
    with zipfile.ZipFile(path := tmp_path / "items.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", f"<t>{'x' * (20 << 20)}</t>")
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(FileError, match=r"a cell in xl/sharedStrings\.xml is larger than 15 MB"):
        read(path)


def test_aliases_cannot_unfold_a_long_text_into_a_huge_suite(tmp_path):
    check = f"{{use: contains, value: [&long {'x' * 100_000}{', *long' * 8000}]}}"
    (path := tmp_path / "suite.yaml").write_text(f"{{name: s, tiers: [{{name: t, kind: checks, checks: [{check}]}}]}}")
    with pytest.raises(Invalid, match="more than 16,777,216 characters"):
        resolve_suite(read_yaml(path).data)
