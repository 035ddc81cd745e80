"""How this copy of signloom was installed: by which tool, from where, and with which indexes."""

import json
import os
import sys
import tomllib
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import Any

_UV_RECEIPT = "uv-receipt.toml"


def command_to_add(extra: str) -> str:
    """The command that installs an optional extra into the environment that we run in."""
    origin = _origin()
    source = origin.get("url", "")
    if "vcs_info" in origin:
        revision = origin["vcs_info"].get("requested_revision")
        source = f"git+{source}@{revision}" if revision else f"git+{source}"
    is_uv_tool = Path(sys.prefix, _UV_RECEIPT).exists()
    # uv replaces a tool's environment, and would drop the extras that are not named again.
    extras = ",".join(sorted({extra, *(_uv_extras() if is_uv_tool else ())}))
    requirement = f'"signloom[{extras}] @ {source}"' if source else f'".[{extras}]"'
    if is_uv_tool:
        return f"uv tool install {requirement}"
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return f"pipx install --force {requirement}"
    editable = "--editable " if origin.get("dir_info", {}).get("editable") else ""
    return f'"{sys.executable}" -m pip install {editable}{requirement}'


def uv_indexes() -> tuple[str | None, list[str]]:
    """The package index that replaces PyPI in uv's configuration, and its further ones."""
    environment = os.environ
    defaults = [environment.get("UV_DEFAULT_INDEX"), environment.get("UV_INDEX_URL")]
    named = f"{environment.get('UV_INDEX', '')} {environment.get('UV_EXTRA_INDEX_URL', '')}"
    others = [index.split("=", 1)[-1] for index in named.split()]
    for options in _uv_options():
        defaults.append(options.get("index-url"))
        others += options.get("extra-index-url", [])
        for index in options.get("index", []):
            if not index.get("explicit"):
                (defaults if index.get("default") else others).append(index.get("url"))
    return next(filter(None, defaults), None), others


def _uv_options() -> list[dict[str, Any]]:
    """What `uv tool install` was given, then the user's and the system's configuration."""
    environment = os.environ
    user = environment.get("APPDATA") or environment.get("XDG_CONFIG_HOME") or "~/.config"
    system = environment.get("PROGRAMDATA", "/etc")
    files = [Path(folder, "uv", "uv.toml").expanduser() for folder in (user, system)]
    if named := environment.get("UV_CONFIG_FILE"):
        files = [Path(named)]
    return [_uv_receipt().get("options", {}), *map(_toml, files)]


def _uv_extras() -> list[str]:
    required = _uv_receipt().get("requirements", [])
    return [
        extra for one in required if one["name"] == "signloom" for extra in one.get("extras", [])
    ]


def _uv_receipt() -> dict[str, Any]:
    return dict(_toml(Path(sys.prefix, _UV_RECEIPT)).get("tool", {}))


def _toml(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        return tomllib.loads(path.read_text("utf-8"))
    return {}


def _origin() -> dict[str, Any]:
    with suppress(PackageNotFoundError):
        return dict(json.loads(distribution("signloom").read_text("direct_url.json") or "{}"))
    return {}
