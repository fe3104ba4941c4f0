import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
} from 'quickjs-emscripten-core';

const LIMITS = { memoryLimitBytes: 12 << 20, maxStackSizeBytes: 96 << 10 };
const WASM_PAGES = { initial: 256, maximum: 512 };

/** A QuickJS that shares nothing with any other. It is never disposed of: it all goes together. */
export async function newQuickJs(): Promise<QuickJSContext> {
  const wasm = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory: new WebAssembly.Memory(WASM_PAGES) }),
  );
  return wasm.newRuntime(LIMITS).newContext();
}
