"""An HTTP client that follows the system's proxy and trusts the system's certificates."""

import os
import ssl
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
import truststore

from palazzo.llm.addresses import is_loopback

CONNECT_SECONDS = 20


def http_client(address: str, headers: dict[str, str], timeout: float) -> httpx.Client:
    certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if address.startswith("https:") and (extra := os.environ.get("SSL_CERT_FILE")):
        certificates.load_verify_locations(extra)
    limits = httpx.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS))
    return httpx.Client(headers=headers, timeout=limits, verify=certificates, proxy=_proxy(address), trust_env=False)


def _proxy(address: str) -> str | None:
    """The proxy for an address. This computer has none: a proxy would carry the request away from it."""
    parts, proxies = urlsplit(address), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or is_loopback(address) or proxy_bypass(parts.netloc):
        return None
    # GNOME writes `socks://`, which httpx does not know.
    return proxy.replace("socks://", "socks5://") if "://" in proxy else f"http://{proxy}"
