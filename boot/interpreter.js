// The module that pyscript.toml names as its interpreter: Pyodide, from wherever it was found.

import { absolute, runtime } from "./runtime.js";

const where = await runtime;
const [pyodide, glue] = await Promise.all([
  import(absolute(where.pyodide)),
  import(absolute(where.glue)),
]);

// Begun now, and not when PyScript asks, so that the two load side by side.
const loading = pyodide.loadPyodide({
  indexURL: new URL(".", absolute(where.pyodide)).href,
  stdLibURL: absolute(where.library),
  lockFileContents: where.lock,
  createPyodideModule: glue.default,
  stderr: console.error,
});

export const version = pyodide.version;
export const loadPyodide = () => loading;
