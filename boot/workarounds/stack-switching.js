// Where a browser can switch WebAssembly's stack (JSPI), Pyodide runs every coroutine on a switched
// one, and Chromium then crashes the tab about once in forty starts. Only `run_sync` needs the
// feature and Tessel never calls it, so it is hidden before Pyodide looks.
//
// Remove this when Pyodide no longer switches stacks unasked, or Chromium no longer crashes.

export function hideStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
}
