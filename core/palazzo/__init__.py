"""One private, verbatim memory for you and your AI assistants.

The names in `__all__` are the public interface. Every submodule is internal and may change in any release.
"""

import os

__version__ = "0.2.0"
__all__ = ["Palace", "PalaceError"]

# ONNX Runtime calls Microsoft and saves a device id unless this is set before it loads. Any dependency may load it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

# Assistants' hooks import this package on every turn, so it loads nothing until asked, not even `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from palazzo.api.palace import Palace
    from palazzo.base.errors import PalaceError
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'palazzo' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module("palazzo.api.palace" if name == "Palace" else "palazzo.base.errors"), name)
