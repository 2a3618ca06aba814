"""Opening the screen that comes before connecting an assistant."""

from palazzo_app.components.connect_dialog import ConnectDialog


def open_connect_dialog(qtbot, button):
    button.click()
    [dialog] = [each for each in button.window().findChildren(ConnectDialog) if each.isVisible()]
    qtbot.waitUntil(dialog.go_button.isEnabled)
    return dialog
