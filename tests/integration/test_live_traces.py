"""The OTLP receiver, the verdicts that go back out, and the alert on a slice."""

import gzip
import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

from tests.support.commands import cli
from tests.support.fleet import PATIENCE, eventually
from tests.support.pages import signed_in, words
from tests.support.receivers import Receiver
from tests.support.suites import GATE, panel, suite
from tests.support.traces import chat, export, in_protobuf, rag, retrieval, span
from tiergate_store.auth.keys import caller_with
from tiergate_traces.otlp import plain_attributes
from tiergate_traces.spans import is_sampled

PROTOBUF = {"content-type": "application/x-protobuf"}


@pytest.fixture
def team(fleet, request):
    team = fleet.tenant(request.node.name[5:40])
    team.http.headers["x-tiergate-suite"] = team.store(suite(GATE, name="traced", slices=["customer"]))
    return team


def post(team, *spans, url="", **headers):
    return team.http.post(f"{url}/v1/traces", json=export(*spans), headers=headers).raise_for_status()


def jobs_of(team, count):
    def listed():
        found = team.http.get("/v1/jobs?item=true&limit=1000").json()["items"]
        return len(found) >= count and found

    return eventually(listed)


def counted(team, result):
    return eventually(lambda: f'result="{result}"' in team.http.get("/metrics").text)


def test_spans_that_come_twice_and_through_two_replicas_make_one_job_and_later_ones_no_other(fleet, team):
    (root, found, call), other = rag(customer="acme"), fleet.api("second")
    post(team, call)
    post(team, call, found, url=other)
    team.http.post(
        "/v1/traces", content=gzip.compress(in_protobuf(root)), headers=PROTOBUF | {"content-encoding": "gzip"}
    )
    fleet.dismiss(fleet.parts["second"])
    (job,) = jobs_of(team, 1)
    assert (job["correlation_id"], job["item"]["context"]) == (root["traceId"], ["We open at nine."])
    assert job["tags"] == {"service": "shop", "model": "writer", "customer": "acme"}
    assert (
        f'href="https://traces.example.org/{root["traceId"]}"'
        in signed_in(fleet, team.key).get(f"/jobs/{job['id']}").text
    )
    assert fleet.count("spans WHERE trace = %(id)s AND body IS NOT NULL", id=job["id"]) == 0
    fleet.db.run("DELETE FROM traces WHERE id = %(id)s", {"id": job["id"]})  # As after an hour.
    post(team, root, found, call)
    counted(team, "late")
    assert len(jobs_of(team, 1)) == 1


def test_masks_tell_values_apart_across_spans_and_an_ignored_models_call_is_not_the_answer(team):
    root, _, call = rag("Write to boss@gmail.com or help@gmail.com.")
    title = span(root["traceId"], 4, chat("A title") | {"gen_ai.request.model": "mini-2"})
    headers = {"x-tiergate-suite": team.store(suite(GATE, mask="stored")), "x-tiergate-ignore-model": "mini"}
    post(team, root, call, title, span(root["traceId"], 2, retrieval("Write to help@gmail.com.")), **headers)
    item = jobs_of(team, 1)[0]["item"]
    assert item["output"] == "Write to [masked email 1] or [masked email 2]."
    assert item["context"] == ["Write to [masked email 2]."]


def test_a_root_may_never_come_and_a_model_call_may_come_after_its_trace_was_given_up(fleet, team):
    rootless, slow = rag("No root."), rag("Slow.")
    post(team, *rootless[1:], *slow[:2])
    counted(team, "no_model_call")
    post(team, slow[2])
    assert sorted(job["item"]["output"] for job in jobs_of(team, 2)) == ["No root.", "Slow."]


def test_a_sample_is_judged_and_the_page_says_what_became_of_the_rest(fleet, team):
    traces = [rag() for _ in range(40)]
    post(team, *(each for spans in traces for each in spans), **{"x-tiergate-sample": "0.5"})
    post(team, span("ab" * 16, 1, {"gen_ai.operation.name": "chat"}))
    wanted = {spans[0]["traceId"] for spans in traces if is_sampled(bytes.fromhex(spans[0]["traceId"]), 0.5)}
    counted(team, "not_captured")
    assert {job["correlation_id"] for job in jobs_of(team, len(wanted))} == wanted
    page = words(signed_in(fleet, team.key).get("/traces").text)
    assert f"{40 - len(wanted)} not sampled" in page
    assert "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=span_only" in page
    assert "not sampled" not in signed_in(fleet, fleet.new_key("no traces")).get("/traces").text


def test_a_suite_that_masks_what_is_stored_holds_no_card_in_its_spans(fleet, team):
    spans = rag("Your card is 4539 1488 0343 6467.")[1:]
    post(team, *spans, **{"x-tiergate-suite": team.store(suite(GATE, mask="stored"))})
    assert fleet.count("spans WHERE body LIKE '%%Your card%%' AND body NOT LIKE '%%1488%%'") == 1


def test_bad_spans_are_rejected_alone_and_answers_come_in_the_requests_encoding(team):
    good, bad = rag(), [span("ab", 1), span("00" * 16, 1)]
    assert post(team, *good).json() == {}
    assert post(team, *good, *bad, span("no hex", 1)).json()["partialSuccess"]["rejectedSpans"] == "3"
    answer = team.http.post("/v1/traces", content=in_protobuf(*good, *bad), headers=PROTOBUF)
    assert answer.headers["content-type"] == PROTOBUF["content-type"]
    assert ExportTraceServiceResponse.FromString(answer.content).partial_success.rejected_spans == 2


