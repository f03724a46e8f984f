// As it starts, Pyodide wraps some 260 JavaScript functions, each in a tiny WebAssembly module that
// it compiles afresh, though most are byte for byte the same. A module holds no state, so here each
// is compiled once.
//
// Remove this when Pyodide no longer compiles the same module twice.

export async function reuseIdenticalModules(started) {
  const { Module } = WebAssembly;
  const compiled = new Map();
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      if (!(bytes instanceof Uint8Array)) return new Module(bytes);
      const key = bytes.join();
      if (!compiled.has(key)) compiled.set(key, new Module(bytes));
      return compiled.get(key);
    },
  });
  await started;
  WebAssembly.Module = Module;
}
