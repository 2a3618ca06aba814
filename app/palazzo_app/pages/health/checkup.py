from PySide6.QtWidgets import QFrame

from palazzo.api.launching import is_marked_damaged
from palazzo.api.recovery import Check, Report, run_doctor_process
from palazzo_app.controllers.context import Context
from palazzo_app.pages.health import report_text
from palazzo_app.pages.health.task_section import WorkingSection
from palazzo_app.widgets.basic import STRETCH, Button, Glyph, Label, clear, column, frame, row
from palazzo_app.widgets.messages import translated

_SIGNS = {
    "sound": ("done", "accent"),
    "repaired": ("done", "accent"),
    "faulty": ("warning", "danger"),
}


class CheckupSection(WorkingSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.report: Report | None = None
        self._lines = column(spacing=8)
        self._results = frame(self._lines)
        self.check_button = Button(self.tr("Check my palace"), self._check)
        self.repair_button = Button(self.tr("Repair"), self._repair, "primary")
        self.backups_button = Button(self.tr("Go to Backups"), lambda: context.page_requested.emit("backups"))
        for widget in (self._results, self.repair_button, self.backups_button):
            widget.hide()
        self.lay_out(
            self.tr("Check-up"),
            self.tr("Makes sure that everything you saved can be read and found. Checking changes none of it."),
            self._results,
            self.note,
            self.progress,
            row(self.repair_button, self.check_button, self.backups_button, STRETCH),
        )

    def load(self) -> None:
        """A message about damage sends the user here, and Repair should then be waiting for them."""

        def check_if(is_damaged: bool) -> None:
            if is_damaged and self.check_button.isEnabled() and (self.report is None or self.report.healthy):
                self._check()

        self.context.jobs.run(lambda: is_marked_damaged(self.context.palace.folder), check_if, owner=self)

    def _check(self) -> None:
        self._send(self.tr("Checking… A large palace takes a few minutes."))

    def _repair(self) -> None:
        self._send(self.tr("Repairing… A large palace takes a few minutes."), "--repair")

    def _send(self, words: str, *flags: str) -> None:
        self.work(words, lambda: run_doctor_process(self.context.palace.folder, *flags), self._show)

    def _show(self, report: Report) -> None:
        self.report = report
        clear(self._lines)
        for check in report.checks:
            self._lines.addWidget(_line(check))
        self._results.show()
        self.say(report_text.verdict(report))
        self.check_button.setText(self.tr("Check again"))
        self.repair_button.setVisible(report.can_be_repaired)
        self.backups_button.setVisible(report.beyond_repair or report.backup is not None)
        if self.isVisible():
            (self.repair_button if report.can_be_repaired else self.check_button).setFocus()
        self.context.index.refresh()


def _line(check: Check) -> QFrame:
    icon, colour = _SIGNS.get(check.state, ("", ""))
    sign = Glyph(icon, 18, colour) if icon else 26
    state = Label(report_text.state_name(check), "danger" if check.state == "faulty" else "muted")
    lines = column(row(sign, Label(report_text.part_name(check.name)), STRETCH, state), spacing=2)
    if check.detail:
        lines.addLayout(row(Label(translated(check.detail), "small", wrap=True), margins=(26, 0, 0, 0)))
    return frame(lines)
