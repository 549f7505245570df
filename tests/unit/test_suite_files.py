import pytest

from tiergate_config.settings import Settings
from tiergate_config.suites.load import resolve_suite, with_model
from tiergate_config.yaml_file import FileError
from tiergate_console.runs import suite_source

GOOD = """\
name: answers
tiers:
  - name: gate
    kind: checks
    checks:
      - {use: not_empty, field: output}
  - name: panel
    kind: panel
    dimensions: {relevance: 1}
    judges:
      - {name: first, model: small, fallback: other}
    escalation:
      judge: {name: senior, model: large}
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "suite.yaml").write_bytes(text.encode(encoding))
        return suite_source.load(tmp_path / "suite.yaml", Settings()).suite

    return load


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (
            "model: large",
            "model: large, dimensions: [relevence]",
            13,
            'scores "relevence", which the tier lacks; did you mean "relevance"?',
        ),
        ("    kind: checks\n", "    kind: checks\n    wieght: 0\n", 5, 'unknown key; did you mean "weight"?'),
        ("name: answers", "name: answers\non_fial: warn", 2, 'did you mean "on_fail"?'),
        ("kind: checks", "kind: chekcs", 4, 'no tier kind is named "chekcs"; did you mean "checks"?'),
        ("not_empty", "notempty", 6, 'did you mean "not_empty"?'),
        ("field: output", "feild: output", 6, 'did you mean "field"?'),
        ("field: output", "field: my output", 6, "needs quotes"),
        ("field: output", "with: {feild: output}", 6, 'with.feild: unknown key; did you mean "field"?'),
        ("field: output", "with: output", 6, "should be a mapping"),
        ("field: output", "field: a, with: {field: b}", 6, "is also given outside `with`"),
        ("fallback: other", "with: {a: 1}", 11, "with: unknown key"),
        ("fallback: other", "use: word_overlap", 11, "model: unknown key"),
        ("fallback: other", "use: word_overlap, with: {model: m}", 11, '"model" is given both under `with` and'),
        ("fallback: other", "fallbak: other", 11, 'did you mean "fallback"?'),
        ("fallback: other", "method: entailment", 11, "entailment needs an encoder: write hf:OWNER/NAME"),
        ("small, fallback: other", "/m, method: relevance, role: Kind", 11, "it takes no role"),
        ("small, fallback: other", "/m, method: relevance, options: {feild: a}", 11, 'did you mean "field"?'),
        ("{relevance: 1}", "{relevance: {min: 5}}", 9, "less than or equal to 1"),
        ("fallback: other", "recorded: x", 11, "exactly one of model, use and recorded"),
        ("fallback: other", "options: {num_ctx: 9}", 11, "TIERGATE_CONTEXT_SIZE"),
        ("{relevance: 1}", "{tone: 1}", 9, "needs an entry in `rubrics`"),
        ("{relevance: 1}", "{relevance: high}", 9, "should be a valid number, not 'high'"),
        ("    kind: panel\n", "    kind: panel\n    pass_threshold: 70\n", 9, "less than or equal to 1"),
        ("name: panel", "name: gate", 7, 'already a tier "gate"'),
        ("name: senior", "name: first", 13, 'already a judge "first"'),
        ("    kind: panel\n", "    kind: panel\n    kind: panel\n", 9, '"kind" is given twice'),
        ("    kind: panel", "\tkind: panel", 8, "cannot start any token"),
        ("    kind: checks\n", "", 3, "kind: is required"),
        ("name: answers", "name: answers\nplugins: [absent_module]", 2, "No module named 'absent_module'"),
        ("name: answers", "name: answers\nrubrics: {r: {reads: [label], criterion: x}}", 2, "never shown"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_cause(load, old, new, line, cause):
    with pytest.raises(FileError) as caught:
        load(GOOD.replace(old, new))
    assert f"suite.yaml:{line}: " in str(caught.value)
    assert cause in str(caught.value)


def test_a_suite_in_which_nothing_can_fail_is_refused(load):
    with pytest.raises(FileError, match="nothing could fail"):
        load(GOOD.replace("    kind:", "    required: false\n    kind:"))


def test_aliases_that_unfold_without_end_are_refused(load):
    with pytest.raises(FileError, match="aliases"):
        load("name: x\ntiers: &loop [*loop, *loop]")


def test_the_version_follows_the_meaning_and_not_the_spelling(load):
    version = load(GOOD).version
    assert load("# note\r\n" + GOOD.replace("\n", "\r\n"), "utf-8-sig").version == version
    assert load(GOOD.replace("    kind: checks\n", "    kind: checks\n    weight: 1.0\n")).version == version
    assert load(GOOD + "rubrics: {relevance: {reads: [output], criterion: Mine}}").version != version


def test_a_released_version_keeps_its_hash():
    document = {"name": "fixed", "tiers": [{"name": "gate", "kind": "checks", "checks": [{"use": "not_empty"}]}]}
    assert resolve_suite(document).version == "b1b9a44db01a6f48"


def test_a_stored_suite_carries_its_built_in_rubrics_and_resolves_to_itself(load):
    suite = load(GOOD)
    assert list(suite.content()["rubrics"]) == ["relevance"]
    assert resolve_suite(suite.content()).version == suite.version


def test_one_model_can_replace_them_all(load):
    judges = [judge for _, judge in with_model(load(GOOD), "mine").model_judges()]
    assert [(judge.model, judge.fallback) for judge in judges] == [("mine", None)] * 2


def test_numbers_and_words_are_read_as_people_mean_them(load):
    suite = load(GOOD.replace("fallback: other", "cost_per_token: 1e-6, role: no"))
    assert (suite.tiers[1].judges[0].cost_per_token, suite.tiers[1].judges[0].role) == (0.000001, "no")


def test_an_error_in_an_extending_suite_points_into_its_own_file(load):
    text = "extend: plan\ntiers:\n  - name: panel\n    judges:\n"
    text += "      - name: coverage_checker\n        dimensions: [scope]\n"
    with pytest.raises(FileError, match=r'suite.yaml:6: .*judge "coverage_checker" scores "scope"'):
        load(text)
    with pytest.raises(FileError, match=r'suite.yaml:1: .*did you mean "plan"'):
        load("extend: plans")


PROBE = "import tiergate\n@tiergate.tier\ndef probe(item, *, timeout{}): return 1"
PROBING = "name: probing\nplugins: [mine]\ntiers:\n  - {{name: tier, kind: probe, {}}}"


@pytest.mark.parametrize(
    ("keys", "said"),
    [("timeout: 5", "does not get this value"), ("cost: 1", "")],
)
def test_a_key_that_is_also_a_plug_ins_parameter_gets_a_warning(load, tmp_path, capsys, keys, said):
    (tmp_path / "mine.py").write_text(PROBE.format("=1"))
    load(PROBING.format(keys))
    warning = " ".join(capsys.readouterr().err.split())
    assert said in warning
    assert ("suite.yaml:4: " in warning) == bool(said)


def test_the_warning_is_also_given_for_a_service_elsewhere(tmp_path, capsys):
    (tmp_path / "mine.py").write_text(PROBE.format("=1, cost=1"))
    (tmp_path / "suite.yaml").write_text(PROBING.format("cost: 2"))
    loaded = suite_source.load(tmp_path / "suite.yaml", Settings(url="http://127.0.0.1:9"))
    assert loaded.suite.plugins == ["mine"]
    assert "warning" in capsys.readouterr().err


def test_a_built_in_judge_that_becomes_a_plug_in_inherits_nothing_about_its_model():
    judges = [{"name": "intent_analyst", "use": "mine", "with": {"model": "m"}}]
    judge = resolve_suite({"extend": "answer", "tiers": [{"name": "panel", "judges": judges}]}).tiers[1].judges[0]
    assert (judge.model, judge.inline, judge.nested, judge.dimensions) == (None, {}, {"model": "m"}, ["relevance"])


def test_a_missing_argument_with_the_name_of_a_key_points_to_with(load, tmp_path):
    (tmp_path / "mine.py").write_text(PROBE.format(""))
    with pytest.raises(FileError, match=r"needs its own \"timeout\"; write `with: \{timeout"):
        load(PROBING.format("cost: 1"))


@pytest.mark.parametrize(
    ("tier", "error"),
    [
        ("{name: pannel}", 'has no tier "pannel"; did you mean "panel"'),
        ("{name: panel, judges: [{name: grounding, options: {languages: [english]}}]}", "not an ISO 639 code"),
        ('{name: panel, judges: [{name: grounding, model: "hf:/srv/model"}]}', "or a folder's full path"),
    ],
)
def test_a_slip_in_a_suite_of_specialists_is_named(load, tier, error):
    with pytest.raises(FileError, match=error):
        load(f"extend: grounded\ntiers: [{tier}]")


def with_check(check):
    return GOOD.replace("{use: not_empty, field: output}", check)


@pytest.mark.parametrize(
    ("check", "value"),
    [
        ("{use: contains, value: [1.10, 2.5, 3, 1e3]}", ["1.10", 2.5, 3, "1e3"]),
        ("{use: equals, with: {value: 1.10}}", "1.10"),
        ("{use: number, value: 1.10}", 1.1),
        ("{use: number, value: 0.12345678901234567890123}", "0.12345678901234567890123"),
    ],
)
def test_an_unquoted_number_is_compared_as_written(load, check, value):
    (loaded,) = load(with_check(check)).tiers[0].checks
    assert (loaded.inline | loaded.nested)["value"] == value


def test_a_number_keeps_its_spelling_in_a_command_and_changes_no_hash_elsewhere(load):
    text = "name: a\nrepo: .\nsandbox: false\nref: 1.10\ntiers: [{name: t, kind: command, run: [tox, 3.10], cost: %s}]"
    suite = load(text % "0.10")
    assert (suite.ref, suite.tiers[0].run, suite.version) == ("1.10", ["tox", "3.10"], load(text % "0.1").version)


def test_another_tools_placeholder_is_pointed_out(load, capsys):
    load(with_check('{use: equals, value: "{{ reference }}"}'))
    assert "suite.yaml:6" in (warning := capsys.readouterr().err)
    assert "{from_field: reference}" in warning
    with pytest.raises(FileError, match=r"suite.yaml:6: .*from_field"):
        load(with_check("{use: equals, value: {{reference}}}"))


def test_a_number_may_stand_in_quotes(load):
    text = (
        "name: s\ntiers: [{{name: t, kind: checks, checks: [{{use: not_empty}}], pass_threshold: {0}, timeout: {0}}}]"
    )
    assert load(text.format('"1.0"')).version == load(text.format("1.0")).version


@pytest.mark.parametrize(
    "line",
    [
        "_ kind: checks",
        "  kind:_checks",
        "  kind: checks_",
        "  dimensions: {a:_1}",
        "  dimensions: {a: 1_}",
        "  kind: checks_# a",
    ],
)
def test_a_no_break_space_is_named(load, line):
    with pytest.raises(FileError, match=r"yaml:4: has a no-break space \(U\+00A0\)"):
        load(f"name: s\ntiers:\n- name: t\n{line}\n  checks: []".replace("_", "\N{NO-BREAK SPACE}"))


@pytest.mark.parametrize("text", ["Quoi_? Voici 5_€", "|\n  Prix:_5\n  _ici", '"a, _b"'])
def test_a_no_break_space_in_text_is_text(load, text):
    written = f"extend: plan\ndescription: {text}\n".replace("_", "\N{NO-BREAK SPACE}")
    assert "\N{NO-BREAK SPACE}" in load(written).description


@pytest.mark.parametrize(
    ("top", "keys", "baseline"),
    [({}, {}, True), ({"format": "1"}, {}, False), ({}, {"baseline": False}, False), ({}, {"swe_bench": True}, False)],
)
def test_a_suite_keeps_its_formats_defaults_when_it_is_stored_and_read_again(top, keys, baseline):
    tier = {"name": "t", "kind": "command", "run": ["x"], "report": "r.xml", **keys}
    suite = resolve_suite({"name": "s", "repo": "/r", "sandbox": False, "tiers": [tier], **top})
    again = resolve_suite(suite.content())
    assert (again.tiers[0].baseline, again.version) == (baseline, suite.version)
