"""What the pages, the fleet and `doctor` say while a part is down."""

import os
import signal
import time
from contextlib import contextmanager

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from tests.support.commands import cli
from tests.support.fleet import Fleet, clean_environment, eventually
from tests.support.pages import enter, rows, signed_in, words
from tests.support.suites import GATE, panel, suite
from tiergate_console.stack import parts

PAGES = ["/", "/runs", "/jobs", "/slices", "/judges", "/review", "/labels"]


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    with Fleet(tmp_path_factory.mktemp("pauses"), TIERGATE_LEASE=3) as fleet:
        fleet.worker("control")
        yield fleet


@pytest.fixture(autouse=True)
def all_is_well(fleet):
    eventually(
        lambda: (
            fleet.http.get("/v1/fleet").json().get("paused") == [] and "is paused" not in fleet.http.get("/runs").text
        )
    )


@contextmanager
def stopped(fleet, name):
    parts.stop([part := fleet.parts[name]], 20)
    try:
        yield
    finally:
        part.start()
        part.wait_ready()


def test_without_redis_all_say_that_work_is_paused_and_flower_misses_nothing_after(fleet):
    port = parts.free_port()
    fleet.start(
        "flower", "flower", f"--port={port}", ready=lambda: parts.listening(port), TIERGATE_FLOWER_PASSWORD="p"
    ).wait_ready()
    flower = httpx.Client(base_url=f"http://127.0.0.1:{port}", auth=("tiergate", "p"))
    eventually(lambda: fleet.evaluate(suite(GATE)) and flower.get("/api/tasks").json())
    with stopped(fleet, "redis"):
        since = time.monotonic()
        eventually(lambda: "Work is paused: Redis takes no messages" in fleet.http.get("/runs").text)
        assert all("Work is paused: Redis" in fleet.http.get(path).text for path in PAGES)
        assert "live" not in [row[2] for row in rows(fleet.http.get("/").text, 'id="fleet"')]
        assert fleet.http.get("/v1/fleet").json()["paused"][0].startswith("Work is paused: Redis")
        assert str(fleet.ports["redis"]) not in httpx.get(f"{fleet.url}/health").text
        done = cli("doctor", env=clean_environment(TIERGATE_URL=fleet.url, TIERGATE_API_KEY=fleet.key))
        assert done.returncode == 1
        assert "Work is paused: Redis" in done.stdout
        # Long enough for Flower's own listener to have gone to sleep for many seconds.
        time.sleep(max(since + 16 - time.monotonic(), 0))
    job = fleet.evaluate(suite(GATE)).job_id
    eventually(lambda: job in flower.get("/api/tasks").text)
    fleet.dismiss(fleet.parts["flower"])


def test_an_open_page_warns_when_the_only_control_worker_stops(fleet, new_page):
    page = enter(new_page(), fleet, fleet.new_key("watcher"), "/jobs")
    with stopped(fleet, "control"):
        expect(page.locator("#paused")).to_contain_text("Work is paused: no control worker is live")
        expect(page.locator("#paused code")).to_have_text("tiergate worker --role control")
    expect(page.locator("#paused")).not_to_contain_text("paused")


def test_a_job_that_waits_for_an_unserved_model_says_so_and_other_names_do_not_hear_of_it(fleet):
    owner, other = fleet.tenant("owner"), fleet.tenant("other")
    job = owner.client.submit(owner.store(suite(panel("nowhere"))), {"output": "x"})
    said = "paused It is waiting for nowhere, which no worker serves."
    eventually(lambda: said in words(owner.http.get(f"/jobs/{job.id}").text))
    eventually(lambda: "Work is paused for nowhere" in fleet.http.get("/").text)
    assert "nowhere" not in other.http.get("/").text
    owner.client.cancel(job)


@pytest.mark.parametrize(("name", "why"), [("postgres", "The database is unavailable"), ("api", "does not answer")])
def test_an_open_page_says_that_it_is_stale_until_the_service_is_back(fleet, new_page, name, why):
    page = enter(new_page(), fleet, fleet.key, "/runs")
    with stopped(fleet, name):
        expect(page.locator("#stale")).to_contain_text(why)
        expect(page.locator("#stale")).to_contain_text(page.locator(".as-of time").inner_text())
    expect(page.locator("#stale")).to_be_hidden()


def test_without_postgres_a_page_keeps_its_navigation_hides_the_address_and_still_signs_out(fleet):
    browser = signed_in(fleet, fleet.key)
    with stopped(fleet, "postgres"):
        for answer in (browser.get("/"), browser.get("/"), httpx.post(f"{fleet.url}/sign-in", data={"key": "k"})):
            assert answer.status_code == 503
            assert 'href="/runs"' in answer.text
            assert "127.0.0.1" not in answer.text
        assert "may not have been saved" in browser.post("/jobs/any/label", data={"label": 1}).text
        assert (browser.post("/sign-out").url.path, dict(browser.cookies)) == ("/sign-in", {})


def test_a_frozen_postgres_gives_an_error_page_and_no_hang(fleet):
    server = psutil.Process(fleet.parts["postgres"].process.pid)
    server.suspend()
    processes = [server, *server.children()]
    try:
        for each in processes:
            os.kill(each.pid, signal.SIGSTOP)
        assert fleet.http.get("/").status_code == 503
    finally:
        for each in reversed(processes):
            os.kill(each.pid, signal.SIGCONT)
