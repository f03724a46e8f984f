// The module that pyscript.toml names as its interpreter: Pyodide, from wherever it was found.
//
// It must have no top-level await. Both start.js and PyScript import it, and Safari before 27 hands
// the second importer a module that has not finished running (WebKit bug 242740).

import { importModule } from "./downloads.js";
import { absolute } from "./requests.js";
import { runtime } from "./runtime.js";

let loading;

async function load() {
  const where = await runtime;
  const [pyodide, glue] = await Promise.all([where.pyodide, where.glue].map(importModule));
  return pyodide.loadPyodide({
    indexURL: new URL(".", absolute(where.pyodide)).href,
    stdLibURL: absolute(where.library),
    lockFileContents: where.lock,
    createPyodideModule: glue.default,
    stderr: console.error,
  });
}

export const loadPyodide = () => (loading ??= load());
