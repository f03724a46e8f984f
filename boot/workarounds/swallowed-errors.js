// When its WebAssembly cannot be compiled or given memory, Pyodide logs a warning and waits for
// ever. The error is the only sign of the cause, so it is caught on its way to Pyodide.
//
// Remove this when `loadPyodide` rejects with that error.

export async function catchWebAssemblyErrors(onError, started) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(source, imports);
    instance.catch(onError);
    return instance;
  };
  await started;
  WebAssembly.instantiateStreaming = instantiate;
}
