"""A TCP proxy on loopback, standing where a load balancer or a provider's endpoint would."""

import select
import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, target):
        self.target = target
        """The port that new connections go to."""
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._stalls, self._silent = 0, []
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self):
        """The open connections fall silent, with both of their ends left open. New ones work."""
        self._stalls += 1

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._relay, args=[self._listener.accept()[0]], daemon=True).start()

    def _relay(self, client):
        stalls, ends = self._stalls, [client]
        with suppress(OSError):
            ends.append(socket.create_connection(("127.0.0.1", self.target)))
            poll = select.poll()
            for end in ends:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                poll.register(end, select.POLLIN)
            while True:
                source, sink = ends if poll.poll()[0][0] == client.fileno() else ends[::-1]
                if stalls != self._stalls:
                    self._silent += ends
                    return
                if not (data := source.recv(1 << 16)):
                    break
                sink.sendall(data)
        for end in ends:
            end.close()

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        for end in [self._listener, *self._silent]:
            end.close()


def proxied(fleet):
    """For `Fleet(front=…)`: its parts reach PostgreSQL and Redis through `fleet.proxies`."""
    fleet.proxies = {}
    for name, setting in {"postgres": "TIERGATE_DATABASE_URL", "redis": "TIERGATE_REDIS_URL"}.items():
        proxy = fleet.proxies[name] = Proxy(fleet.ports[name])
        fleet.on_exit.callback(proxy.close)
        fleet.settings[setting] = fleet.settings[setting].replace(f":{proxy.target}/", f":{proxy.port}/")
