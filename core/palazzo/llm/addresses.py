"""Where a language model is reached, and whether that is this computer."""

import ipaddress
import os
from dataclasses import dataclass
from urllib.parse import urlsplit

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.llm.choice import LlmChoice

MAX_ADDRESS_CHARACTERS = 500
OLLAMA_PORT = 11434


@dataclass(frozen=True, slots=True)
class Destination:
    """Somewhere beyond this computer. `relay` is where Ollama passes a cloud model's requests on to."""

    provider: str
    address: str
    recipient: str  # In plain words.
    relay: str = ""

    @property
    def identity(self) -> str:
        return " ".join(filter(None, (self.provider, self.address, self.relay)))

    @property
    def is_encrypted(self) -> bool:
        return self.address.startswith("https:") or is_loopback(self.address)


def usual_address(choice: LlmChoice) -> str:
    return (choice.provider == "ollama" and os.environ.get("OLLAMA_HOST")) or choice.kind.address


def address_of(choice: LlmChoice) -> str:
    """The address in one spelling, so that consent and keys belong to exactly one place."""
    typed = (choice.address or usual_address(choice)).strip()
    refusal = InvalidRequest(Message("llm.bad_address"))
    if len(typed) > MAX_ADDRESS_CHARACTERS or not all("!" <= letter <= "~" and letter != "\\" for letter in typed):
        raise refusal
    try:
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        host, port = parts.hostname, parts.port
    except ValueError:
        raise refusal from None
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InvalidRequest(Message("llm.key_in_address"))
    if parts.scheme not in ("http", "https") or not host:
        raise refusal
    if choice.provider == "ollama" and port is None and "://" not in typed:
        port = OLLAMA_PORT
    # OLLAMA_HOST often names the address that the server listens on.
    host = "127.0.0.1" if host == "0.0.0.0" else f"[{host}]" if ":" in host else host
    path = parts.path.rstrip("/") or urlsplit(choice.kind.address).path
    if choice.provider == "openai-compatible":
        path = path or "/v1"
    return f"{parts.scheme}://{host}{'' if port is None else f':{port}'}{path}"


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def destination_of(choice: LlmChoice, relay: str = "") -> Destination | None:
    """Who receives the choice's requests, or None if nothing leaves this computer."""
    address = address_of(choice)
    place, title = urlsplit(address).netloc, choice.kind.title
    if relay and is_loopback(address):
        recipient: str = Message("llm.ollama_cloud", relay=relay)
    elif relay:
        recipient = Message("llm.ollama_cloud_through", relay=relay, place=place)
    elif choice.kind.is_cloud:
        recipient = title if address == choice.kind.address else Message("llm.provider_at", title=title, place=place)
    elif is_loopback(address):
        return None
    else:
        recipient = Message("llm.server_at", place=place)
    return Destination(choice.provider, address, recipient, relay)
