"""What goes into the bundle although no import names it, and what stays out although one does."""

import re

LOADED_BY_NAME = ("palazzo", "palazzo_app", "chromadb", "detect_secrets", "Xlib", "ziafont", "ziamath")
# Every other bundled package brings its data files. These hold much that is never read, and their hooks take the rest.
DATA_LEFT_TO_HOOKS = frozenset(
    ("PySide6", "shiboken6", "networkx", "numpy", "onnx", "onnxruntime", "scipy", "setuptools", "sklearn", "sympy")
) | {"torch", "torchgen", "transformers", "win32com", "win32comext"}
NOT_DATA = [f"**/*.{ending}" for ending in ("c", "cc", "cpp", "h", "ipynb", "md", "proto", "pxd", "pxi", "pyi", "pyx")]
# `tokenizers` and ChromaDB name them for downloads, which Palazzo makes by itself.
ONLY_WITH_TORCH = ("fsspec", "hf_xet", "huggingface_hub", "setuptools", "typer")

NEVER_IMPORTED = (
    # Chroma as a server or a cluster.
    "kubernetes",
    "chromadb.cli",
    "chromadb.server",
    "chromadb.test",
    "uvloop",
    "watchfiles",
    "aiohttp",
    # It fetches code from the model hub.
    "kernels",
    # The twin of its compiled backend, for other Pythons.
    "zstandard._cffi",
    # Qt beyond widgets.
    "PySide6.QtOpenGL",
    "PySide6.QtQml",
    "PySide6.QtQuick",
    "PySide6.QtSql",
    "PySide6.QtTest",
    # Tools for training and for developers.
    "IPython",
    "PyInstaller",
    "pip",
    "pytest",
    "readline",
    "tkinter",
    "onnxruntime.quantization",
    "onnxruntime.tools",
    "onnxruntime.transformers",
)

# Python's own needs. The desktop's libraries must be the system's, to match its fonts, drivers and input methods.
CARRIED_LINUX_LIBRARIES = [
    f"lib{name}.so*"
    for name in ("bz2", "crypto", "expat", "ffi", "lzma", "python3*", "sqlite3", "ssl", "uuid", "xcb-cursor")
]

# They come with debugging information. Stripping everything would break the libraries that auditwheel has patched.
STRIPPED_ON_LINUX = ("libpython3*", "python3*/lib-dynload/*.so", "sqlcipher3/*.so", "zstandard/*.so", "yaml/*.so")

_UNUSED_FILES = re.compile(
    r"""
    ^torch/(bin/(?!torch_shm_manager)|include/|share/|test/|lib/lib\w*test\w*\.|.*\.(lib|pyi)$)
    | ^onnxruntime/capi/libonnxruntime\.so
    | ^libcuda | ^kernels-
    | /direct_url\.json$
    | (^|/)(lib)?Qt6?(Egl\w*|OpenGL|Pdf|Qml\w*|Quick\w*|VirtualKeyboard\w*)\.
    | (^|/)opengl32sw\.dll$
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics-[\w-]+)/
    | /plugins/\w+/(lib)?q(eglfs|gtk3|linuxfb|minimal\w*|pdf|tvirtualkeyboardplugin|vkkhrdisplay|vnc)\.
    | ^PySide6/(Qt/)?translations/(?!qtbase_zh_CN)
    """,
    re.VERBOSE,
)

# They load Qt and setuptools at every start, and hooks start the console program after every turn of a chat.
WINDOW_ONLY_START_UP = ("pyi_rth_pyside6", "pyi_rth_setuptools")


def is_wanted(module: str) -> bool:
    return not any(module == name or module.startswith(f"{name}.") for name in NEVER_IMPORTED)


def is_used(path_in_bundle: str) -> bool:
    return not _UNUSED_FILES.search(path_in_bundle.replace("\\", "/"))
