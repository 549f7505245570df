"""Observes a quarter of a service's traffic, is told of its failures, finds the version at fault, and tests the fix."""

import json
import os
import queue
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from standardwebhooks.webhooks import Webhook

HERE = Path(__file__).parent
TIERGATE = Path(sys.executable).with_name("tiergate")
SUITE = "delivery-answers"


class Receiver(BaseHTTPRequestHandler):
    secret = ""
    messages: queue.Queue = queue.Queue()

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.messages.put(Webhook(self.secret).verify(body, dict(self.headers)))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


def tiergate(*arguments: str) -> str:
    print("\n$ tiergate", *arguments, flush=True)
    return subprocess.run([TIERGATE, *arguments], cwd=HERE, stdout=subprocess.PIPE, text=True, check=True).stdout


def start_a_service(stopping: ExitStack) -> None:
    os.environ["TIERGATE_HOME"] = str(HERE / "generated/home")
    up = stopping.enter_context(subprocess.Popen([TIERGATE, "up"], stdout=subprocess.PIPE, text=True))
    stopping.callback(up.terminate)
    os.environ.update(up.stdout.readline().removeprefix("export ").strip().split("=", 1) for _ in range(2))


def wait_for_verdicts(chosen: list[str]) -> None:
    while True:
        (row,) = json.loads(subprocess.check_output([TIERGATE, "summary", *chosen, "--format", "json"]))["items"]
        if row["passed"] + row["failed"] + row["inconclusive"] == row["total"]:
            return


def main() -> None:
    shutil.rmtree(HERE / "generated", ignore_errors=True)
    (HERE / "generated").mkdir()
    with ExitStack() as stopping:
        if not os.environ.get("TIERGATE_URL"):
            start_a_service(stopping)
        server = ThreadingHTTPServer(("127.0.0.1", 0), Receiver)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        tiergate("suites", "add", "suite.yaml")
        added = tiergate("hooks", "add", f"http://127.0.0.1:{server.server_port}/", "--on", "fail", "--suite", SUITE)
        _, hook, _, Receiver.secret = added.split()
        stopping.callback(tiergate, "hooks", "remove", hook)
        chosen = ["--suite", SUITE, "--since", datetime.now(UTC).isoformat()]

        print("\n$ python service.py", flush=True)
        subprocess.run([sys.executable, HERE / "service.py"], check=True)
        verdict = Receiver.messages.get(timeout=60)["data"]
        print(f"\nA webhook arrived. Job {verdict['job_id']} with the tags {verdict['tags']}: {verdict['reason']}")
        wait_for_verdicts(chosen)

        print(tiergate("summary", *chosen, "--by", "model"))
        (HERE / "generated/failures.jsonl").write_text(tiergate("jobs", "export", *chosen, "--outcome", "fail"))
        # The answer must name the delivery day, which the service also needs in order to write it.
    again = tiergate("run", SUITE, "generated/failures.jsonl", "--app", "service:fixed", "--show", "delivery_day")
    print(*again.splitlines()[-3:], sep="\n")


if __name__ == "__main__":
    main()
