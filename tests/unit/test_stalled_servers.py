"""Model servers that hang, trickle, flood or talk rubbish."""

import gzip
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.fleet import PATIENCE, eventually
from tests.support.judging import JudgeHost
from tests.support.model_server import Answer
from tests.support.steps import claim_of
from tiergate_config.servers import Server
from tiergate_config.settings import Settings
from tiergate_inference.llm.openai import OpenAIServer
from tiergate_models.errors import Error
from tiergate_models.interruptions import Abandoned, TryAgain
from tiergate_net.calls import CallTimedOut, ServerFault

OK = b"HTTP/1.1 200 OK\r\n"
STALLS = {
    "silence": (b"", b""),
    "headers": (OK + b"X-Pad: ", b"x"),
    "body": (OK + b"Content-Length: 999999\r\n\r\n", b" "),
    "interim responses": (b"", b"HTTP/1.1 102 Processing\r\n\r\n"),
}


@pytest.fixture
def host():
    with JudgeHost() as host:
        yield host


@pytest.fixture
def pool():
    pool = ThreadPoolExecutor()
    yield pool
    pool.shutdown(wait=False)


@pytest.fixture(params=STALLS)
def stalled(request, host):
    """Its next call goes on until the test is over."""
    over, (start, drip) = threading.Event(), STALLS[request.param]

    def trickle():
        yield start
        while not over.wait(0.02):
            yield drip

    host.vote(), host.reset()  # The trial is out of the way.
    host.play(Answer(raw=trickle()))
    yield host
    over.set()


def whole(body, headers=b""):
    return Answer(raw=[OK + headers + b"Connection: close\r\nContent-Length: %d\r\n\r\n" % len(body), body])


def says_yes(logprob=0, **more):
    body = {"message": {"content": "Yes"}, "logprobs": [{"token": "Yes", "logprob": logprob}], **more}
    return json.dumps(body).encode()


def test_a_stalled_call_ends_at_the_timeout(stalled, pool):
    with pytest.raises(CallTimedOut, match="gave no answer"):
        pool.submit(stalled.vote, seconds=1).result(PATIENCE)


def test_a_stalled_call_ends_when_its_job_does(stalled, pool):
    voting = pool.submit(stalled.vote, claim := claim_of(), seconds=10 * PATIENCE)
    eventually(lambda: stalled.calls)
    claim.lost = True
    with pytest.raises(Abandoned):
        voting.result(PATIENCE)
    assert stalled.vote().scores == {"sound": 0.95}


def test_a_call_whose_prompt_the_server_does_not_read_ends_when_its_job_does(host, pool):
    host.vote()
    host.stop()
    with socket.create_server(("127.0.0.1", host.port)) as deaf:
        deaf.settimeout(PATIENCE)
        voting = pool.submit(host.vote, claim := claim_of(item={"output": "x" * 15_000_000}), seconds=10 * PATIENCE)
        with deaf.accept()[0] as connection:
            assert connection.recv(4) == b"POST"
            claim.lost = True
            with pytest.raises(Abandoned):
                voting.result(PATIENCE)


def test_a_long_prompt_arrives_whole(host):
    host.vote(claim_of(item={"output": (text := "".join(map(str, range(500_000))))}))
    assert text in host.calls[0].prompt


def test_a_flood_is_not_read_to_its_end(host):
    host.script = lambda call: Answer(raw=[OK + b"\r\n", *[b" " * (1 << 20)] * 200, says_yes()])
    with pytest.raises(TryAgain, match="reply is over 32 MB"):
        host.vote()


def test_a_reply_that_was_compressed_unasked_is_not_unpacked(host):
    host.script = lambda call: whole(gzip.compress(says_yes()), b"Content-Encoding: gzip\r\n")
    with pytest.raises(TryAgain, match="compressed"):
        host.vote()
    assert host.calls[0].headers["Accept-Encoding"] == "identity"


RUBBISH = {
    "html": b"<html>hi</html>",
    "empty": b"{}",
    "deep": b"[" * 100_000,
    "text that is none": says_yes(message={"content": ["Yes"]}),
    "endless text": says_yes(message={"content": "Yes" + " " * 300_000}),
    "NaN": says_yes(float("nan")),
    "a probability over 1": says_yes(7),
    "huge count": says_yes(eval_count=3_000_000_000),
    "endless count": says_yes(eval_count=float("inf")),
    "negative count": says_yes(eval_count=-5),
}


@pytest.mark.parametrize("name", RUBBISH)
def test_rubbish_is_a_fault_of_the_server_and_never_a_vote(host, name):
    host.script = lambda call: whole(RUBBISH[name])
    with pytest.raises(TryAgain, match="reply is malformed") as caught:
        host.vote()
    assert caught.value.counts


def test_a_votes_tokens_fit_their_column_however_many_calls_it_took(host):
    host.script = lambda call: whole(says_yes(prompt_eval_count=10_000_000))
    rubrics = {"each": {"reads": ["context"], "each": "context", "criterion": "Is it good?"}}
    assert host.vote(claim_of(item={"context": ["c"] * 215}), rubrics=rubrics).tokens == 2**31 - 1


def test_an_https_server_is_reached_through_the_proxy_unless_it_is_exempt(host, pool, monkeypatch):
    """The scripted server speaks no TLS, so reaching it fails."""
    server = Server(name="default", kind="openai", url=f"https://127.0.0.1:{host.port}/v1")
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        proxy.settimeout(PATIENCE)
        for name in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(name, f"127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        listing = pool.submit(OpenAIServer(server, Settings()).models)
        with proxy.accept()[0] as connection:
            assert connection.recv(999).startswith(b"CONNECT 127.0.0.1:%d " % host.port)
            connection.sendall(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
            with pytest.raises(ServerFault, match="407 Who are you"):
                listing.result(PATIENCE)

        host.restart_worker()
        assert list(host.served.models) == ["alpha"]  # Plain HTTP is for a server close by.
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert pool.submit(OpenAIServer(server, Settings()).models).exception(PATIENCE)
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()


@pytest.mark.parametrize(("max_timeout", "rests"), [(None, True), (900, False)])
@pytest.mark.parametrize(
    ("answer", "keys"),
    [(Answer(delay=0.5), {"seconds": 0.05}), (Answer(status=500), {"options": {"temperature": "warm"}})],
    ids=["timeout", "options"],
)
def test_a_submit_keys_own_timeout_or_options_cannot_set_a_host_aside(max_timeout, rests, answer, keys):
    with JudgeHost() as host:
        host.vote()
        host.script, host.served.served_elsewhere = lambda call: answer, {"alpha"}
        for _ in range(3):
            with pytest.raises(Error):
                host.vote(claim_of(max_timeout=max_timeout), **keys)
        assert (not host.served.current()) == rests
