"""What the pages are told: no flags, no raw errors, and no split that nobody asked for."""

import ast
import re
from pathlib import Path

import pytest

import signloom
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import SPLIT_IN_USE
from signloom.corpus.tables.signers import set_doubtful
from signloom.corpus.tables.stages import WHOLE_CORPUS, mark_done
from signloom.exports.registry import EXPORTS
from signloom.review.wording import for_the_page

FLAG = re.compile(r"(?<!\S)--[a-z]|`signloom ")


def messages():
    """The text of every note and error in the packages that jobs and searches run."""
    root = Path(signloom.__file__).parent
    for package in ("pipeline", "exports", "sources", "corpus", "api/search.py"):
        for file in (root / package).rglob("*.py") if "." not in package else [root / package]:
            nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
            inner = [n.value for n in nodes if isinstance(n, ast.Expr)]
            inner += [part for n in nodes if isinstance(n, ast.JoinedStr) for part in n.values]
            for node in set(nodes) - set(inner):
                if isinstance(node, ast.JoinedStr):
                    yield "".join(
                        p.value if isinstance(p, ast.Constant) else "2" for p in node.values
                    )
                elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield node.value


def test_no_message_of_a_job_advises_the_command_line():
    advice = [message for message in messages() if FLAG.search(message)]
    of_options = ("Give either words", "--start and --end")
    shown = [for_the_page(message) for message in advice if not message.startswith(of_options)]
    assert len(shown) > 15 and [text for text in shown if FLAG.search(text)] == []


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("a: exists; name another folder, or pass --overwrite", "a: exists; name another folder"),
        ("a: is short (to keep it, give --box) here.", "a: is short here."),
        ("It is read at 25; --rate sets another. So be it.", "It is read at 25. So be it."),
        ("my; take --final.mp4: is empty", "my; take --final.mp4: is empty"),
    ],
)
def test_only_the_advice_is_left_out(message, shown):
    assert for_the_page(message) == shown


def test_a_refused_request_is_explained_in_a_sentence(api):
    line = api.get("/videos/1/sentences")[0]
    refusal = api.edit("/sentences/edit", line, 422, text="a" * 10_001)["detail"]
    assert refusal == "The text is too long: it may have 10,000 characters."
    assert api.post("/job/build", 422, folder=" ")["detail"] == "The folder cannot be empty."
    for out in (" ", "tables"):
        assert "whole path" in api.post("/job/export", 400, format="csv", out=out)["detail"]
    assert api.get("/job") is None


def test_the_export_menu_is_the_registry(api, monkeypatch):
    monkeypatch.setattr(EXPORTS, "registered", dict(EXPORTS.registered))
    EXPORTS.register("mine", "my.module:write", "My own.")
    formats = api.get("/formats")
    assert formats["mine"] == "My own." and {"csv", "srt"} < formats.keys()


def test_the_home_page_names_signers_and_speaks_of_a_split_only_once_it_is_used(
    api, client, corpus
):
    api.edit("/signers/rename", {"id": 1, "name": None}, name="Ada")
    text = client.get("/api/summary").text
    assert '"Ada"' in text and "signer-1" not in text and "signer-2" in text
    assert not re.search('"(train|val|test|split)"', text)
    assert ["Clips", "4"] in api.get("/summary")["summary"]["tables"]["Clips"]
    with Store(corpus) as store:
        store.set_setting(SPLIT_IN_USE, True)
    assert '"train"' in client.get("/api/summary").text


def test_doubts_about_a_signer_are_told_at_a_takedown_and_end_with_a_name(api, cli, corpus):
    with Store(corpus) as store:
        set_doubtful(store, 2, True)
        mark_done(store, "signers", WHOLE_CORPUS, "", {"lookalikes": [[2, 4]], "mixed": [2]})
    mixed, alike = api.get("/removal", signer_id=2)["cautions"]
    assert "two people" in mixed and alike.startswith("signer-4 may be the same")
    assert mixed in cli("remove", "--corpus", corpus, "--signer", "signer-2", "--dry-run").err

    def doubts():
        listed = [signer["id"] for signer in api.get("/signers")["signers"] if signer["doubtful"]]
        return listed, api.get("/overview")["backlog"]["signers"]

    assert doubts() == ([2], 1)
    api.edit("/signers/rename", {"id": 2, "name": None}, name="Ada")
    assert doubts() == ([], 0)
    api.post("/undo", author="a")
    assert doubts() == ([2], 1)
