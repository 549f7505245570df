"""A receiver of webhooks, which checks each signature as a user's would."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks.webhooks import Webhook


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        message = Webhook(self.server.secret).verify(body, dict(self.headers)) | {"id": self.headers["webhook-id"]}
        self.server.tried.append(message)
        if (status := self.server.script(message)) == 204:
            self.server.received.append(message)
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()


class Receiver(ThreadingHTTPServer):
    """`script(message)` gives the status."""

    def __init__(self, fleet, on, script=lambda message: 204, **keys):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.fleet, self.script, self.tried, self.received = fleet, script, [], []
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        added = fleet.http.post("/v1/hooks", json={"url": self.url, "on": on, **keys}).raise_for_status().json()
        self.id, self.secret = added["id"], added["secret"]
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, *_):
        pass

    def listed(self):
        return next(hook for hook in self.fleet.http.get("/v1/hooks").json()["items"] if hook["id"] == self.id)

    def __exit__(self, *_):
        self.fleet.http.delete(f"/v1/hooks/{self.id}")
        self.shutdown()
        self.server_close()
