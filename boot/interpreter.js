// The module that pyscript.toml names as its interpreter: Pyodide, from wherever it was found.

import { runtime } from "./runtime.js";

const { pyodide: indexURL } = await runtime;
const pyodide = await import(`${indexURL}pyodide.mjs`);

export const version = pyodide.version;
export const loadPyodide = (options) => pyodide.loadPyodide({ ...options, indexURL });
