// Each function here runs inside the page, and lists what is wrong with it.

export const SCREENS = [
  [1366, 650],
  [1093, 530],
  [1024, 768],
  [1180, 820],
  [1280, 720],
  [1920, 1080],
  [360, 740],
];

/** Text that is drawn smaller than `least` pixels, in a drawing too. */
export function smallType(least) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const faults = [];
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    if (!data.trim() || !element.checkVisibility() || element.closest('.visually-hidden')) continue;
    const matrix = element.getScreenCTM?.();
    const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size < least - 0.05) faults.push(`${size.toFixed(1)} px: ${data.trim()}`);
  }
  return faults;
}

/** Things that should show whole, and do not. */
export function cutOff() {
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push('the page is too wide');
  // The home page goes on below its game.
  const bottom = document.querySelector('.showcase')?.getBoundingClientRect().bottom;
  if (innerWidth >= 760 && (bottom ?? page.scrollHeight) > innerHeight + 0.5)
    faults.push('the page is too tall');
  for (const box of shown('.felt, .panel .sheet, .timeline, .sentence')) {
    const over = Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
    if (over > 2) faults.push(`${box.classList[0]} overflows by ${over} px`);
  }
  for (const listing of shown('.listing')) {
    const { top, bottom } = listing.getBoundingClientRect();
    const row = parseFloat(getComputedStyle(listing).lineHeight);
    for (const line of listing.children) {
      const box = line.getBoundingClientRect();
      const cuts = (edge) =>
        box.top < edge &&
        edge < box.bottom &&
        Math.abs(((edge - box.top + row / 2) % row) - row / 2) > 1.5;
      if (cuts(top) || cuts(bottom)) faults.push(`line ${line.dataset.line} is cut in half`);
    }
  }
  return faults;
}

/** In each chart: labels that touch one another, a box or an arrow, and arrows that run together. */
export function chartClashes() {
  const faults = [];
  // A text's box has blank room above and below its letters.
  const inked = ({ x, y, width, height }) => ({ x, y: y + 3, width, height: height - 6 });
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const around = (from, to) => ({
    x: Math.min(from.x, to.x) - 1,
    y: Math.min(from.y, to.y) - 1,
    width: Math.abs(from.x - to.x) + 2,
    height: Math.abs(from.y - to.y) + 2,
  });
  const runTogether = (a, b) => overlap(a, b) && a.width > a.height === b.width > b.height;

  for (const svg of document.querySelectorAll('.sheet > svg')) {
    if (!svg.checkVisibility()) continue;
    const all = (selector) => [...svg.querySelectorAll(selector)];
    const labels = all('.arrow').map((text) => [text.textContent.trim(), inked(text.getBBox())]);
    const boxes = all('.state > rect, .steps > rect').map((rect) => rect.getBBox());
    const lines = all('polyline').map(({ points }) =>
      [...points].slice(1).map((to, index) => around(points[index], to)),
    );
    for (const [name, box] of labels) {
      if (labels.some(([, other]) => other !== box && overlap(box, other)))
        faults.push(`"${name}" overlaps a label`);
      if (boxes.some((other) => overlap(box, other))) faults.push(`"${name}" overlaps a box`);
      if (lines.flat().some((line) => overlap(box, line)))
        faults.push(`"${name}" crosses an arrow`);
    }
    for (const text of all('.state > text')) {
      if (text.getBBox().width > text.parentElement.firstElementChild.getBBox().width)
        faults.push(`"${text.textContent}" is wider than its box`);
    }
    lines.forEach((line, index) => {
      const later = lines.slice(index + 1).flat();
      if (line.some((piece) => later.some((other) => runTogether(piece, other))))
        faults.push(`arrow ${index} runs along another`);
    });
  }
  return faults;
}
