// Where PyScript and Pyodide are: installed by npm, or else the same versions on the CDN.

const fromPage = (path) => new URL(path, document.baseURI).href;

async function locate() {
  const probe = await fetch("node_modules/pyodide/package.json", { cache: "no-store" });
  if (probe.ok) {
    return {
      pyscript: fromPage("node_modules/@pyscript/core/dist/"),
      pyodide: fromPage("node_modules/pyodide/"),
    };
  }
  const { dependencies } = await (await fetch("package.json", { cache: "no-store" })).json();
  const onCDN = (name) => `https://cdn.jsdelivr.net/npm/${name}@${dependencies[name]}/`;
  return {
    pyscript: `${onCDN("@pyscript/core")}dist/`,
    pyodide: onCDN("pyodide"),
    advice: "The game’s runtime is not installed and did not download. Run “make play” once.",
  };
}

export const runtime = locate();
