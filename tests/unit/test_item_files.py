import csv
import io
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiergate_config.yaml_file import FileError
from tiergate_console.items.files import ItemFile, ItemOptions
from tiergate_models.item.item import Reads, fields_of

READS = {"scores": Reads.STRUCTURE, "scores.nli": Reads.NUMBER}
CLEAN = 'id,output,reference,scores.nli,label\n007,"Yes, 1.50",,0.75,1\nb,"two\nlines","[""a"", ""b""]",,0\n'
ITEMS = [
    {"id": "007", "output": "Yes, 1.50", "reference": None, "scores": {"nli": 0.75}, "label": 1},
    {"id": "b", "output": "two\nlines", "reference": ["a", "b"], "scores": {"nli": None}, "label": 0},
]


def opened(path, sheet=None, **mapping):
    return ItemFile(ItemOptions(path, sheet, mapping), READS)


@pytest.fixture
def read(tmp_path):
    def read(content, name="items.csv", **mapping):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return [fields_of(item) for item in opened(tmp_path / name, **mapping)]

    return read


def separated(separator, change=lambda cell: cell):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([map(change, row) for row in csv.reader(io.StringIO(CLEAN))])
    return text.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        separated("\t"),
        separated("|"),
        separated(";", lambda cell: cell.replace("0.75", "0,75")),
        "sep=;\n" + separated(";"),
        "\ufeff" + CLEAN,
        separated("\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("id,output,reference,scores.nli,label", "ID, Output, REFERENCE, Scores.NLI, Label"),
        "\n" + CLEAN.replace("\nb,", "\n,,,,\n\nb,") + ",,,,\n",
        "Answers, December; final\n\n" + CLEAN,
        CLEAN.replace("0.75", "75%").replace(",1\n", ",Pass\n").replace(",0\n", ",FALSE\n"),
        CLEAN.replace(",,0.75", ",NaN,0.75").replace(",,0\n", ",N/A,0\n"),
        CLEAN.replace('""', "'"),
        CLEAN.replace('""a"", ""b""', "'a' 'b'"),
    ],
)
def test_a_table_as_people_save_it_reads_like_the_clean_one(read, text):
    assert read(text) == ITEMS


@pytest.mark.parametrize(
    ("name", "text", "error"),
    [
        ("a.csv", CLEAN + "c,x,,high,1\n", r'a.csv:5: "scores.nli": the suite reads this as a number'),
        ("a.csv", CLEAN + 'c,x,,"1,234",1\n', "a.csv:5: .*thousands separator"),
        ("a.csv", CLEAN + "c,x,,,maybe\n", "a.csv:5: .*'maybe' is not a label"),
        ("a.csv", CLEAN + "007,x,,,1\n", 'a.csv:5: the id "007" is used already, at .*a.csv:2'),
        ("a.csv", CLEAN + "c,x, y,,,1\n", "a.csv:5: has 6 cells under a header of 5"),
        ("a.csv", CLEAN + "Exported on Monday\n", "a.csv:5: has 1 cells"),
        ("a.csv", CLEAN + 'c,"open,,,1\nd,x,,,1\n', "a.csv:5: a quote is left open"),
        ("a.csv", "output,output\nx,y\n", 'a.csv:1: two columns are headed "output"'),
        ("a.csv", "id,output\n", "holds no items"),
        ("a.jsonl", b'{}\n{}\n{"output": "caf\xe9"}\n', "a.jsonl:3: is not .* text.*--encoding"),
        ("a.csv", "answer,Model Output\na,b\n", '--map "output=Model Output,reference=answer"'),
        ("a.csv", "answer,gpt4_answer\na,\n", 'either "answer" or "gpt4_answer"'),
        ("a.jsonl", '{"a": "日本"}\n{"a": "'.encode() + b'\xe6"}', "a.jsonl:2: is not utf-8 text"),
        ("a.jsonl", '{"answer": 1, "prediction": 2}', 'either "answer" or "prediction"'),
        ("a.jsonl", '{"id": 1}\n\n{"id": "1"}', 'a.jsonl:3: the id "1" is used already'),
        ("a.jsonl", '{}\n["x"]', "a.jsonl:2: an item must be a JSON object"),
        ("a.jsonl", '{"output": "\\ud83d"}', "a.jsonl:1: output: holds half a surrogate pair"),
        ("a.jsonl", '{"a": 1, "a": 2}', 'a.jsonl:1: the key "a" is given twice'),
        ("a.jsonl", '{"a":' + "[" * 5000 + "]" * 5000 + "}", "a.jsonl:1: is nested too deeply"),
        ("a.json", '[\n{"id": 1, "label": 0},\n{"id": 2, "label": 5}\n]', "a.json:3: .*not a label"),
        ("a.json", '[\n{"id": 1},\n{"id" 2}\n]', "a.json:3: is not JSON"),
        ("a.json", '{"question": ["a", "b"], "answer": ["c", "d"]}', "a.json:1: holds a list for each field"),
        ("a.xlsx", "plain text", "not a readable .xlsx"),
        ("a.parquet", "", "save it as one of those"),
    ],
)
def test_what_cannot_be_read_is_named_by_its_place(read, name, text, error):
    with pytest.raises(FileError, match=error):
        read(text, name)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ITEMS, indent=2),
        json.dumps({"tags": ["x"], "version": 1, "items": ITEMS}),
        "\n".join(json.dumps(item, indent=1) for item in ITEMS),
    ],
)
def test_the_shapes_of_a_json_file(read, text):
    assert read(text, "items.json") == ITEMS


