"""A judge worker's part of a vote, in this process, against a scripted server."""

import time

from tests.support.fleet import PATIENCE
from tests.support.model_server import ScriptedModels
from tests.support.steps import claim_of
from tests.support.suites import RUBRICS, panel, suite
from tiergate_config.servers import Server
from tiergate_config.settings import Settings
from tiergate_config.suites.load import resolve_suite
from tiergate_inference.llm.kinds import client_for
from tiergate_worker.inference.meter import Meter
from tiergate_worker.inference.served_models import ServedModels
from tiergate_worker.judges.kinds import voter_for
from tiergate_worker.judges.voter import Question


class JudgeHost(ScriptedModels):
    def __init__(self, protocol="ollama", model="alpha", path="/v1", **server):
        super().__init__(model)
        url = self.url + path * (protocol == "openai")
        self.model, self.server = model, Server(name="default", kind=protocol, url=url, **server)
        self.restart_worker()

    def restart_worker(self):
        self.served = ServedModels(client_for(self.server, Settings()), 1)
        self.served.refresh()

    def record(self, claim=None, seconds=PATIENCE, rubrics=None, doubted=None, mask=None, **keys):
        """`keys` are the judge's. It scores all of `rubrics`."""
        rubrics = rubrics or {"sound": RUBRICS["sound"]}
        asked = resolve_suite(
            suite(panel({"name": "j", "model": self.model, **keys}, dimensions=rubrics), rubrics=rubrics, mask=mask)
        )
        (tier,) = asked.tiers
        voter = voter_for(tier.judges[0])(
            Question(asked, tier, tier.judges[0], False, doubted, Meter(None, claim or claim_of()), self.served)
        )
        record = voter.vote(time.monotonic() + seconds)
        voter.charge(record)
        return record

    def vote(self, *arguments, **keys):
        return self.record(*arguments, **keys).vote

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
