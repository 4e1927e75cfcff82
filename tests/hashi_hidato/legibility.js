// What is hard to read in the frame that a trace's page shows. It is evaluated by a browser test.
(() => {
  const [LEAST_SIZE, LEAST_CONTRAST] = [14, 4.5];
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const light = (colour) => {
    const [r, g, b] = channels(colour).map((c) => c > 10 ? ((c / 255 + 0.055) / 1.055) ** 2.4 : c / 3294);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const isOpaque = (colour) => colour.startsWith("rgb") && (channels(colour)[3] ?? 1) === 1;
  const paint = (element, property) => getComputedStyle(element)[element instanceof SVGElement ? "fill" : property];
  const isShape = (element) => !(element instanceof SVGElement) || element.matches("rect, circle, polygon");

  // For SVG, the box of the digits themselves: a line's box has room above and below them.
  function inkOf(node, size) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const box = range.getClientRects()[0];
    if (!box || !(node.parentElement instanceof SVGElement)) return box;
    return new DOMRect(box.x + 1, box.y + box.height / 2 - 0.36 * size, box.width - 2, 0.72 * size);
  }
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  const faults = [], texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.parentElement, words = node.data.trim();
    if (!words || element.closest("[hidden], [display=none], script, title")) continue;
    const scale = element instanceof SVGElement ? element.getScreenCTM()?.a : 1;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale;
    const box = inkOf(node, size);
    if (!box?.width) continue;
    const stack = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!stack.includes(element)) continue;  // scrolled out of view
    const below = stack.slice(stack.indexOf(element)).filter(isShape);
    const paper = below.map((each) => paint(each, "backgroundColor")).find(isOpaque);
    const [dark, pale] = [light(paint(element, "color")), light(paper)].sort();
    if (size < LEAST_SIZE - 0.01) faults.push(`${words}: ${size.toFixed(1)} px`);
    if (pale / dark < LEAST_CONTRAST) faults.push(`${words}: contrast ${(pale / dark).toFixed(1)}`);
    if (below.some((each) => getComputedStyle(each).opacity < 1)) faults.push(`${words}: faded`);
    if (element.closest(".board svg, .graph svg") && !element.closest(".rulers")) texts.push({ element, words, box });
  }
  const badges = [...document.querySelectorAll(".board [class$=-badge]:not([display=none] *) rect")]
    .map((disc) => ({ element: disc.nextSibling, words: "a badge", box: disc.getBoundingClientRect() }));
  texts.forEach((one, index) => {
    for (const other of [...texts.slice(index + 1), ...badges]) {
      const isBeside = one.element.ownerSVGElement === other.element.ownerSVGElement && one.element !== other.element;
      if (isBeside && overlap(one.box, other.box)) faults.push(`${one.words} lies under ${other.words}`);
    }
  });
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return { faults, measured: texts.length };
})();
