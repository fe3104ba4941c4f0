import { usedLength } from '../../wasm-memory.ts';

// CPython, as Pyodide compiles it to WebAssembly, with none of Pyodide's JavaScript around it.
//
// WebAssembly reaches nothing but its imports. Here those give it memory and one channel of text,
// and all the others fail. So no page, storage, network or file can be reached, whatever the code
// inside does. It cannot start up without files either: build/python/image.ts does that, and this
// loads the memory that it left.

/** The exports that are used. A pointer is a number. */
export interface CPythonExports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  PyObject_CallNoArgs(callable: number): number;
  emscripten_stack_init(): void;
  emscripten_stack_get_base(): number;
  emscripten_stack_get_end(): number;
  _emscripten_stack_restore(pointer: number): void;
}

/** Answers `ask` in inside/host.py. */
export type Channel = (method: string, text: string) => string;

/** Python was cut off in the middle of its work, and must be reset. */
export class Crash extends Error {}

const MAX_BYTES = 64 * 2 ** 20;
/** About as much as Python itself leaves of that. */
export const FREE_MEMORY_MB = 40;
const PAGE_BYTES = 65_536;
const CHANNEL = 3;
/** WASI's number for "no such system call". */
const ENOSYS = 52;

/** The image begins with the address of `answer` in inside/main.py. */
export const IMAGE_HEADER_BYTES = 4;

type Imports = Record<string, Record<string, WebAssembly.ImportValue>>;

/** Imports that do nothing, for every import of the module. */
export function failingImports(module: WebAssembly.Module): Imports {
  const imports: Imports = {};
  for (const { module: group, name, kind } of WebAssembly.Module.imports(module)) {
    const crash = (): never => {
      throw new Crash(name);
    };
    imports[group] ??= {};
    if (kind === 'global')
      imports[group][name] = new WebAssembly.Global({ value: 'i32', mutable: true });
    else if (name.startsWith('__syscall_')) imports[group][name] = () => -ENOSYS;
    else imports[group][name] = name.startsWith('fd_') ? () => ENOSYS : crash;
  }
  return imports;
}

export class CPython {
  /** Rises with each reset, after which nothing that was loaded before is there. */
  generation = 0;

  #module!: WebAssembly.Module;
  #exports!: CPythonExports;
  /** The memory below the stack, and the heap above it, as the build left them. */
  #statics!: Uint8Array;
  #heap!: Uint8Array;
  #answer = 0;
  /** One for each call under way, innermost last. */
  readonly #channels: Channel[] = [];
  #reply: Uint8Array = new Uint8Array();
  #hasCrashed = false;

  static async load(wasm: BufferSource, image: Promise<ArrayBuffer>): Promise<CPython> {
    const python = await CPython.#instantiate(await WebAssembly.compile(wasm));
    python.#readImage(await image);
    return python;
  }

  static async #instantiate(module: WebAssembly.Module): Promise<CPython> {
    const python = new CPython();
    const { exports } = await WebAssembly.instantiate(module, python.#importsOf(module));
    python.#module = module;
    python.#exports = exports as object as CPythonExports;
    python.#exports.emscripten_stack_init();
    return python;
  }

  /** A Python with memory of its own. */
  async another(): Promise<CPython> {
    const python = await CPython.#instantiate(this.#module);
    python.#statics = this.#statics;
    python.#heap = this.#heap;
    python.#answer = this.#answer;
    return python;
  }

  /** A call is under way, and has asked the host for something. */
  get isBusy(): boolean {
    return this.#channels.length > 0;
  }

  get hasCrashed(): boolean {
    return this.#hasCrashed;
  }

  /** Puts back the memory of a Python that has run no student's code. */
  reset(): void {
    this.#setMemory(this.#statics, this.#heap);
  }

