"""Showing an assistant the pictures of a conversation."""

import base64
from typing import Annotated

from msgspec import Meta

from palazzo.base import pictures
from palazzo.base.errors import NotFound
from palazzo.base.messages import Message
from palazzo.mcp import budget, formatting
from palazzo.mcp.session import Session
from palazzo.mcp.tool import PICTURE, Result, tool

# Models see no more than the first, and Claude Desktop refuses a result over a megabyte.
LONGEST_SIDES = (1568, 1024, 512)
MOST_BYTES = 700_000


@tool("reads", quotes=True)
def get_picture(
    session: Session,
    drawer_id: str,
    number: Annotated[int, Meta(ge=1)] | None = None,
) -> Result:
    """See a drawer's attached picture."""
    drawer, room = session.palace.drawers.resolve(drawer_id)[0]
    attached = session.palace.attachments.of_drawers([drawer.drawer_id]).get(drawer.drawer_id, [])
    chosen = attached if number is None else attached[number - 1 : number]
    if not (file := next((each for each in chosen if each.width), None)):
        raise NotFound(Message("files.no_picture"))
    content = session.palace.attachments.picture_bytes(file.sha256 or "")
    for side in LONGEST_SIDES:
        data, media_type = pictures.encoded(content, side)
        if len(data) <= MOST_BYTES:
            break
    about = {"name": budget.clipped(file.name), "width": file.width, "height": file.height}
    return formatting.heading(drawer, room) | about | {PICTURE: [base64.b64encode(data).decode(), media_type]}
