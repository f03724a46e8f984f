import json
import shutil

import pytest
from PIL import Image

from tessel.cli import main
from tessel.site import assemble, runtime, sources
from tessel.site import build as builder
from tessel.site.tuning import Tuned
from tests.support import ROOT

_ENGINE = dict.fromkeys(["core.js", "pyodide.asm.js", "pyodide.asm.wasm"], b"")
UNTUNED = Tuned(_ENGINE, lock={}, library=b"", game={"start.marshal": b""}, main="")


def contents(folder):
    paths = [path for path in folder.rglob("[!.]*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def earlier_site(built_site, tmp_path):
    """A site from another release, to which its owner has added a file."""
    site = shutil.copytree(built_site, tmp_path / "site")
    next(site.glob("app-*")).rename(site / "app-000000000000")
    (site / "index.html").write_text("The earlier page")
    (site / "CNAME").write_text("tessel.example")
    return site


def test_the_site_is_installable_and_carries_its_licences(built_site):
    manifest = json.loads((built_site / "manifest.webmanifest").read_text())
    assert manifest["display"] == "standalone"
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        assert "{}x{}".format(*Image.open(built_site / icon["src"]).size) == icon["sizes"]
    licences = (built_site / "licences.txt").read_text(encoding="utf-8")
    for name in (
        "Apache License",
        "Mozilla Public License",
        "SIL OPEN FONT LICENSE",
        "PSF License",
    ):
        assert name in licences
    assert "jsdelivr" not in (built_site / "index.html").read_text(encoding="utf-8")


def test_a_rebuild_gives_the_same_site_and_keeps_the_owners_files(earlier_site, built_site):
    assert main(["build", str(earlier_site)]) == 0
    assert contents(earlier_site) == {**contents(built_site), "CNAME": b"tessel.example"}
    assert builder.is_current(earlier_site)


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("boot/deep/new.js", True),
        ("styles/deep/new.css", True),
        ("tessel/site/deep/new.py", True),
        ("tessel/site/__pycache__/new.pyc", False),
        ("styles/.editor/new.css", False),
    ],
)
def test_a_source_at_any_depth_makes_a_new_release(tmp_path, monkeypatch, name, counts):
    shutil.copytree(
        ROOT, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "node_modules")
    )
    monkeypatch.setattr(sources, "PAGE", tmp_path)
    monkeypatch.setattr(sources, "PACKAGE", tmp_path / "tessel")
    before = sources.fingerprint()
    runtime.write_files(tmp_path, {name: b"new"})
    assert (sources.fingerprint() != before) is counts


def test_an_interrupted_build_leaves_the_previous_one_whole(earlier_site, built_site, monkeypatch):
    def write_some(folder, files):
        runtime.write_files(folder, dict(list(files.items())[:12]))
        raise KeyboardInterrupt

    before = contents(earlier_site)
    monkeypatch.setattr(builder, "write_files", write_some)
    assert main(["build", str(earlier_site)]) == 130
    assert before.items() <= contents(earlier_site).items()
    assert not builder.is_current(earlier_site)


@pytest.mark.parametrize("target", [".", "index.html"])
def test_what_tessel_did_not_make_is_never_overwritten(tmp_path, capsys, target):
    (tmp_path / "index.html").write_text("Mine")
    assert main(["build", str(tmp_path / target)]) == 1
    assert "is not a Tessel site" in capsys.readouterr().err
    assert contents(tmp_path) == {"index.html": b"Mine"}


@pytest.mark.parametrize("mark", [b'id="languages"', b'rel="stylesheet"', b"<title>"])
def test_a_page_that_lacks_what_the_builder_replaces_fails_the_build(
    tmp_path, monkeypatch, capsys, mark
):
    read = sources.read
    monkeypatch.setattr(sources, "read", lambda name: read(name).replace(mark, b"changed"))
    monkeypatch.setattr(assemble, "tuned", lambda _: UNTUNED)
    assert main(["build", str(tmp_path / "site")]) == 1
    assert "which the sources no longer hold" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_without_npm_one_line_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TESSEL_CACHE", str(tmp_path / "cache"))
    assert main(["build", str(tmp_path / "site")]) == 1
    assert capsys.readouterr().err.splitlines()[-1].startswith("tessel: npm is missing. Install")
    assert not (tmp_path / "site").exists()
    assert list((tmp_path / "cache").iterdir()) == []
