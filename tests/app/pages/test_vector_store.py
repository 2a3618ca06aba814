import pytest

from palazzo.indexing.backends import settings
from palazzo.indexing.backends.settings import VectorStoreSettings
from palazzo_app.pages.advanced.vector_store import VectorConsent, VectorStoreSection
from palazzo_app.shell.sidebar.index_panel import VectorServerBadge
from tests.indexing.backends.parts import LocalQdrant, Place, Rig


@pytest.fixture
def server(monkeypatch):
    return LocalQdrant(monkeypatch)


@pytest.fixture
def rig(palace):
    made = Rig(palace)
    made.add("Open", 3)
    yield made
    made.chosen.close()


@pytest.fixture
def section(qtbot, launch, rig):
    window = launch()
    window.show_page("advanced")
    found = window.findChild(VectorStoreSection)
    qtbot.waitUntil(found.use.isHidden)
    return found


def pick(qtbot, section, kind, address=""):
    section.kinds.setCurrentIndex(section.kinds.findData(kind))
    qtbot.keyClicks(section.address, address)


def consent(qtbot, section):
    section.use.click()
    qtbot.waitUntil(lambda: any(dialog.isVisible() for dialog in section.findChildren(VectorConsent)))
    return next(dialog for dialog in section.findChildren(VectorConsent) if dialog.isVisible())


def test_a_server_needs_consent_and_shows_a_sign_while_in_use(qtbot, section, palace, rig, server):
    sign = section.window().findChild(VectorServerBadge)
    pick(qtbot, section, "qdrant", server.address + "/")
    consent(qtbot, section).refuse.click()
    assert palace.settings.read(VectorStoreSettings).backend == "chroma" and not sign.isVisible()

    dialog = consent(qtbot, section)
    assert dialog.address.text().endswith(server.address)
    dialog.agree.click()
    qtbot.waitUntil(sign.isVisible)
    rig.sync()
    qtbot.waitUntil(lambda: section.status.text().endswith("there: 3."))

    pick(qtbot, section, "sqlite_exact")
    section.use.click()
    qtbot.waitUntil(sign.isHidden)
    assert palace.settings.read(VectorStoreSettings).backend == "sqlite_exact"


def test_the_test_button_explains_and_changes_nothing(qtbot, section, palace, server):
    pick(qtbot, section, "qdrant", "nonsense")
    section.test.click()
    qtbot.waitUntil(lambda: "Write it like" in section.error.text())
    section.address.setText(server.address)
    section.test.click()
    qtbot.waitUntil(lambda: "It works" in section.outcome.text())
    assert palace.settings.read(VectorStoreSettings) == VectorStoreSettings()
    assert server.get_collections().collections == []


def test_a_copy_that_cannot_be_removed_is_named(qtbot, section, palace, rig, server):
    rig.use(server)
    server.stop()
    rig.use(Place("sqlite_exact"))
    (copy,) = settings.old_copies(palace.store)
    qtbot.waitUntil(section.give_up.isVisible)
    section.give_up.click()
    qtbot.waitUntil(lambda: copy.name in section.outcome.text())
    assert rig.state.copies == ()
