import shutil

from tests.support.examples import run_example

ALWAYS = {"OQ", "AC", "CL", "PF", "EC"}
OPTIONAL = {
    "config-heavy": set(),
    "deep-nesting": set(),
    "edge-cases": {"CM"},
    "generated-code": {"CM"},
    "mixed-language": {"GM"},
    "mixed-types": {"GM", "CM"},
    "small-clean": {"GM", "CM"},
    "vendor-heavy": set(),
}


def test_the_scanner_passes_the_checks_that_apply_to_each_repository(laptop):
    verdicts, _ = run_example(laptop, "layout_scanner", "--no-model")
    scc = {"SC"} if shutil.which("scc", path=laptop.env["PATH"]) else set()
    assert sorted(verdict["item_id"] for verdict in verdicts) == sorted(OPTIONAL)
    for verdict in verdicts:
        checks = verdict["tiers"][0]["checks"]
        assert (verdict["outcome"], verdict["grade"]) == ("pass", "STRONG_PASS")
        assert {check["id"][:2] for check in checks} == ALWAYS | OPTIONAL[verdict["item_id"]] | scc
        # A busy machine may miss a time limit.
        assert [check for check in checks if check["passed"] is False and check["dimension"] != "performance"] == []
