"""Starting the system's Chromium, for the browser tests and the benchmark."""

import os
import shutil

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright):
    return launch_another(playwright.chromium)


def launch_another(chromium, *flags):
    return chromium.launch(executable_path=find_chromium(), args=[*_FLAGS, *flags])
