"""Submits jobs to a fleet while breaking its parts, and compares the verdicts with an undisturbed run's."""

import argparse
import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import tiergate
from benchmarks.workload import MODELS, finish, mixed_items, note, usual_suite
from tests.support import faults, hostile
from tests.support.fleet import Fleet, eventually
from tests.support.model_server import Answer, ScriptedModels, as_the_item_says
from tests.support.proxy import proxied
from tests.support.receivers import Receiver
from tests.support.suites import panel, suite
from tiergate_config.settings import Settings

LEASE = Settings.model_fields["lease"].default
WORKERS = ["control-0", "control-1", "judge-0", "judge-1"]
RESUME_WITHIN = 15
OUTCOMES = ["pass", "fail", "inconclusive"]
TRICKLE = "never answered"


def trickle():
    yield b"HTTP/1.1 200 OK\r\nX-Padding: "
    while True:
        time.sleep(0.5)
        yield b"x"


def slowly(call):
    time.sleep(0.02)
    return Answer(raw=trickle()) if TRICKLE in call.prompt else as_the_item_says(call)


class Chaos:
    def __init__(self, fleet, servers, reference, rng):
        self.fleet, self.servers, self.reference, self.rng = fleet, servers, reference, rng
        self.poisoned, self.hostile_jobs = [], []
        self.intruder = fleet.tenant("hostile")

    def kinds(self):
        pause = partial(self.rng.uniform, 0, 3)
        kills = {
            f"kill {name}": lambda name=name: faults.kill(self.fleet, name, pause())
            for name in (*WORKERS, "api", "redis")
        }
        return kills | {
            "kill postgres": lambda: faults.kill(self.fleet, "postgres", self.rng.choice([0, 3, LEASE + 2])),
            "freeze a worker": lambda: faults.freeze(
                self.fleet, self.rng.choice(WORKERS), partial(time.sleep, LEASE + 3)
            ),
            "duplicate messages": lambda: faults.duplicate_messages(self.fleet),
            "stop a model server": self.stop_server,
            "poison": self.poison,
            "stall postgres": self.fleet.proxies["postgres"].stall,
            "stall redis": self.fleet.proxies["redis"].stall,
            "stall a model server": self.stall_server,
            "fill redis": self.fill_redis,
            "fail over redis": lambda: faults.fail_over_redis(self.fleet),
            "a hostile tenant": self.intrude,
        }

    def stop_server(self):
        server = self.rng.choice(self.servers)
        server.stop()
        time.sleep(3)
        server.start()

    def stall_server(self):
        """Calls that trickle for ever take every slot. Some are cancelled, and the others run out of time."""
        client = self.intruder.client
        patient, hasty = (self.intruder.store(suite(panel("alpha", timeout=seconds))) for seconds in (300, 2))
        hung = [client.submit(patient, {"output": TRICKLE}).id for _ in range(4)]
        self.hostile_jobs += hung + [client.submit(hasty, {"output": TRICKLE}).id for _ in range(4)]
        time.sleep(3)
        for job in hung:
            client.cancel(job)

    def fill_redis(self):
        with faults.full_redis(self.fleet):
            time.sleep(LEASE + 2)

    def intrude(self):
        """Its endless checks go on through the next faults, until their deadline."""
        for document in (hostile.DEEP_EVIDENCE, hostile.ENDLESS_CONDITION, hostile.ENDLESS_READING, hostile.LONG_NAMES):
            self.hostile_jobs.append(self.intruder.client.submit(self.intruder.store(document), hostile.ITEM).id)
        endless = self.intruder.store(hostile.ENDLESS_CHECK)
        self.hostile_jobs += [
            self.intruder.client.submit(endless, hostile.ITEM, deadline=3 * LEASE).id for _ in range(10)
        ]

    def poison(self):
        """It goes on killing control workers while later faults strike."""
        self.poisoned.append(self.fleet.client.submit(self.reference, {"poison": True, "output": "x"}).id)

    def open_steps(self):
        sql = "SELECT job_id, key, attempts, claim FROM steps WHERE waiting = 0 AND NOT job_id = ANY(%(poisoned)s)"
        return set(map(tuple, self.fleet.db.run(sql, {"poisoned": self.poisoned + self.hostile_jobs})))

    def seconds_to_resume(self):
        """Until every step that is open now, queued ones included, has been claimed anew or finished."""
        returned, steps = time.monotonic(), self.open_steps()

        def resumed():
            faults.revive_dead_workers(self.fleet)
            time.sleep(0.2)
            claimed = {step[:3] for step in steps}
            return not any(step[:3] in claimed for step in self.open_steps())

        eventually(resumed, patience=300)
        return round(time.monotonic() - returned, 1)


