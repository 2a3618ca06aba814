"""Invented pictures, and exports that hold them."""

import hashlib
import io
import random

from PIL import Image

from tests.exports import chatgpt_node, chatgpt_tree, exported, write, zipped

FILE_ID = "file_00000000a1b2c3d4e5f60718"


def picture(seed=1, size=(64, 48), form="PNG", **options):
    """Noise, so that no two share a run of bytes."""
    output = io.BytesIO()
    Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3)).save(output, form, **options)
    return output.getvalue()


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def pointer(file_id):
    return {"content_type": "image_asset_pointer", "asset_pointer": f"sediment://{file_id}"}


def chat_with_uploads(key, uploads, text="Look at this"):
    """`uploads` are names by their ids. A picture also has a pointer, as in ChatGPT's export."""
    pointers = [pointer(own) for own, name in uploads.items() if name.endswith((".png", ".jpg"))]
    metadata = {"attachments": [{"id": own, "name": name} for own, name in uploads.items()]}
    content = {"content_type": "multimodal_text", "parts": [*pointers, text]}
    nodes = [
        chatgpt_node(f"{key}-0", "root", "user", content, 1_750_000_000, metadata=metadata),
        chatgpt_node(f"{key}-1", f"{key}-0", "assistant", "I see it."),
    ]
    return chatgpt_tree(key, nodes, f"{key}-1", f"Chat {key}")


def export_with(folder, files, key="a"):
    """A ChatGPT zip of one chat, with these uploads by name."""
    ids = {f"{FILE_ID}{key}{number}": name for number, name in enumerate(files)}
    assets = {f"{own}.dat": files[name] for own, name in ids.items()}
    return write(folder / f"export-{key}.zip", zipped({"conversations.json": [chat_with_uploads(key, ids)], **assets}))


def attachments(palace):
    return [file for room in exported(palace) for drawer in room["drawers"] for file in drawer["attachments"]]


def kept(palace):
    """Each attachment's name with its bytes, or with None."""
    return [(f["name"], f["sha256"] and palace.attachments.picture_bytes(f["sha256"])) for f in attachments(palace)]
