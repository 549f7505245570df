import pytest

import tiergate
from tests.support.commands import cli
from tests.support.suites import GATE, suite


def jobs_of(caller, name, outputs):
    document = suite(GATE, name=name)
    return [caller.client.evaluate(document, {"output": each}, tags={"n": n}).job_id for n, each in enumerate(outputs)]


def test_a_products_label_replaces_its_own_and_a_reviewer_can_dispute_it(fleet):
    shop = fleet.tenant("thumbs")
    (job,) = jobs_of(shop, "thumbed", ["fine"])
    assert shop.client.label(job, True).label == 1
    changed = shop.client.label(job, 0, " Too curt. ")
    assert (changed.label, [(each.reviewer, each.note) for each in changed.given]) == (0, [("thumbs", "Too curt.")])
    assert '"label": 0' in fleet.http.get("/labels/reviewed.jsonl?suite=thumbed").text
    assert "disputed" in cli("labels", "add", job, "pass", env=fleet.env).stdout
    listed = cli("labels", "list", "--suite=thumbed", env=fleet.env | {"COLUMNS": "200"}).stdout
    assert "thumbs: fail (Too curt.); admin: pass" in listed


def test_a_key_neither_gives_nor_sees_labels_on_anothers_jobs(fleet):
    mine, other = fleet.tenant("labeller"), fleet.tenant("stranger")
    (job,) = jobs_of(mine, "private", ["fine"])
    mine.client.label(job, 1)
    with pytest.raises(tiergate.Refused) as refused:
        other.client.label(job, 0)
    assert (refused.value.status, other.http.get("/v1/labels").json()["items"]) == (404, [])


@pytest.mark.parametrize("body", [{"label": 2}, {"label": "yes"}, {}, {"label": 1, "note": "a\0"}])
def test_a_bad_label_is_refused(fleet, body):
    (job,) = jobs_of(fleet, "refusing", ["fine"])
    assert fleet.http.post(f"/v1/jobs/{job}/labels", json=body).status_code == 422


def test_labels_are_filtered_and_paged_as_jobs_are(fleet):
    team = fleet.tenant("pager")
    jobs = jobs_of(team, "paged", ["a", "", "b", "c"])
    for job in jobs[:3]:
        team.client.label(job, 1)

    def page(**params):
        found = team.http.get("/v1/labels", params=params).json()
        return [each["job_id"] for each in found["items"]], found["next"]

    first, cursor = page(limit=2)
    assert (first, page(limit=2, cursor=cursor)) == ([jobs[2], jobs[1]], ([jobs[0]], None))
    assert (page(outcome="fail"), page(tag="n:2"), page(tag="n:3")) == (
        ([jobs[1]], None),
        ([jobs[2]], None),
        ([], None),
    )
