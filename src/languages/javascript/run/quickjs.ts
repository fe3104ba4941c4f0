import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSRuntime,
} from 'quickjs-emscripten-core';
import { LIMITS } from '../../limits.ts';
import { usedLength } from '../../wasm-memory.ts';

/** QuickJS must run out of this before a browser's worker runs out of its own 500 kB. */
const STACK_BYTES = 184 * 1024;
const WASM_PAGES = { initial: 256, maximum: 512 };

/** QuickJS calls the interrupt handler once in this many jumps and calls. */
const STEPS_PER_INTERRUPT = 10_000;

const insideModules = import.meta.glob<string>('../inside/*.js', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** This build has under 0.5 MB of static data, and then 5 MB of stack, which is empty between calls. */
const UNUSED_STACK = { start: 2 ** 19, end: 5 * 2 ** 20 };

interface QuickJs {
  newRuntime: () => QuickJSRuntime;
  /** Returns a way to put its memory back as it is now. */
  saveMemory: () => () => void;
}

function saveMemory(memory: WebAssembly.Memory): () => void {
  const statics = new Uint8Array(memory.buffer.slice(0, UNUSED_STACK.start));
  const heap = new Uint8Array(memory.buffer.slice(UNUSED_STACK.end, usedLength(memory)));
  return () => {
    const bytes = new Uint8Array(memory.buffer);
    bytes.set(statics);
    bytes.set(heap, UNUSED_STACK.end);
  };
}

/**
 * Loads a QuickJS that shares nothing with any other.
 * It is never disposed of: the garbage collector takes it whole.
 */
export async function loadQuickJs(spend: (steps: number) => boolean): Promise<QuickJs> {
  const memory = new WebAssembly.Memory(WASM_PAGES);
  const wasm = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: memory }));
  const newRuntime = (): QuickJSRuntime =>
    wasm.newRuntime({
      memoryLimitBytes: LIMITS.memoryMb * 2 ** 20,
      maxStackSizeBytes: STACK_BYTES,
      interruptHandler: () => !spend(STEPS_PER_INTERRUPT),
      moduleLoader: (name) => insideModules[`../inside/${name}`],
    });
  return { newRuntime, saveMemory: () => saveMemory(memory) };
}
