"""Makes Python's start small and quick, by means that lean on how Pyodide and PyScript start.

None of it is needed to play: the source tree also runs on the stock library. Each step says when it
can go, and tests/site/test_tuning.py fails when a new pin changes what a step relies on.
"""
