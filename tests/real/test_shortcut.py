"""The shortcut on a real X server, pressed while another program has the keyboard."""

import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs Xvfb")

SCRIPT = """
import sys
from PySide6.QtTest import QTest
from Xlib import X, XK, display
from Xlib.ext import xtest
from palazzo import Palace
from palazzo.api.launching import Launch
from palazzo_app.shell.launch import application, build_window
from palazzo_app.shell.tray.lifecycle import TrayLifecycle
from palazzo_app.widgets.theme import Theme

other = display.Display()
root = other.screen().root
code = lambda name: other.keysym_to_keycode(XK.string_to_keysym(name))
window = root.create_window(0, 0, 99, 99, 0, X.CopyFromParent)
window.map()
root.grab_key(code("t"), X.ControlMask | X.Mod1Mask, False, X.GrabModeAsync, X.GrabModeAsync)
other.sync()

def until(condition):
    for _ in range(1000):
        if condition():
            return
        QTest.qWait(20)
    raise TimeoutError

def press(*names):
    window.set_input_focus(X.RevertToParent, X.CurrentTime)
    for kind, order in ((X.KeyPress, names), (X.KeyRelease, names[::-1])):
        for name in order:
            xtest.fake_input(other, kind, code(name))
    other.sync()

theme, palace = Theme(application()), Palace.open(sys.argv[1])
first = build_window(palace, theme)
(section,) = (each for each in first.page("settings").sections if hasattr(each, "suggest"))
section.suggest.click()
assert "already uses" in first.context.shortcut.change("Ctrl+Alt+T")
assert first.context.shortcut.keys == "Ctrl+Shift+Space"
first.context.close()

app = TrayLifecycle(build_window(palace, theme))
app.begin(Launch("window"))
until(lambda: app.window.context.shortcut.keys)
press("Num_Lock")
press("Control_L", "Shift_L", "space")
until(app.quick.isVisible)
app.window.context.close()
"""


def test_the_chosen_shortcut_opens_quick_search_after_a_restart(tmp_path):
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": "", "HF_HUB_OFFLINE": "1"}
    command = ["xvfb-run", "--auto-servernum", sys.executable, "-c", SCRIPT, tmp_path / "palace"]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300, check=False)
    assert ran.returncode == 0, ran.stdout + ran.stderr
