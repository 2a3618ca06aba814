import click

from palazzo.api.recovery import run_doctor, summary_lines
from palazzo.base.logs import start_log
from palazzo.base.settings import palace_folder
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("doctor")
@click.option("--repair", is_flag=True, help="Rebuild what is faulty, and salvage a damaged database.")
@click.option("--start-empty", is_flag=True, help="Repair, and set aside a database from which nothing can be read.")
@with_invocation
def doctor(invocation: Invocation, repair: bool, start_empty: bool) -> None:
    """Check the palace against its indexes."""
    invocation.packs_errors = True
    folder = palace_folder(invocation.folder)
    start_log(folder, "doctor")
    report = run_doctor(folder, repair=repair, start_empty=start_empty)
    if report.healthy and any(check.state == "repaired" for check in report.checks):
        invocation.palace().index.wake()
    invocation.report(report.as_json(), summary_lines(report))
    if not report.healthy or (report.has_lost and not start_empty):
        click.get_current_context().exit(1)
