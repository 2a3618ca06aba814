"""A SOCKS5 proxy on loopback. Whatever host it is asked for, it connects to that port on loopback."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


@contextmanager
def socks_proxy(monkeypatch, scheme="socks5"):
    """Makes it the only proxy, and gives the hosts that it is asked for."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Handler) as server:
        server.hosts, server.daemon_threads = [], True
        for name in ("http_proxy", "https_proxy", "no_proxy", "all_proxy"):
            monkeypatch.delenv(name, raising=False)
            monkeypatch.delenv(name.upper(), raising=False)
        monkeypatch.setenv("all_proxy", f"{scheme}://127.0.0.1:{server.server_address[1]}")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server.hosts
        finally:
            server.shutdown()


class _Handler(BaseRequestHandler):
    def handle(self):
        caller = self.request
        caller.recv(257)
        caller.sendall(b"\5\0")
        asked = caller.recv(262)
        self.server.hosts.append(asked[5:-2].decode("latin-1"))
        with suppress(OSError), socket.create_connection(("127.0.0.1", int.from_bytes(asked[-2:]))) as target:
            caller.sendall(b"\5\0\0\1" + bytes(6))
            while data := (ready := select.select([caller, target], [], [])[0][0]).recv(2**16):
                (target if ready is caller else caller).sendall(data)
