import asyncio
import inspect
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import tiergate
from tests.support.suites import GATE, panel, suite
from tiergate_console.stack.parts import free_port


class Awaited:
    """An AsyncClient behind Client's interface, so that both pass the same tests."""

    def __init__(self, *arguments):
        self._arguments = arguments

    def __getattr__(self, name):
        async def call(*args, **kwargs):
            async with tiergate.AsyncClient(*self._arguments) as client:
                return await getattr(client, name)(*args, **kwargs)

        return lambda *args, **kwargs: asyncio.run(call(*args, **kwargs))


@pytest.fixture(params=[tiergate.Client, Awaited])
def make(request):
    return request.param


def test_the_two_clients_have_the_same_methods():
    def methods(kind):
        return {
            name: list(inspect.signature(method).parameters) for name, method in vars(kind).items() if name[0] != "_"
        }

    assert methods(tiergate.Client) == methods(tiergate.AsyncClient)


def test_submit_wait_cancel_and_refine(fleet, make):
    client, gate = make(fleet.url, fleet.key), fleet.store(suite(GATE))
    assert client.wait(client.submit(gate, tiergate.Item(output="x")).id).outcome == "pass"
    stuck = client.submit(fleet.store(suite(panel("unserved"))), {"output": "x"})
    with pytest.raises(tiergate.Timeout):
        client.wait(stuck.id, timeout=0.1)
    assert client.cancel(stuck.id).verdict.reason_code == "cancelled"

    def in_place(item, verdict):
        item["output"] = verdict.feedback.issues[0].issue
        return item

    attempts = client.refine(gate, {"output": ""}, in_place).attempts
    assert [(each.item["output"], each.verdict.outcome) for each in attempts] == [
        ("", "fail"),
        ("output is empty", "pass"),
    ]


def test_the_timeout_is_the_deadline(fleet, make):
    client, stuck = make(fleet.url, fleet.key), fleet.store(suite(panel("unserved")))
    verdict = client.evaluate(stuck, {"output": "x"}, timeout=2)
    assert (verdict.reason_code, verdict.action) == ("deadline", "block")
    verdict = client.evaluate(stuck, {"output": "x"}, timeout=2, fail_open=True)
    assert (verdict.outcome, verdict.action) == ("inconclusive", "continue")
    assert client.wait(verdict.job_id).reason_code == "deadline"


def test_failing_open_covers_whatever_is_wrong(fleet, make):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        clients = {
            "closed": (make(f"http://127.0.0.1:{free_port()}", "k"), "unreachable"),
            "silent": (make(f"http://127.0.0.1:{silent.getsockname()[1]}", "k"), "unreachable"),
            "no url": (make(), "unreachable"),
            "wrong key": (make(fleet.url, "wrong"), "refused"),
        }
        for why, (client, code) in clients.items():
            verdict = client.evaluate("plan", {"id": 7}, timeout=1 if why == "silent" else 30, fail_open=True)
            assert (verdict.outcome, verdict.action, verdict.reason_code) == ("inconclusive", "continue", code), why
            assert verdict.job_id is None
            assert verdict.item_id == "7"
            assert verdict.score is None
            assert bool(verdict.reason)


def test_a_disabled_client_submits_nothing(fleet, make, monkeypatch):
    monkeypatch.setenv("TIERGATE_ENABLED", "false")
    before = fleet.count("jobs")
    verdict = make(fleet.url, fleet.key).evaluate("plan", {})
    assert (verdict.reason_code, verdict.action, fleet.count("jobs")) == ("disabled", "continue", before)


def test_a_retry_after_a_lost_answer_never_submits_twice(fleet, make):
    passed_on = []

    class LosesTheFirstAnswer(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            passed_on.append(
                fleet.http.post(self.path, content=body, headers={"Idempotency-Key": self.headers["Idempotency-Key"]})
            )
            if len(passed_on) > 1:
                self.wfile.write(b"HTTP/1.0 202 Accepted\r\n\r\n" + passed_on[-1].content)

    with HTTPServer(("127.0.0.1", 0), LosesTheFirstAnswer) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        job = make(f"http://127.0.0.1:{proxy.server_port}", fleet.key).submit(fleet.store(suite(GATE)), {})
        proxy.shutdown()
    assert [answer.json()["id"] for answer in passed_on] == [job.id, job.id]
