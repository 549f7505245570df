"""One replica takes traces of three spans as fast as one exporter can send them, in gzipped batches of 512 spans.

It then takes ten times as many, to show its memory; and last, traces whose spans come apart, while it is being killed.
"""

import argparse
import gzip
import random
import tempfile
import threading
import time
from pathlib import Path

import httpx
import psutil

from benchmarks.workload import finish, note
from tests.support import traces
from tests.support.fleet import Fleet, eventually
from tests.support.suites import GATE, suite
from tiergate_traces.otlp import from_json, spans_in
from tiergate_traces.spans import is_sampled

BATCH = 170
TEXT = "The shop opens at nine on weekdays, and a basic service takes one day. " * 10


def batches(count, chance):
    """Each with its traces' ids. Only the ids change from one to the next."""
    request = from_json(traces.export(*(span for _ in range(BATCH) for span in traces.rag(TEXT))))
    for _ in range(count // BATCH):
        ids = [chance.randbytes(16) for _ in range(BATCH)]
        for at, (span, _) in enumerate(spans_in(request)):
            span.trace_id = ids[at // 3]
        yield ids, gzip.compress(request.SerializeToString(), 1)


def send(fleet, reference, share, body):
    """As an exporter does, it tries again until the spans are acknowledged."""
    headers = {"content-type": "application/x-protobuf", "content-encoding": "gzip"}
    headers |= {"x-tiergate-suite": reference, "x-tiergate-sample": str(share)}
    while True:
        try:
            if (status := fleet.http.post("/v1/traces", content=body, headers=headers).status_code) == 200:
                return
            assert status in (429, 503), status
        except httpx.TransportError:
            time.sleep(0.05)


def judged(fleet):
    eventually(lambda: not fleet.count("traces WHERE state = 'open'") and not fleet.count("steps"), 600)
    return fleet.db.values("SELECT correlation_id FROM jobs JOIN verdicts ON job_id = id")


def stream(fleet, reference, share, count, chance, wanted):
    started = time.perf_counter()
    for ids, body in batches(count, chance):
        send(fleet, reference, share, body)
        wanted += [each.hex() for each in ids if is_sampled(each, share)]
    seconds = time.perf_counter() - started
    judged(fleet)
    memory = psutil.Process(fleet.parts["api"].process.pid).memory_info().rss >> 20
    return {"traces": count, "spans_a_second": round(3 * (count // BATCH * BATCH) / seconds), "memory_mib": memory}


def with_kills(fleet, reference, count, chance, wanted):
    """A trace's root comes after its other spans, and some requests are sent twice."""
    done, kills = threading.Event(), []

    def keep_killing():
        while not done.wait(chance.uniform(0.3, 1.5)):
            (api := fleet.parts["api"]).kill()
            api.start()
            api.wait_ready()
            kills.append(1)

    (killer := threading.Thread(target=keep_killing)).start()
    for _ in range(count // 20):
        own = [traces.rag(trace=chance.randbytes(16).hex()) for _ in range(20)]
        for part in ([span for spans in own for span in spans[1:]], [spans[0] for spans in own]):
            for _ in range(chance.choice([1, 1, 2])):
                send(fleet, reference, 0.5, gzip.compress(traces.in_protobuf(*part)))
        wanted += [name for spans in own if is_sampled(bytes.fromhex(name := spans[0]["traceId"]), 0.5)]
    done.set()
    killer.join()
    fleet.add(fleet.parts["api"]).wait_ready()  # A part ends with the thread that started it.
    return len(kills)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--traces", type=int, default=30_000)
    count, chance, wanted = parser.parse_args().traces, random.Random(0), []
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet", TIERGATE_TRACE_WAIT=2) as fleet:
        fleet.worker("control")
        reference = fleet.store(suite(GATE))
        result = {"at_1_percent": [stream(fleet, reference, 0.01, n, chance, wanted) for n in (count, 10 * count)]}
        result["at_100_percent"] = stream(fleet, reference, 1, count // 10, chance, wanted)
        note(result)
        before = len(wanted)
        kills, jobs = with_kills(fleet, reference, count // 10, chance, wanted), judged(fleet)
    result["with_kills"] = {"kills": kills, "sampled": len(wanted) - before}
    finish(
        result | {"lost": len(set(wanted) - set(jobs)), "extra": len(jobs) - len(set(jobs) & set(wanted))},
        ok=sorted(jobs) == sorted(wanted),
    )


if __name__ == "__main__":
    main()
