"""Addresses, missing extras, servers that misbehave, and the running service."""

import json
import ssl
import sys
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.indexing.backends import settings
from palazzo.indexing.backends.server_connection import check_connection
from palazzo.indexing.backends.settings import VectorStoreSettings, VectorStoreState
from tests.exports import chatgpt_chat, import_chats
from tests.indexing.backends.parts import LocalQdrant, Place, Rig


@pytest.fixture
def certificate(tmp_path):
    """A file with a self-signed certificate for the loopback address, and its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=test"), timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    host = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    signed, pem = builder.add_extension(host, critical=False).sign(key, hashes.SHA256()), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "server.pem").write_bytes(signed.public_bytes(pem) + private)
    return tmp_path / "server.pem"


@pytest.fixture
def web(request):
    """A server that notes every request and gives one answer to all. It uses TLS in a test with a `certificate`."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            server.requests.append((self.path, dict(self.headers), body))
            self.send_response(server.status)
            self.send_header("Content-Length", str(len(server.body)))
            self.end_headers()
            self.wfile.write(server.body)

        do_GET = do_POST = do_PUT = do_DELETE = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.address = [], f"http://127.0.0.1:{server.server_port}"
        if "certificate" in request.fixturenames:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(request.getfixturevalue("certificate"))
            server.socket = context.wrap_socket(server.socket, server_side=True)
            server.address = server.address.replace("http", "https")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("kind", "address"),
    [
        ("qdrant", ""),
        ("qdrant", "localhost"),
        ("qdrant", "http://me:hunter2@localhost"),
        ("chroma_server", "http://localhost/?key=hunter2"),
        ("chroma_server", "http://" + "a" * 600),
        ("pgvector", "postgresql://me:hunter2@localhost/db"),
        ("pgvector", "postgresql://localhost/db?password=hunter2"),
        ("pgvector", "postgresql://localhost,other/db"),
        ("pgvector", "http://localhost"),
    ],
)
def test_an_address_holds_one_host_and_no_secret(palace, kind, address):
    with pytest.raises(InvalidRequest, match="Write it like") as refusal:
        settings.checked_address(kind, address)
    assert "hunter2" not in str(refusal.value)
    with pytest.raises(InvalidRequest):
        palace.settings.update(VectorStoreSettings, backend=kind, address=address or " ")


def test_a_missing_extra_is_named_and_search_goes_on(palace, monkeypatch):
    rig, place = Rig(palace), LocalQdrant(monkeypatch)
    rig.add("Open", 5)
    rig.use(place)
    monkeypatch.setattr(settings, "find_spec", lambda _: None)
    with pytest.raises(PalaceError, match="without its “pgvector” extra"):
        settings.choose(palace.store, "pgvector")
    rig.restart()
    assert "without its “qdrant” extra" in rig.state.problem and rig.finds(3)


@pytest.mark.filterwarnings("ignore:Api key is used with an insecure")
@pytest.mark.parametrize("kind", ["chroma_server", "qdrant"])
@pytest.mark.parametrize(("status", "said"), [(401, "password or key"), (500, "error 500"), (200, "The server")])
def test_a_wrong_answer_is_explained_without_the_key(palace, web, kind, status, said):
    web.status, web.body = status, b"<p>hunter2</p>"
    with pytest.raises(PalaceError, match=said) as failure:
        check_connection(palace.store, kind, web.address, "hunter2")
    assert "hunter2" not in str(failure.value) and "hunter2" in str(web.requests[0][1])


@pytest.mark.skipif(sys.platform != "linux", reason="Only OpenSSL's store can be changed for one process.")
@pytest.mark.parametrize("kind", ["chroma_server", "qdrant"])
def test_a_server_is_trusted_only_if_the_system_trusts_it(palace, certificate, web, kind, monkeypatch):
    web.status, web.body = 500, b""
    with pytest.raises(PalaceError, match="cannot be reached"):
        check_connection(palace.store, kind, web.address, "hunter2")
    assert web.requests == []
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with pytest.raises(PalaceError, match="error 500"):
        check_connection(palace.store, kind, web.address, "hunter2")


def test_a_server_is_sent_numbers_and_no_text(palace, web):
    web.status, web.body = 200, b'{"id": "1", "ids": []}'
    rig, place = Rig(palace), Place("chroma_server")
    place.address = web.address
    rig.add("Open", 2)
    rig.use(place)
    made, sent = (json.loads(body) for _, _, body in web.requests[-2:])
    assert made["name"] == rig.state.copies[0].name
    assert sent.keys() == {"ids", "embeddings"} and sent["ids"] == ["1", "2"]
    assert not any(word in str(web.requests) for word in ("Words", "Open", str(palace.store.folder)))
    rig.chosen.close()


def test_a_silent_server_delays_one_search_only(palace, monkeypatch):
    rig, place, released, asked = Rig(palace), LocalQdrant(monkeypatch), threading.Event(), []
    monkeypatch.setattr("palazzo.indexing.semantic_index.EXACT_PASSAGES", 0)
    monkeypatch.setattr("palazzo.indexing.backends.server_mirror.SEARCH_SECONDS", 0.2)
    rig.add("Open", 20)
    rig.use(place)
    place.query_points = lambda *_, **__: asked.append(1) or released.wait()
    assert rig.finds(3) and rig.finds(4)
    rig.sync()
    released.set()
    assert asked == [1] and "in time" in rig.state.problem


def test_the_running_service_follows_the_choice_and_embeds_nothing(palace, model):
    import_chats(palace, chatgpt_chat("pet", "Our puppy keeps chewing the sofa"))
    palace.wait_until_indexed()
    service, vectors = palace.service.running(), palace.store.rows("SELECT * FROM vectors")
    for kind in ("sqlite_exact", "chroma"):
        settings.choose(palace.store, kind)
        palace.wait_until_indexed()
        assert bool(list(palace.store.folder.glob("index/*"))) == (kind == "chroma")
        assert palace.search("young dog").results[0].conversation_id == "pet"
    assert (palace.service.running(), palace.store.rows("SELECT * FROM vectors")) == (service, vectors)


def test_a_saved_problem_keeps_its_code_and_one_saved_as_plain_text_still_loads(palace, web):
    web.status, web.body = 500, b""
    rig, place = Rig(palace), Place("chroma_server")
    place.address = web.address
    rig.use(place)
    rig.chosen.close()
    cause = rig.state.problem.params["first"]
    assert (cause.code, cause.params) == ("vector_store.http_error", {"status": 500})
    saved = json.loads(palace.store.value("SELECT json FROM settings WHERE section = 'vector_store_state'"))
    assert saved["problem"] == rig.state.problem

    palace.settings.update(VectorStoreState, problem="Something else.")
    assert rig.state.problem == "Something else."
    with palace.store.writing() as db:
        db.execute("REPLACE INTO settings VALUES ('vector_store_state', ?)", ['{"held": 3, "problem": "Down."}'])
    assert (rig.state.held, rig.state.problem) == (3, "Down.")