def test_an_array_in_a_json_lines_file_is_read_too(read):
    assert read(json.dumps(ITEMS, indent=1), "items.jsonl") == ITEMS


def test_nan_in_json_is_missing(read):
    assert read('{"reference": NaN, "label": NaN}', "items.jsonl") == [{"reference": None, "label": None}]


@pytest.mark.parametrize(
    "header",
    [
        "user_input,response,retrieved_contexts,reference",
        "Question,Answer,Contexts,Ground Truth",
        "input,actual_output,retrieval_context,expected_output",
        "input,output,context,target",
        "input,prediction,context,ideal",
    ],
)
def test_other_tools_names_fill_the_known_fields(read, header):
    (item,) = read(f"{header}\nq,a,['c'],r\n")
    assert [item[name] for name in ("input", "output", "context", "reference")] == ["q", "a", ["c"], "r"]


def test_a_blank_output_is_not_filled_from_the_right_answer(read):
    assert [item["output"] for item in read("answer,output\nParis,Lyon\nRome,\n")] == ["Lyon", None]
    assert read("answer,output\nParis,\n")[0]["output"] is None
    assert "output" not in read("answer\nParis\n", reference="answer")[0]


def test_map_overrides_and_the_mapping_is_reported(read, tmp_path):
    assert read("output,Reply,human\nold,new,yes\n", output="reply", label="human") == [
        {"output": "new", "Reply": "new", "label": 1}
    ]
    assert opened(tmp_path / "items.csv", output="reply").notes == ['reading output from "Reply"']
    with pytest.raises(FileError, match='no column "Replay"; did you mean "Reply"'):
        opened(tmp_path / "items.csv", output="Replay")


def test_a_very_long_cell_is_read_whole(read):
    assert len(read(f"id,output\na,{'x' * 1_000_000}\n")[0]["output"]) == 1_000_000


def test_a_workbook_reads_like_its_csv(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Data")
    for row in [
        ["Title"],
        [],
        ["ID", "Output", "Reference", "scores.nli", "Label"],
        ["007", "Yes, 1.50", None, 0.75, True],
        ["b", "two\nlines", "['a', 'b']", None, 0],
    ]:
        sheet.append(row)
    book.save(path := tmp_path / "items.xlsx")
    assert [fields_of(item) for item in opened(path)] == ITEMS

    for row in [["id", "output"], [7, 42.0], [8, "=A1"]]:
        (other := book["More"] if "More" in book else book.create_sheet("More")).append(row)
    book.save(path)
    with pytest.raises(FileError, match="choose one of Data, More with --sheet"):
        opened(path)
    with pytest.raises(FileError, match=r"\[More\]:3: cell B3 holds a formula with no saved value"):
        opened(path, "more")
    other.delete_rows(3)
    book.save(path)
    assert [fields_of(item) for item in opened(path, "More")] == [{"id": "7", "output": "42"}]


TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\r"), min_size=1).filter(str.strip)


@given(st.lists(TEXT, min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_any_text_survives_a_table(tmp_path_factory, outputs, separator):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("id", "output"), *enumerate(outputs)])
    assert [item.output for item in opened(path)] == outputs
