"""Runs a Python program in Pyodide, under Node."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tessel.site import runtime
from tessel.site.sources import Files

# Column numbers serve only to underline source in a traceback, and the site holds no source.
_SCRIPT = """
const [pyodideURL, stdLibURL, work] = process.argv.slice(1);
const { loadPyodide } = await import(pyodideURL);
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
try {
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/job", work);
  pyodide.runPython(pyodide.FS.readFile("/job/job.py", { encoding: "utf8" }));
} catch (error) {
  // Left uncaught, it would be lost behind the line that threw, which is all of a minified file.
  console.error(error.message ?? error);
  process.exitCode = 1;
}
"""


def run(program: str, inputs: Files, pyodide: Path, stdlib: Path) -> Files:
    """The program reads its inputs from /job/in. This gives what it writes to /job/out."""
    loader = (pyodide / "pyodide.mjs").as_uri()
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        runtime.write_files(work / "in", inputs)
        (work / "out").mkdir()
        (work / "job.py").write_bytes(program.encode())
        runtime.run("node", "--input-type=module", "-e", _SCRIPT, loader, str(stdlib), scratch)
        return {path.name: path.read_bytes() for path in sorted((work / "out").iterdir())}
