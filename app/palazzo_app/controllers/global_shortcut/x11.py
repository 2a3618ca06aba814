"""The shortcut on X11: a grab of the keys on the root window, over a connection of its own."""

from collections.abc import Callable

from PySide6.QtCore import QSocketNotifier
from Xlib import XK, X, display, error
from Xlib.protocol.event import ClientMessage

from palazzo_app.controllers.global_shortcut.keys import Keys, Registration, Taken

# A grab is for one exact set of modifiers, and Caps Lock and Num Lock count among them.
_LOCKS = (0, X.LockMask, X.Mod2Mask, X.LockMask | X.Mod2Mask)
_AT_THE_USERS_REQUEST = 2


class X11(Registration):
    def __init__(self, keys: Keys, pressed: Callable[[], object]) -> None:
        self._pressed, self._time = pressed, X.CurrentTime
        try:
            self._display = display.Display()
        except error.DisplayError as refusal:
            raise Taken from refusal
        self._root, refusals = self._display.screen().root, error.CatchError()
        code = self._display.keysym_to_keycode(XK.string_to_keysym("space" if keys.key == "Space" else keys.key))
        mask = keys.mask(Ctrl=X.ControlMask, Alt=X.Mod1Mask, Shift=X.ShiftMask, Meta=X.Mod4Mask)
        for locks in _LOCKS if code else ():  # Code 0 would grab every key.
            self._root.grab_key(code, mask | locks, False, X.GrabModeAsync, X.GrabModeAsync, onerror=refusals)
        self._display.sync()
        if refusals.get_error() or not code:
            self._display.close()
            raise Taken
        self._notifier = QSocketNotifier(self._display.fileno(), QSocketNotifier.Type.Read)
        self._notifier.activated.connect(self._read)

    def release(self) -> None:
        self._notifier.setEnabled(False)
        self._root.ungrab_key(X.AnyKey, X.AnyModifier)
        self._display.sync()
        self._display.close()

    def focus(self, window: int) -> None:
        """Qt never saw the key, so a window manager would take its own request for stealing the focus."""
        kind = self._display.intern_atom("_NET_ACTIVE_WINDOW")
        request = ClientMessage(
            window=window, client_type=kind, data=(32, [_AT_THE_USERS_REQUEST, self._time, 0, 0, 0])
        )
        self._root.send_event(request, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._display.flush()

    def _read(self) -> None:
        while self._display.pending_events():
            if (event := self._display.next_event()).type == X.KeyPress:
                self._time = event.time
                self._pressed()
