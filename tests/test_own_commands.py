"""The README's commands, on machines that have less than this one."""

import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

from tests.hosts import hosted
from tests.support import ROOT


def with_requirements(name):
    yield (package := distribution(name))
    for needed in map(Requirement, package.requires or []):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            yield from with_requirements(needed.name)


def test_the_cores_tests_need_only_pytest_and_hypothesis(tmp_path):
    installed = {
        Path(package.locate_file(file.parts[0]))
        for package in (*with_requirements("pytest"), *with_requirements("hypothesis"))
        for file in package.files
        if file.parts[0] not in ("..", "__pycache__")
    }
    for path in installed:
        (tmp_path / path.name).symlink_to(path)
    # -S hides every other package.
    pytest = [sys.executable, "-S", "-m", "pytest", "--collect-only", "-qq", "--strict-config"]
    subprocess.run([*pytest, "tests/core"], cwd=ROOT, env={"PYTHONPATH": tmp_path}, check=True)


def test_with_no_browser_and_no_download_debians_package_is_installed(tmp_path):
    """On this PATH, apt-get only notes what it was asked, and provides no browser."""
    for name, script in {"apt-get": f'echo "$@" >> {tmp_path}/asked', "sudo": '"$@"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    with hosted(tmp_path) as empty_host:
        machine = {
            "PATH": tmp_path,
            "PLAYWRIGHT_BROWSERS_PATH": tmp_path / "browsers",
            "PLAYWRIGHT_DOWNLOAD_HOST": empty_host.url,
        }
        command = [sys.executable, "-m", "tools.get_chromium"]
        ended = subprocess.run(command, cwd=ROOT, env=machine, capture_output=True, text=True)
    assert empty_host.url in ended.stdout
    assert (tmp_path / "asked").read_text().endswith("install --yes chromium-headless-shell\n")
    assert (ended.returncode, "Install Chromium" in ended.stderr) == (1, True)
