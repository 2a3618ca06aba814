"""The conclusion of the doctor's report, in plain words."""

from PySide6.QtCore import QCoreApplication, QLocale

from palazzo.api.recovery import Report, Salvaged

translate = QCoreApplication.translate


def verdict(report: Report) -> str:
    states = {check.name: check.state for check in report.checks}
    if report.salvaged:
        return "\n".join(_salvage_lines(report.salvaged, has_backup=report.backup is not None))
    if report.beyond_repair:
        return translate("Health", "No message could be read from the damaged file, so it was left as it is.")
    if states["database"] == "faulty":
        return translate(
            "Health",
            "Your palace’s file is damaged, and nothing more is saved until it is repaired. "
            "Repair saves all that can still be read, and keeps the damaged file.",
        )
    if not report.healthy:
        return translate("Health", "Something needs attention. Your words are safe.")
    if "repaired" in states.values():
        return translate("Health", "Your palace is repaired. None of your words was lost.")
    return translate("Health", "Your palace is healthy.")


def _salvage_lines(salvaged: Salvaged, *, has_backup: bool) -> list[str]:
    torn, number = set(salvaged.torn), QLocale().toString
    lines = [translate("Health", "Messages saved: {0}.").format(number(salvaged.drawers))]
    if salvaged.drawers_lost:
        lost = translate("Health", "Messages that could not be read: at least {0}.")
        lines[0] += " " + lost.format(number(salvaged.drawers_lost))
    elif not torn:
        lines[0] += " " + translate("Health", "Nothing was lost.")
    if "drawers" in torn:
        lines.append(translate("Health", "Import your exports again to bring back what is missing."))
    if torn & {"wings", "rooms"}:
        lines.append(translate("Health", "Look over your wings: whatever lost its place is now in a private one."))
    if torn - {"drawers", "wings", "rooms"}:
        missing = translate(
            "Health", "Some settings, facts or history may be missing. Check what your assistants are allowed to do."
        )
        lines.append(missing)
    if torn and has_backup:
        lines.append(translate("Health", "You can also restore a backup, under Settings, Backups."))
    return [*lines, translate("Health", "The damaged file is kept among your backups.")]
