import hashlib
import ipaddress
import ssl
import sys
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from palazzo.llm.records import LlmError, Prompt
from tests.llm.providers import Providers
from tests.llm.socks import socks_proxy

SHAPED = Prompt("Be brief.", "What grows in shade?", 512, {"type": "object"})


@pytest.mark.parametrize("scheme", ["socks5", "socks"])
def test_a_socks_proxy_carries_cloud_calls_and_never_local_ones(ask, server, monkeypatch, scheme):
    cloud = server.choice("anthropic")
    with socks_proxy(monkeypatch, scheme) as hosts:
        assert ask("complete", server.choice("ollama"), SHAPED) == server.says
        assert hosts == []
        far = replace(cloud, address=cloud.address.replace("127.0.0.1", "cloud.test"))
        assert ask("complete", far, SHAPED) == server.says
        assert hosts == ["cloud.test"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux keeps its certificates in a folder")
def test_the_system_s_certificates_are_trusted_and_no_others(gateway, tmp_path, monkeypatch):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=office")
    now, day, pem = datetime.now(UTC), timedelta(days=1), serialization.Encoding.PEM
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    host = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    public = builder.add_extension(host, critical=False).sign(key, hashes.SHA256()).public_bytes(pem)
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "server.pem").write_bytes(private + public)
    (certificate := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(tmp_path / "server.pem")
    with closing(Providers(certificate)) as server:
        with pytest.raises(LlmError, match="could not be reached"):
            gateway.models(server.choice("openai-compatible"))
        # OpenSSL finds a certificate by a hash of its subject.
        (tmp_path / f"{hashlib.sha1(name.public_bytes()[2:]).digest()[3::-1].hex()}.0").write_bytes(public)
        monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
        assert gateway.models(server.choice("openai-compatible"))
