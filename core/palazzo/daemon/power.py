"""Whether this computer runs on its battery."""

import time
from contextlib import suppress

import psutil

CHECK_SECONDS = 10


class Power:
    def __init__(self) -> None:
        self._checked_at, self._is_on_battery = float("-inf"), False

    def is_on_battery(self) -> bool:
        if time.monotonic() - self._checked_at > CHECK_SECONDS:
            self._checked_at, battery = time.monotonic(), None
            with suppress(OSError):  # A container or a sandbox may hide the system's list of batteries.
                battery = psutil.sensors_battery()
            self._is_on_battery = battery is not None and battery.power_plugged is False
        return self._is_on_battery
