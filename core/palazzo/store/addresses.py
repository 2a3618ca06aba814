"""Where a conversation is found at the service that it came from."""

import re

from palazzo.store.origins import room_origin

_CHAT_PAGES = {
    "ChatGPT": "https://chatgpt.com/c/",
    "Claude": "https://claude.ai/chat/",
    "DeepSeek": "https://chat.deepseek.com/a/chat/s/",
    "Gemini": "https://gemini.google.com/app/",
    "Grok": "https://grok.com/c/",
    "Qwen": "https://chat.qwen.ai/c/",
}


def address_of(source: str, conversation_id: str | None, origin: str) -> str | None:
    """The address of a chat. Projects and other rooms with ids have other origins, and get none."""
    if source not in _CHAT_PAGES or not re.fullmatch("[A-Za-z0-9_-]{1,100}", conversation_id or ""):
        return None
    return f"{_CHAT_PAGES[source]}{conversation_id}" if origin == room_origin(source, conversation_id or "") else None
