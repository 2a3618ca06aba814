"""`palace.trash`: what is in the trash or the archive, erasing it for good, and freeing space."""

from palazzo.api.part import Part, reads
from palazzo.editing import trash
from palazzo.editing.trash import RemovedItem, RemovedState
from palazzo.knowledge.repeats import finding
from palazzo.maintenance.erase import erasing, with_repeats
from palazzo.maintenance.erase.database_rewrite import Compressed, compress
from palazzo.maintenance.erase.erasing import Erased
from palazzo.maintenance.erase.scrubbing import scrub as scrub_palace

__all__ = ["Compressed", "Erased", "RemovedItem", "RemovedState", "Trash", "scrub_palace"]


class Trash(Part):
    contents = reads(trash.contents)
    repeats = reads(finding.of_erased)
    erasure_status = reads(erasing.outstanding)

    # An erasure stops the service, and starts it again itself.
    erase = reads(with_repeats.erase)
    finish_erasure = reads(erasing.finish)
    compress = reads(compress)
