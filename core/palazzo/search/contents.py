"""What `has:` asks of a conversation, as SQL conditions on a row `r` of rooms."""

from palazzo.store.attachments import IS_PICTURE, WITH_FILES

# Attachments that an earlier version imported are known only by their drawers' words.
_PICTURE_ENDINGS = ("png", "jpg", "jpeg", "gif", "webp", "heic", "heif", "bmp", "tif", "tiff", "svg", "avif")
_NAME = "lower(ifnull(label, substr(text, 1, 300)))"
_PICTURE = " OR ".join(
    [
        f"{_NAME} IN ('image', 'photo') OR {_NAME} GLOB '*image omitted*'",
        *(f"{_NAME} || ' ' GLOB '*.{ending}[ >]*'" for ending in _PICTURE_ENDINGS),
    ]
)
_LINK = "text LIKE '%https://%' OR text LIKE '%http://%' OR text LIKE '%www.%'"
# Messengers' previews of links, contacts and places are attachments too, and no files.
_FILE = f"NOT ({_PICTURE}) AND iif(label IS NULL, NOT ({_LINK}), label NOT IN ('Link', 'Contact', 'Location'))"
_ATTACHED = f"(SELECT max({{}}) FROM {WITH_FILES} WHERE drawer_id = d.id)"
_IN_DRAWER = {
    "picture": f"ifnull({_ATTACHED.format(IS_PICTURE)}, kind = 'attachment' AND ({_PICTURE}))",
    "file": f"ifnull({_ATTACHED.format(f'NOT {IS_PICTURE}')}, kind = 'attachment' AND {_FILE})",
    "link": f"(kind IN ('speech', 'attachment') AND ({_LINK}) OR d.id IN (SELECT drawer_id FROM sources))",
    "code": "kind IN ('speech', 'attachment') AND instr(text, '```')",
}


def room_has(thing: str) -> str:
    return f"EXISTS (SELECT 1 FROM remembered_drawers d WHERE room_id = r.id AND {_IN_DRAWER[thing]})"
