// An interpreter's memory holds its static data, then its stack, and then its heap.

const PAGE_BYTES = 65_536;

function isBlank(memory: WebAssembly.Memory, page: number): boolean {
  const words = new Int32Array(memory.buffer, page * PAGE_BYTES, PAGE_BYTES / 4);
  for (let at = 0; at < words.length; at++) if (words[at] !== 0) return false;
  return true;
}

/** How many bytes there are before the part that has never been used. */
export function usedLength(memory: WebAssembly.Memory): number {
  let pages = memory.buffer.byteLength / PAGE_BYTES;
  while (isBlank(memory, pages - 1)) pages--;
  return pages * PAGE_BYTES;
}