  /** Returns a way to put the memory back as it is now. */
  save(): () => void {
    const bytes = this.#bytes();
    const statics = bytes.slice(0, this.#statics.length);
    const heap = bytes.slice(
      this.#exports.emscripten_stack_get_base(),
      usedLength(this.#exports.memory),
    );
    return () => this.#setMemory(statics, heap);
  }

  #setMemory(statics: Uint8Array, heap: Uint8Array): void {
    const stackBase = this.#exports.emscripten_stack_get_base();
    this.#bytes().set(statics);
    this.#bytes().set(heap, stackBase);
    this.#exports._emscripten_stack_restore(stackBase);
    // A watchdog's stop skips every `finally`.
    this.#channels.length = 0;
    this.#hasCrashed = false;
    this.generation++;
  }

  /** Calls `answer`. Whatever it throws, it has crashed. */
  run(channel: Channel): void {
    if (this.#hasCrashed) throw new Crash('It crashed in an inner call.');
    this.#channels.push(channel);
    try {
      if (!this.#exports.PyObject_CallNoArgs(this.#answer)) throw new Crash('out of memory');
    } catch (error) {
      this.#hasCrashed = true;
      throw error;
    } finally {
      this.#channels.pop();
    }
  }

  #bytes(): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer);
  }

  /** The image has the static data as a difference from the module's own, which packs small. */
  #readImage(image: ArrayBuffer): void {
    const staticBytes = this.#exports.emscripten_stack_get_end();
    this.#answer = new DataView(image).getUint32(0, true);
    this.#statics = new Uint8Array(image, IMAGE_HEADER_BYTES, staticBytes);
    this.#heap = new Uint8Array(image, IMAGE_HEADER_BYTES + staticBytes);
    const words = new Uint32Array(image, IMAGE_HEADER_BYTES, staticBytes / 4);
    const fresh = new Uint32Array(this.#exports.memory.buffer);
    for (let at = 0; at < words.length; at++) words[at] ^= fresh[at];
  }

  #importsOf(module: WebAssembly.Module): Imports {
    const imports = failingImports(module);
    const functions: ((...args: number[]) => number)[] = [];
    Object.assign(imports.env, {
      emscripten_resize_heap: (bytes: number) => this.#grow(bytes >>> 0),
      _Py_CheckEmscriptenSignals_Helper: () => 0,
      // CPython calls some of its own C functions with too many arguments, which only JavaScript can do.
      _PyEM_TrampolineCall_JS: (index: number, first: number, second: number, third: number) => {
        functions[index] ??= this.#exports.__indirect_function_table.get(index);
        return functions[index](first, second, third);
      },
    });
    Object.assign(imports.wasi_snapshot_preview1, {
      fd_write: (file: number, buffers: number, _: number, count: number) =>
        this.#transfer(file, buffers, count, (bytes) => this.#onWrite(bytes)),
      fd_read: (file: number, buffers: number, _: number, count: number) =>
        this.#transfer(file, buffers, count, (bytes) => this.#onRead(bytes)),
      // There is no clock, and the time is left as it was.
      clock_time_get: () => 0,
    });
    return imports;
  }

  #grow(bytes: number): boolean {
    const { memory } = this.#exports;
    if (bytes > MAX_BYTES) return false;
    memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES));
    return true;
  }

  /** `buffers` points to an address and a length, and the result is stored at `count`. */
  #transfer(
    file: number,
    buffers: number,
    count: number,
    use: (bytes: Uint8Array) => number,
  ): number {
    if (file !== CHANNEL) return ENOSYS;
    const { memory } = this.#exports;
    const [address, length] = new Uint32Array(memory.buffer, buffers, 2);
    const result = use(new Uint8Array(memory.buffer, address, length));
    // An inner call may have grown the memory, which replaces its buffer.
    new DataView(memory.buffer).setUint32(count, result, true);
    return 0;
  }

  #onWrite(bytes: Uint8Array): number {
    const text = decoder.decode(bytes);
    const space = text.indexOf(' ');
    const channel = this.#channels[this.#channels.length - 1];
    const reply = channel(text.slice(0, space), text.slice(space + 1));
    if (this.#hasCrashed) throw new Crash('It crashed in an inner call.');
    if (reply) this.#reply = encoder.encode(reply);
    return reply ? this.#reply.length : 0;
  }

  #onRead(bytes: Uint8Array): number {
    bytes.set(this.#reply);
    return this.#reply.length;
  }
}

const decoder = new TextDecoder();
const encoder = new TextEncoder();
