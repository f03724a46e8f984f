"""The wheel, built from the sdist and installed outside the checkout."""

import os
import site
import subprocess
import sys

from tests.servers import http_server
from tests.support import OPEN, ROOT, saved


def test_the_installed_command_builds_a_site_that_plays(visit, tmp_path):
    def run(*command, **options):
        return subprocess.run(
            command, cwd=tmp_path, check=True, capture_output=True, text=True, **options
        )

    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    python, wheel = tmp_path / "venv/bin/python", next(tmp_path.glob("dist/*.whl"))
    run(
        sys.executable, "-m", "pip", "--python", python, "install", "--no-index", "--no-deps", wheel
    )
    # The dependencies are borrowed, so that the test needs no network. They come last on the path.
    packages = next(tmp_path.glob("venv/lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(site.getsitepackages()[0])
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    where = "from tessel.site import sources; print(sources.PAGE)"
    assert run(python, "-c", where, env=environment).stdout.startswith(str(packages))

    run(tmp_path / "venv/bin/tessel", "build", "site", env=environment)
    with http_server(tmp_path / "site") as url:
        player = visit(url, saved(OPEN))
        player[".t.hint"].tap()
        player.expect_moves(1)