@pytest.mark.parametrize(
    ("body", "headers", "status", "said"),
    [
        (b"\xff\xff", {}, 400, "protobuf"),
        (b"[1]", {"content-type": "application/json"}, 400, "a JSON object"),
        (b"", {"content-type": "text/plain"}, 415, "Content-Type"),
        (b"", {"content-encoding": "br"}, 415, "Content-Encoding"),
        (gzip.compress(b"abc")[:-6], {"content-encoding": "gzip"}, 400, "not whole gzip"),
        (gzip.compress(bytes(17 << 20)), {"content-encoding": "gzip"}, 413, "unpacked"),
        (b"", {"x-tiergate-suite": "grouned"}, 404, "did you mean"),
        (b"", {"x-tiergate-sample": "5"}, 400, "x-tiergate-sample"),
        (b"", {"authorization": "Bearer wrong"}, 401, "unknown or revoked"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_request_that_no_retry_would_mend_is_refused_with_a_status_message(fleet, body, headers, status, said):
    answer = fleet.http.post("/v1/traces", content=body, headers=PROTOBUF | {"x-tiergate-suite": "grounded"} | headers)
    assert (answer.status_code, said.encode() in answer.content) == (status, True)
    assert answer.content.startswith((b"\x12", b'{"message"'))


def test_a_full_queue_makes_the_exporter_retry(fleet, team):
    url = fleet.api("strict", TIERGATE_MAX_OPEN_JOBS="1")
    with pytest.raises(httpx.HTTPStatusError) as refused:
        post(team, *rag(), *rag(), url=url)
    fleet.dismiss(fleet.parts["strict"])
    assert (refused.value.response.status_code, refused.value.response.headers["retry-after"]) == (429, "5")


def test_a_verdict_on_a_trace_goes_back_as_evaluation_events(fleet, team):
    received = queue.Queue()

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            received.put((self.path, self.headers["x-token"], self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Collector) as collector:
        threading.Thread(target=collector.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{collector.server_port}"
        own = caller_with(fleet.db, team.key).team
        options = ["--otlp", "--header=X-Token: abc", f"--owner={own}"]
        hook = cli("hooks", "add", url, *options, env=fleet.env).stdout.split()[1]
        team.evaluate(suite(GATE), output="This is no trace.")
        post(team, *(spans := rag("alpha=0.2")), **{"x-tiergate-suite": team.store(suite(panel("alpha")))})
        path, token, body = received.get(timeout=PATIENCE)
        assert "abc" not in json.dumps([each | {"id": ""} for each in fleet.http.get("/v1/hooks").json()["items"]])
        fleet.http.delete(f"/v1/hooks/{hook}")
        collector.shutdown()
    records = ExportLogsServiceRequest.FromString(body).resource_logs[0].scope_logs[0].log_records
    assert (path, token) == ("/v1/logs", "abc")
    assert {(each.event_name, each.trace_id.hex(), each.span_id.hex()) for each in records} == {
        ("gen_ai.evaluation.result", spans[2]["traceId"], spans[2]["spanId"])
    }
    told = [plain_attributes(each.attributes) for each in records]
    assert [(each["gen_ai.evaluation.name"], each["gen_ai.evaluation.score.value"]) for each in told] == [
        ("test", 0.2),
        ("test.sound", 0.2),
    ]
    assert told[0]["gen_ai.evaluation.score.label"] == "fail"


def test_only_the_slice_that_fell_is_told_of_in_words_that_slack_shows_as_text(fleet):
    team, fallen = fleet.tenant("watched"), "<!channel> `acme`"
    jobs = [
        {
            "item": {"output": "" if n > 400 and n % 4 == 0 else "fine"},
            "tags": {"customer": "other" if n % 4 else fallen, "service": "the only one"},
        }
        for n in range(460)
    ]
    with Receiver(fleet, ["pass_rate_fell"], owner="watched") as hook:
        team.http.post("/v1/jobs/batch", json={"suite": team.store(suite(GATE)), "jobs": jobs}).raise_for_status()
        last = "(SELECT max(seq) FROM jobs WHERE owner = 'watched')"
        eventually(lambda: fleet.count(f"watches WHERE last_job = {last}") and not hook.listed()["waiting"])
    (alert,) = [each for each in hook.received if each["data"]["tag"]]
    assert (alert["data"]["value"], alert["data"]["before"]) == (fallen, 1)
    assert alert["text"].startswith(
        "The pass rate of `test` for `customer` `&lt;!channel&gt; 'acme'` has fallen from 100%"
    )


def test_a_receiver_that_is_gone_disables_its_hook_until_a_test_arrives(fleet):
    team = fleet.tenant("gone")
    with Receiver(fleet, ["pass"], lambda message: 204 if message["type"] == "test" else 410, owner="gone") as hook:
        team.evaluate(suite(GATE), output="one")
        eventually(lambda: hook.listed()["disabled"])
        team.evaluate(suite(GATE), output="two")
        assert (hook.listed()["given_up"], hook.listed()["waiting"]) == (1, 0)
        fleet.http.post(f"/v1/hooks/{hook.id}/test")
        assert hook.listed()["disabled"] is False
