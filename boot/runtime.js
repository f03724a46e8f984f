// Where PyScript and Pyodide are. A built site says so in its page. The source tree uses what npm
// installed, or else the same versions on the CDN.

import { request } from "./requests.js";

const exists = (path) => request(path, { method: "HEAD", cache: "no-store" }, ({ ok }) => ok);

const packages = (folderOf) => ({
  pyscript: `${folderOf("@pyscript/core")}/dist/core.js`,
  pyodide: `${folderOf("pyodide")}/pyodide.mjs`,
  glue: `${folderOf("pyodide")}/pyodide.asm.mjs`,
  library: `${folderOf("pyodide")}/python_stdlib.zip`,
});

function inBuiltSite(where) {
  // The offline copy holds these scripts plain, since only then is their compiled code kept.
  if (navigator.serviceWorker?.controller) {
    delete where.packed[where.glue];
    delete where.packed[where.pyscript];
  }
  return where;
}

async function locate() {
  const built = document.getElementById("runtime");
  if (built) return inBuiltSite(JSON.parse(built.textContent));

  const installed = packages((name) => `node_modules/${name}`);
  const tuned = "node_modules/.tessel/whole.zip";
  if (await exists(tuned)) return { ...installed, library: tuned };
  if (await exists(installed.pyodide)) return installed;

  const pins = await request("package.json", { cache: "no-store" }, (file) => file.json());
  return {
    ...packages((name) => `https://cdn.jsdelivr.net/npm/${name}@${pins.dependencies[name]}`),
    onCDN: true,
  };
}

export const runtime = locate();
