import pytest

from tests.support.checks import TRUTH, made

SCHEMA = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}


@pytest.mark.parametrize(
    ("use", "arguments", "passing", "failing"),
    [
        ("not_empty", {}, [0, False, "x", [None]], [" \n", [], {}]),
        ("equals", {"value": 42}, [42, 42.0, " 42 "], ["42.5", 43, [42]]),
        ("equals", {"value": 1}, [1], [True]),
        (
            "equals",
            {"value": ["Oslo", "Bergen"], "ignore_case": True},
            ["OSLO", ["oslo", "bergen"]],
            ["Rome", ["Oslo"]],
        ),
        ("equals", {"value": TRUTH}, [10], [11]),
        ("contains", {"value": ["a", "b"]}, ["a b", ["b", "a"]], ["a B", ["ab"]]),
        ("contains", {"value": ["a", "b"], "mode": "any"}, ["b"], ["c"]),
        ("contains", {"value": "sorry", "mode": "none", "ignore_case": True}, ["fine"], ["SORRY"]),
        ("regex", {"pattern": r"^\d+$"}, ["12", 12], ["12a"]),
        ("regex", {"pattern": "@", "absent": True}, ["none"], ["a@b"]),
        ("length", {"min": 2, "max": 3}, ["ab", [1, 2, 3]], ["a", "abcd", {"a": 1}]),
        ("length", {"max": 2, "unit": "words"}, ["one  two"], ["a b c"]),
        ("number", {"value": 0.3, "tolerance": 0.1}, [0.4, "0.2"], [0.41, "about 0.3", True, "nan"]),
        ("number", {"value": TRUTH, "relative_tolerance": 0.05}, [10.5], [10.6]),
        ("number", {"min": 0, "max": TRUTH}, [0, 10], [-1, 11]),
        ("valid_json", {}, ['{"a": 1}', {"a": 1}], ["{'a': 1}", "NaN", "[" * 5000]),
        ("json_schema", {"schema": SCHEMA}, ['{"n": 1}', {"n": 1}], [{"n": "1"}, {}, "{"]),
        ("unique", {}, [[1, "1", True], []], [[{"a": 1, "b": 2}, {"b": 2, "a": 1}], "aa"]),
        ("jmespath", {"expression": "length(output) < truth"}, ["short"], ["x" * 10, 5]),
        ("word_overlap", {"source": "text", "min": 0.75}, ["The cat sat down."], ["The dog sat down", "..."]),
    ],
)
def test_what_passes_and_what_fails(use, arguments, passing, failing):
    results = [
        made(use, arguments, output=value, truth=10, text=["the cat", "sat"]) for value in [*passing, *failing, None]
    ]
    assert [result.passed for result in results] == [True] * len(passing) + [False] * (len(failing) + 1)
    assert all(result.message for result in results if not result.passed)


def test_evidence_names_the_offenders_and_partial_credit_is_a_share():
    result = made("contains", {"value": ["a", "b", "c", "d"]}, output="a b c")
    assert (result.score, result.evidence["offenders"]) == (0.75, ["d"])
    assert made("json_schema", {"schema": SCHEMA}, output={"n": "1"}).evidence == {
        "offenders": ["$.n: '1' is not of type 'integer'"]
    }


@pytest.mark.parametrize(("use", "field"), [("latency", "latency_ms"), ("cost", "cost")])
def test_a_ceiling_needs_its_measurement(use, field):
    assert [made(use, {"max": 5}, **{field: value}).passed for value in (5, 5.1, None)] == [True, False, None]


def test_missing_ground_truth_is_an_error_and_not_a_failure():
    result = made("equals", {"value": TRUTH}, output="x")
    assert (result.passed, result.error) == (None, 'the item has no "truth" to compare with')


def test_a_pattern_cannot_hang_on_a_hostile_item():
    assert made("regex", {"pattern": "(a+)+$"}, timeout=0.5, output="a" * 60 + "!").error == "timed out after 0.5 s"


def test_a_schemas_reference_is_never_fetched(tmp_path):
    (tmp_path / "schema.json").write_text("{}")
    assert (
        "Unresolvable"
        in made("json_schema", {"schema": {"$ref": (tmp_path / "schema.json").as_uri()}}, output={}).error
    )
