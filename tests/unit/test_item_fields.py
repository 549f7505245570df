"""Item files as other programs save them: encodings, columns that mislead, and cells that are shown otherwise."""

import json

import openpyxl
import pytest

from tiergate_config.yaml_file import FileError
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_models.item.item import Reads, fields_of

NUMBERS = {"output": Reads.NUMBER, "reference": Reads.NUMBER}


@pytest.fixture
def read(tmp_path):
    def read(content, name="items.csv", reads=None, mapping=None, **options):
        if content is not None:
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        file = ItemFile(ItemOptions(tmp_path / name, None, mapping or {}, **options), reads or {})
        return [fields_of(item) for item in file], " ".join(file.notes)

    return read


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_what_excel_saves_is_read_and_its_encoding_told(read, encoding):
    items, notes = read("output\r\nSão Tomé: 5 €\r\n".encode(encoding))
    assert items == [{"output": "São Tomé: 5 €"}]
    assert f"reading it as {encoding};" in notes


def test_an_encoding_can_be_named(read):
    assert read(b"output\n" + "Ждём".encode("cp1251"), encoding="cp1251") == ([{"output": "Ждём"}], "")


def test_utf_8_is_read_even_after_megabytes_of_ascii(read):
    items, notes = read(f"output\n{'x' * (5 << 20)}\né\n")
    assert (items[1], notes) == ({"output": "é"}, "")


def test_an_output_that_is_no_number_is_left_for_the_suite_to_fail(read):
    items, _ = read('output,reference\n?,"1,080"\n3-4,1e-300\n"12,500",0.12345678901234567890123\n', reads=NUMBERS)
    assert [(item["output"], item["reference"]) for item in items] == [
        ("?", 1080),
        ("3-4", 1e-300),
        (12500, "0.12345678901234567890123"),
    ]


@pytest.mark.parametrize(
    ("document", "items"),
    [
        ({"a": {"output": "x"}, "b": {"id": "own"}}, [{"id": "a", "output": "x"}, {"id": "own"}]),
        ({"q1": "x", "q2": "y"}, [{"id": "q1", "output": "x"}, {"id": "q2", "output": "y"}]),
        ({"q1": 5, "q2": None}, [{"id": "q1", "output": 5}, {"id": "q2", "output": None}]),
        ({"a": {"output": "x"}, "b": {"error": 1}}, [{"id": "a", "output": "x"}, {"id": "b", "error": 1}]),
        ([{"col1": "x"}], [{"col1": "x"}]),
        ({"asked": "x", "said": "y"}, [{"asked": "x", "said": "y"}]),
        ({"output": {"id": 1}}, [{"output": {"id": 1}}]),
    ],
)
def test_predictions_may_be_keyed_by_id(read, document, items):
    assert read(json.dumps(document), "items.json")[0] == items


def test_a_prediction_beside_the_right_answer_is_graded_once_either_is_named(read):
    for mapping in ({"reference": "answer"}, {"output": "prediction"}):
        assert read("answer,prediction\nOslo,\n", mapping=mapping)[0][0]["output"] is None
    assert read("answer,completion_tokens\nOslo,3\n")[0][0]["output"] == "Oslo"


@pytest.mark.parametrize("classes", [["spam"], ["yes", "maybe", "no", "maybe"], ["1", "2", "3"]])
def test_a_label_column_of_classes_is_kept_under_another_name(read, classes):
    items, notes = read("\n".join(["label", *classes]))
    assert items == [{"class_label": each} for each in classes]
    assert 'class_label from "label"' in notes


def test_classes_that_look_like_labels_can_be_named_so(read):
    assert read("label\n0\n1\n", mapping={"class_label": "label"})[0] == [{"class_label": "0"}, {"class_label": "1"}]


def test_a_joined_context_is_split_on_request(read):
    text = "id,retrieval_context\na,one| two\nb,\nc,[]\n"
    assert [item["context"] for item in read(text, split={"context": "|"})[0]] == [["one", "two"], None, []]
    assert read(text, split={"retrieval_context": "|"})[0][0]["context"] == ["one", "two"]
    with pytest.raises(FileError, match="--split contxt: no item has that field"):
        read(text, split={"contxt": "|"})


def test_a_total_row_gets_a_warning(read):
    items, notes = read("id,output\na,1\nTotal,1\n")
    assert len(items) == 2
    assert "items.csv:3 looks like a row of totals" in notes
    items, notes = read("id,label\na,1\nb,1\nTotal,2\n")
    assert len(items) == 2
    assert "totals, and is left out" in notes


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [
        (0.35, "0%", "35%"),
        (0.1235, "0.0%", "12.4%"),
        (2134, "00000", "02134"),
        (21341234, r"00000\-0000", "02134-1234"),
        (1.1, "0.00", "1.10"),
        (-1200.5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "-$1,200.50"),
        (5, "#,##0 [$€-407]", "5 €"),
        (0.35, "General", "0.35"),
        (1500, "0.00E+00", "1500"),
    ],
)
def test_a_workbooks_cell_is_the_text_that_it_shows_or_the_number_that_it_holds(read, tmp_path, value, form, shown):
    book = openpyxl.Workbook()
    book.active.append(["reference"])
    book.active.cell(2, 1, value).number_format = form
    book.save(tmp_path / "a.xlsx")
    assert [read(None, "a.xlsx", reads)[0] for reads in ({}, NUMBERS)] == [
        [{"reference": shown}],
        [{"reference": {-1200.5: "$-1200.5", 5: "€5"}.get(value, value)}],
    ]
    assert ("but is read as it is shown" in read(None, "a.xlsx")[1]) == (value == 0.1235)


def test_an_output_that_a_spreadsheet_may_have_rewritten_is_not_guessed_at(read):
    with pytest.raises(FileError, match="decimal mark or a thousands separator"):
        read("output;reference\n1,234;1234\n", reads=NUMBERS)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Доставка занимает два дня", "cp1251"),
        ("Przesyłka będzie gotowa w ciągu dwóch dni", "cp1250"),
        ("Η παράδοση διαρκεί δύο ημέρες", "cp1253"),  # noqa: RUF001
        ("配達には二日かかります", "cp932"),
        ("Grüße aus Köln", "cp1252"),
    ],
)
def test_a_tables_code_page_is_detected(read, text, encoding):
    assert read(f"output\r\n{text}\r\n".encode(encoding))[0] == [{"output": text}]


def test_one_row_in_another_script_decides_the_code_page(read):
    text = "output\n" + "The capital of France is Paris.\n" * 200 + "Столица России\n"
    assert read(text.encode("cp1251"))[0][-1] == {"output": "Столица России"}


def test_a_chat_in_a_cell_is_read_as_numpy_prints_it(read):
    cell = "[{'role': 'user', 'content': 'Ghent?'}\n {'role': 'assistant', 'content': 'Liege', 'tool_calls': nan}]"
    assert read(f'output\n"{cell}"\n')[0][0]["output"][1] == {
        "role": "assistant",
        "content": "Liege",
        "tool_calls": None,
    }


def test_an_answer_beside_a_chat_is_not_taken_for_its_last_turn(read):
    with pytest.raises(FileError, match='either "answer" or "messages"'):
        read("answer,messages\nGhent,[]\n")


def test_a_cell_keeps_its_currency(read):
    assert read("output,reference\n€5,$5\n", reads=NUMBERS)[0] == [{"output": "€5", "reference": "$5"}]
