// What is wrong with the layout on screen. `mayScroll` names the boxes that may hold more than shows.
(mayScroll) => {
  const page = document.documentElement;
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".app");
  const pageMayScroll = page.matches(mayScroll);
  const faults = new Set();
  const name = (node) => (node.ariaLabel ?? node.textContent).trim().slice(0, 30) || node.className;
  const isShown = (node) =>
    node.checkVisibility({ visibilityProperty: true }) &&
    !node.closest(".unseen, .t, svg, .to-gallery, [data-teaching=review]:not([data-track=summary]) header > div");
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const holds = (box, a) =>
    a.left > box.left - 1 && a.right < box.right + 1 && a.top > box.top - 1 && a.bottom < box.bottom + 1;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const LAYERS = ".result, .notice, .panel, .card-up > header";
  const SIDEWAYS = ".stages"; // It scrolls, and its columns are as wide as their words.
  const HOLDERS = "button, label, td, th, .figures > div, .prog, .line, .teaching, header > div";

  // Each line of each text, cut down from the font's tall box to about the letters themselves.
  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const node = text.parentElement;
    if (!text.data.trim() || !isShown(node)) continue;
    const half = parseFloat(getComputedStyle(node).fontSize) * 0.38;
    range.selectNode(text);
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 1);
    for (const { left, right, top, bottom } of boxes) {
      const middle = (top + bottom) / 2;
      lines.push({ text, node, left, right, top: middle - half, bottom: middle + half });
    }
    if (boxes.length < 2 || node.closest(".licences, .refusal")) continue;
    // Japanese may break anywhere. A no-break space joins a figure and its word.
    for (const word of text.data.matchAll(/[\p{sc=Latn}\p{sc=Arab}\d]+(?:[:.,×’\u00a0][\p{sc=Latn}\d]+)*/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const tops = [...range.getClientRects()].filter(({ width }) => width > 1).map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 2 * half) faults.add(`“${word[0]}” breaks`);
    }
  }

  const covers = all(".result.show, .board");
  lines.forEach((line, at) => {
    const { node } = line;
    if (node.closest(SIDEWAYS)) return;
    const holder = node.closest(`${HOLDERS}, ${LAYERS}`);
    if (holder && !holder.matches(mayScroll) && !holds(holder.getBoundingClientRect(), line)) {
      faults.add(`“${name(node)}” is clipped`);
    }
    if (line.left < 0 || line.right > page.clientWidth) faults.add(`“${name(node)}” is off the side`);
    const layer = node.closest(`${LAYERS}, .pages, .rows`);
    for (const cover of layer || node.closest(".board") ? [] : covers) {
      const box = cover.getBoundingClientRect();
      const isHidden = cover.matches(".result") && (holds(box, line) || pageMayScroll);
      if (meet(box, line) && !isHidden) faults.add(`${cover.className} cuts “${name(node)}”`);
    }
    for (const other of lines.slice(at + 1)) {
      const isSameLayer = layer === other.node.closest(`${LAYERS}, .pages, .rows`);
      if (isSameLayer && other.text !== line.text && meet(line, other)) {
        faults.add(`“${name(node)}” overlaps “${name(other.node)}”`);
      }
    }
  });

  const cards = all(".hud, .prog, .teaching, .offer, .notice, .board, .controls, .cards .splits");
  cards.forEach((card, at) => {
    const a = card.getBoundingClientRect();
    for (const other of cards.slice(at + 1)) {
      const b = other.getBoundingClientRect();
      const apart = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
      if (apart < 2) faults.add(`${card.className} touches ${other.className}`);
    }
  });

  for (const box of [page, ...all(".pages, .panel, .teaching")]) {
    const called = box.className || "the page";
    if (box.scrollWidth > box.clientWidth) faults.add(`${called} scrolls sideways`);
    if (box.scrollHeight > box.clientHeight + 1 && !box.matches(mayScroll)) {
      faults.add(`${called} scrolls`);
    }
  }

  const scrolled = [page, ...all(".pages, .panel, .rows")].map((box) => [box, box.scrollTop]);
  for (const control of all("button, select, input").filter((one) => !one.closest("[inert]"))) {
    if (control.closest(mayScroll)) control.scrollIntoView({ block: "center" });
    if (control.closest(SIDEWAYS)) control.scrollIntoView({ block: "nearest", inline: "end" });
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    const isSmall = Math.min(box.width, box.height) < 43.5;
    if (isSmall && !(pageMayScroll && control.closest(".days"))) faults.add(`${name(control)} is too small`);
    const { x, y, width, height } = control.getBoundingClientRect();
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    const isUnderNotice = found?.closest(".notice") && !control.closest("header");
    if (!control.contains(found) && !isUnderNotice) faults.add(`${name(control)} cannot be reached`);
  }
  scrolled.forEach(([box, top]) => (box.scrollTop = top));
  return [...faults];
}
