"""The doctor's report in plain words."""

from PySide6.QtCore import QCoreApplication, QLocale

from palazzo.api.recovery import Check, Part, Report, Salvaged


def part_name(part: Part) -> str:
    return {
        "folder": QCoreApplication.translate("Health", "Room to save more"),
        "database": QCoreApplication.translate("Health", "Your saved words"),
        "references": QCoreApplication.translate("Health", "Wings, rooms and their links"),
        "keywords": QCoreApplication.translate("Health", "Search by keyword"),
        "vectors": QCoreApplication.translate("Health", "Search by meaning"),
        "vector_store": QCoreApplication.translate("Health", "Fast search in a large palace"),
        "closets": QCoreApplication.translate("Health", "Room labels for assistants"),
        "erasure": QCoreApplication.translate("Health", "Erasing"),
    }[part]


def state_name(check: Check) -> str:
    return {
        "sound": QCoreApplication.translate("Health", "Fine"),
        "faulty": QCoreApplication.translate("Health", "Needs attention"),
        "repaired": QCoreApplication.translate("Health", "Repaired"),
        "skipped": QCoreApplication.translate("Health", "Not checked"),
    }[check.state]


def verdict(report: Report) -> str:
    states = {check.name: check.state for check in report.checks}
    if report.salvaged:
        return "\n".join(_salvage_lines(report.salvaged, has_backup=report.backup is not None))
    if report.beyond_repair:
        return QCoreApplication.translate(
            "Health", "No message could be read from the damaged file, so it was left as it is."
        )
    if states["database"] == "faulty":
        return QCoreApplication.translate(
            "Health",
            "Your palace’s file is damaged, and nothing more is saved until it is repaired. "
            "Repair saves all that can still be read, and keeps the damaged file.",
        )
    if not report.healthy:
        return QCoreApplication.translate("Health", "Something needs attention. Your words are safe.")
    if "repaired" in states.values():
        return QCoreApplication.translate("Health", "Your palace is repaired. None of your words was lost.")
    return QCoreApplication.translate("Health", "Your palace is healthy.")


def _salvage_lines(salvaged: Salvaged, *, has_backup: bool) -> list[str]:
    torn, number = set(salvaged.torn), QLocale().toString
    lines = [QCoreApplication.translate("Health", "Messages saved: {0}.").format(number(salvaged.drawers))]
    if salvaged.drawers_lost:
        lost = QCoreApplication.translate("Health", "Messages that could not be read: at least {0}.")
        lines[0] += " " + lost.format(number(salvaged.drawers_lost))
    elif not torn:
        lines[0] += " " + QCoreApplication.translate("Health", "Nothing was lost.")
    if "drawers" in torn:
        lines.append(QCoreApplication.translate("Health", "Import your exports again to bring back what is missing."))
    if torn & {"wings", "rooms"}:
        lines.append(
            QCoreApplication.translate(
                "Health", "Look over your wings: whatever lost its place is now in a private one."
            )
        )
    if torn - {"drawers", "wings", "rooms"}:
        lines.append(
            QCoreApplication.translate(
                "Health",
                "Some settings, facts or history may be missing. Check what your assistants are allowed to do.",
            )
        )
    if torn and has_backup:
        lines.append(QCoreApplication.translate("Health", "You can also restore a backup, under Settings, Backups."))
    return [*lines, QCoreApplication.translate("Health", "The damaged file is kept among your backups.")]
