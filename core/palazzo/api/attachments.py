"""`palace.attachments`: the pictures and files of messages, and the sources that they cite."""

from palazzo.api.part import Part, reads
from palazzo.exporting import saved_files
from palazzo.exporting.file_names import name_of_file, safe_name
from palazzo.store import attachments, files
from palazzo.store.attachments import Attachment, Picture, Source

__all__ = ["Attachment", "Attachments", "Picture", "Source", "name_of_file", "safe_name"]


class Attachments(Part):
    of_drawers = reads(attachments.of_drawers)
    sources_of = reads(attachments.sources_of)
    pictures = reads(attachments.pictures)
    picture_bytes = reads(files.picture_bytes)
    save = reads(saved_files.save)
    copy_to_open = reads(saved_files.copy_to_open)
    remove_opened_copies = reads(saved_files.remove_opened_copies)
