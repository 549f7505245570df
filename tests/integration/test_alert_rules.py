import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support import debian
from tests.support.fleet import clean_environment
from tests.support.suites import GATE, suite

RULES = Path(__file__).parents[2] / "deploy/alerts.yml"
# A value for each minute. `10+2x5` is 10, and then five steps of 2.
SERIES = {
    'tiergate_verdicts_total{suite="falls", source="single", outcome="pass"}': "0+9x179 1616+5x60",
    'tiergate_verdicts_total{suite="falls", source="single", outcome="fail"}': "0+1x179 184+5x60",
    'tiergate_verdicts_total{suite="steady", source="single", outcome="pass"}': "0+5x240",
    'tiergate_verdicts_total{suite="steady", source="single", outcome="fail"}': "0+5x240",
    'tiergate_verdicts_total{suite="steady", source="run", outcome="fail"}': "0x179 0+99x60",
    'tiergate_verdicts_total{suite="quiet", source="single", outcome="pass"}': "0+1x179 179x60",
    'tiergate_verdicts_total{suite="quiet", source="single", outcome="fail"}': "0x179 0+0.1x60",
    'tiergate_queue_depth{queue="model.slow"}': "0+10x240",
    'tiergate_queue_oldest_wait_seconds{queue="model.slow"}': "0+30x240",
    'tiergate_queue_slots{queue="model.slow"}': "1x240",
    'tiergate_queue_depth{queue="model.large-run"}': "0 9000-10x239",
    'tiergate_queue_oldest_wait_seconds{queue="model.large-run"}': "0+60x240",
    'tiergate_queue_slots{queue="model.large-run"}': "1x240",
    'tiergate_queue_depth{queue="model.absent"}': "_x50 3 3 stale",
    'tiergate_queue_slots{queue="model.absent"}': "_x50 0 0 stale",
    'tiergate_queue_depth{queue="model.retired"}': "1x48 0 stale",
    'tiergate_queue_slots{queue="model.retired"}': "1x49 stale",
    "tiergate_reconciler_stalled": "0x99 1x9 0x39 stale _x9 0x80",
}
# At a minute, all of the alerts that fire.
FIRING = {
    5: [],
    55: [
        'alertname="TiergateQueueGrowing", queue="model.slow"',
        'alertname="TiergateModelUnserved", queue="model.absent"',
    ],
    105: ['alertname="TiergateQueueGrowing", queue="model.slow"', 'alertname="TiergateReconcilerStalled"'],
    155: ['alertname="TiergateQueueGrowing", queue="model.slow"', 'alertname="TiergateReconcilerStalled"'],
    175: ['alertname="TiergateQueueGrowing", queue="model.slow"'],
    235: ['alertname="TiergateQueueGrowing", queue="model.slow"', 'alertname="TiergatePassRateFalling", suite="falls"'],
}


@pytest.fixture(scope="module")
def promtool(tmp_path_factory):
    folder, program, env = tmp_path_factory.mktemp("promtool"), shutil.which("promtool"), {}
    if not program:
        program, env = folder / "usr/bin/promtool", debian.unpack("prometheus", folder)

    def run(*arguments, **options):
        done = subprocess.run(
            [program, *arguments], env=clean_environment(**env), capture_output=True, text=True, **options
        )
        return done.returncode, done.stdout + done.stderr

    return run


def test_each_alert_fires_when_it_should_and_at_no_other_time(promtool, tmp_path):
    checks = [
        {
            "expr": 'max by (alertname, queue, suite) (ALERTS{alertstate="firing"})',
            "eval_time": f"{minute}m",
            "exp_samples": [{"labels": f"{{{labels}}}", "value": 1} for labels in alerts],
        }
        for minute, alerts in FIRING.items()
    ]
    series = [{"series": name, "values": values} for name, values in SERIES.items()]
    case = {"interval": "1m", "input_series": series, "promql_expr_test": checks}
    (tmp_path / "test.yml").write_text(yaml.safe_dump({"rule_files": [str(RULES)], "tests": [case]}))
    status, said = promtool("test", "rules", tmp_path / "test.yml")
    assert status == 0, said


def test_the_service_gives_every_metric_that_the_rules_read(fleet):
    fleet.evaluate(suite(GATE), output="x")
    served = fleet.http_as(fleet.new_key("prometheus", "monitor")).get("/metrics").text
    assert set(re.findall(r"(?<!:)tiergate_\w+", RULES.read_text())) <= set(re.findall(r"^\w+", served, re.MULTILINE))