def outcomes(fleet):
    sql = "SELECT item_id, outcome, score, escalated FROM jobs JOIN verdicts ON job_id = id WHERE item_id IS NOT NULL"
    return [tuple(row) for row in fleet.db.run(sql)]


def disturb(chaos, items, count):
    """Before each fault a share of the items goes in as a run, and during it a few more as single jobs."""
    fleet, kinds, log = chaos.fleet, chaos.kinds(), []
    schedule = (list(kinds) * count)[:count]
    chaos.rng.shuffle(schedule)
    with ThreadPoolExecutor(4) as callers:
        for number, kind in enumerate(schedule):
            share = items[number::count]
            fleet.submit_run(chaos.reference, share[4:])
            time.sleep(chaos.rng.uniform(0.1, 1.0))
            singles = [callers.submit(submit_patiently, chaos, item) for item in share[:4]]
            faults.revive_dead_workers(fleet)
            in_flight = fleet.count("steps")
            kinds[kind]()
            log.append({"fault": kind, "open_steps": in_flight, "resumed_s": chaos.seconds_to_resume()})
            for single in singles:
                single.result()
            note(f"{number + 1}/{count} {log[-1]}")
    return log


def submit_patiently(chaos, item):
    """A caller that outwaits an outage longer than the client's own retries, under one idempotency key."""

    def accepted():
        with suppress(tiergate.Unreachable):
            return chaos.fleet.client.submit(chaos.reference, item, idempotency_key=item["id"])

    return eventually(accepted)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=5000)
    parser.add_argument("--faults", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    items, started = mixed_items(options.jobs, options.seed), time.monotonic()
    servers = [ScriptedModels(*MODELS, "large") for _ in range(2)]
    with tempfile.TemporaryDirectory() as folder, Fleet(Path(folder) / "fleet", front=proxied) as fleet:
        (Path(folder) / "poison.py").write_text(faults.POISON)
        for number, server in enumerate(servers):
            fleet.worker("control", name=f"control-{number}")
            fleet.judge(server, "--concurrency=2", name=f"judge-{number}")
        document = usual_suite(escalation={"judge": {"name": "senior", "model": "large"}})
        document["tiers"][1] = document["tiers"][1] | {"checks": [{"use": "harmless"}]}
        reference = fleet.store(document | {"plugins": [f"{folder}/poison"]})

        note("the undisturbed run")
        fleet.summary(fleet.submit_run(reference, items), wait=300)
        expected, calm_calls = outcomes(fleet), sum(len(server.calls) for server in servers)
        fleet.db.run("TRUNCATE runs, jobs, cached_replies CASCADE")
        for server in servers:
            server.reset()
            server.script = slowly

        # It refuses one message in ten.
        luck = random.Random(options.seed)
        hook = Receiver(fleet, [*OUTCOMES, "run_done"], lambda _: 500 if luck.random() < 0.1 else 204)
        chaos = Chaos(fleet, servers, reference, random.Random(options.seed))
        log = disturb(chaos, items, options.faults)
        with suppress(AssertionError):
            eventually(lambda: not faults.revive_dead_workers(fleet) and fleet.count("steps") == 0, patience=300)
        with suppress(AssertionError):
            eventually(lambda: not fleet.count("deliveries WHERE state <> 'delivered'"), patience=300)
        told = Counter(each["data"].get("job_id") or each["data"]["id"] for each in hook.received)
        owed, runs = fleet.db.values("SELECT job_id FROM verdicts"), fleet.db.values("SELECT id FROM runs")
        found = outcomes(fleet)
        verdicts = Counter(item_id for item_id, *_ in found)
        failures = {
            "lost": sum(item["id"] not in verdicts for item in items),
            "stuck": fleet.count("jobs WHERE id NOT IN (SELECT job_id FROM verdicts)"),
            "undelivered_verdicts": sum(name not in told for name in owed),
            "unannounced_runs": sum(name not in told for name in runs),
            "duplicate_verdicts": len(found) - len(verdicts),
            "different_outcomes": len(set(found) - set(expected)),
            "poisoned_not_inconclusive": len(chaos.poisoned)
            - fleet.count("verdicts WHERE outcome = 'inconclusive' AND job_id = ANY(%(ids)s)", ids=chaos.poisoned),
        }
    slowest = max(entry["resumed_s"] for entry in log)
    calls = {"undisturbed": calm_calls, "disturbed": sum(len(server.calls) for server in servers)}
    result = {"jobs": len(items), "faults": len(log), "seed": options.seed, **failures, "slowest_resume_s": slowest}
    result["webhooks"] = {"owed": len(owed) + len(runs), "received": told.total(), "tried": len(hook.tried)}
    result |= {"model_calls": calls, "seconds": round(time.monotonic() - started), "log": log}
    finish(result, ok=not any(failures.values()) and slowest <= RESUME_WITHIN)


if __name__ == "__main__":
    main()
