// Shows how far the start has got, by the bytes that have arrived and the stages that have passed.

import { madeHeadway } from "./failure.js";

const STAGES = ["Loading Pyodide", "Loading interpreter", "Loaded interpreter", "Loaded Pyodide"];
const bar = document.querySelector("progress");
const tiles = document.querySelectorAll(".setting-out i");

/** `sizes` gives the bytes expected of each file. Returns the function that counts arrivals. */
export function showProgress(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const bytesWeight = total ? 0.85 : 0;
  let received = 0;
  let stage = 0;

  function show() {
    const bytesShare = Math.min(1, received / (total || 1));
    const share = bytesWeight * bytesShare + ((1 - bytesWeight) * stage) / (STAGES.length + 1);
    if (share - bar.value < 0.02) return; // Each paint takes time from the start.
    bar.value = share;
    tiles.forEach((tile, at) => tile.classList.toggle("set", at + 1 <= share * tiles.length));
  }

  addEventListener("py:progress", ({ detail }) => {
    madeHeadway();
    if (STAGES.includes(detail)) stage += 1;
    show();
  });
  return (bytes) => {
    received += bytes;
    show();
  };
}
