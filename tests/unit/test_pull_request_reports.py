from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tiergate_console.reports import comparison, summaries
from tiergate_console.runs.progress import Meter
from tiergate_models.api.jobs import Run, Summary
from tiergate_models.scoring.comparison import Side, compare
from tiergate_models.verdict import TierResult, Verdict
from tiergate_reports import markdown

PIECES = ["`", "``", "|", "\\", "\n", "\r", " ", "@all", "#1", "<img src=x>", "![a](b)", "/close", "</details>", "é"]
HOSTILE = st.lists(st.sampled_from(PIECES)).map(lambda pieces: "\N{SNOWMAN}".join(["", *pieces]))


def verdict(name, outcome, text="", repeat=None):
    evidence = {"exit_status": 1, "failing": [text], "causes": {text: text}}
    tier = TierResult(name=text, status="failed", dimensions={text: float(outcome == "pass")}, evidence=evidence)
    return Verdict(item_id=name, repeat=repeat, suite=text, outcome=outcome, action="block", reason=text, tiers=[tier])


def run_of(count, app):
    summary = Summary(**dict.fromkeys(Summary.model_fields, 0) | {"total": count, "failed": count, "repeats": 1})
    return Run(id="1", status="done", suite="s", suite_version="1", created_at=0, app=app, summary=summary)


@given(HOSTILE)
def test_outside_text_stands_only_in_code_spans(text):
    before, after = ([verdict(f"{text}{n}", outcome, text) for n in range(12)] for outcome in ("pass", "fail"))
    sides = Side(text, before), Side(text, after)
    lines = [*comparison.as_markdown(compare(*sides), *sides), *summaries.as_markdown(run_of(12, text), after, [])]
    blocks = MarkdownIt().enable("table").parse(markdown.comment(lines))
    tokens = [
        *(block for block in blocks if not block.children),
        *(each for block in blocks for each in block.children or ()),
    ]
    assert [each for each in tokens if each.type != "code_inline" and "\N{SNOWMAN}" in each.content] == []
    assert not {each.type for each in tokens} & {"html_inline", "html_block", "image", "link_open", "fence"}


def test_a_long_report_fits_into_a_comment():
    failed = [verdict("é" * 256, "fail", "é" * 5000)] * 500
    text = markdown.comment(summaries.as_markdown(run_of(500, None), failed, []))
    assert len(text.encode()) < 65_536
    assert "**Failed (500)**" in text
    assert text.count("`") % 2 == 0


def test_repeats_are_one_draw_in_a_comparison():
    def side(*passes):
        return Side(
            "",
            [
                verdict(str(at), "pass" if n < count else "fail", repeat=n + 1)
                for at, count in enumerate(passes)
                for n in range(20)
            ],
        )

    found = compare(side(20, 20, 10, *[20] * 9), side(0, 19, 20, *[20] * 9))
    assert found.pairs == 12
    assert found.now_failing == ["0", "1"]
    assert found.now_passing == ["2"]
    assert found.regressed is False
    assert round(found.changes[0].change.value, 4) == round(-0.55 / 12, 4)


def test_a_log_gets_each_new_stage_and_not_the_same_count_again(capsys):
    now = 0
    meter = Meter("Evaluating", 1, None, lambda: now)
    for now in range(400):
        meter.update(0, stages=["setup for tests" if now < 60 else "tier tests"])
    assert capsys.readouterr().err.splitlines() == [
        "Evaluating: 0 of 1 done; setup for tests (0:00:00)",
        "Evaluating: 0 of 1 done; tier tests (0:01:00)",
        "Evaluating: 0 of 1 done; tier tests (0:06:01)",
    ]


def test_items_that_passed_and_are_now_inconclusive_are_named_and_hold_up_a_gate(tmp_path, capsys):
    for name, lost in (("before", 0), ("after", 2)):
        found = [verdict(f"q{n}", "inconclusive" if n < lost else "pass", "why") for n in range(14)]
        (tmp_path / name).write_text("\n".join(each.model_dump_json() for each in found))
    files = str(tmp_path / "before"), str(tmp_path / "after")
    assert [comparison.compare_runs(*files, 0, allowed, "markdown") for allowed in (None, 2, 1)] == [0, 0, 3]
    assert "**Now inconclusive (2)**\n\n- `q0`: `why`" in capsys.readouterr().out
