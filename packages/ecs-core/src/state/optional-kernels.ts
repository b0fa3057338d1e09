import { compileKernels, KernelMemory, type Resident } from './kernel-memory.ts';

/** `auto` is SIMD for a large fight. Both it and `simd` fall back on `plain` where WebAssembly cannot run. */
export const KERNEL_CHOICES = ['auto', 'simd', 'plain'] as const;
export type KernelChoice = (typeof KERNEL_CHOICES)[number];

/** Shots and actors. A process can hold only some thousands of WebAssembly memories, so a smaller fight takes none. */
const LARGE_FIGHT = 512;

/** Compiled on first need, for the whole process. They hold no fight's state. */
const modules = new Map<() => Uint8Array, object | undefined>();

/** A WebAssembly module and the tables that it works on, for a fight that can and should use it. */
export class OptionalKernels<Exports> {
  private memory: KernelMemory<Exports> | undefined;
  private choice: KernelChoice;
  private readonly bytes: () => Uint8Array;
  private readonly tables: Record<string, Resident | undefined>;

  constructor(bytes: () => Uint8Array, tables: OptionalKernels<Exports>['tables'], choice: KernelChoice) {
    this.bytes = bytes;
    this.tables = tables;
    this.choice = choice;
  }

  /** Whether the last `link` gave kernels. */
  get isInUse(): boolean {
    return this.memory !== undefined;
  }

  /** Says how many entities there are. A fight that has once been large keeps its kernels. */
  noteSize(entities: number): void {
    if (this.choice === 'auto' && entities >= LARGE_FIGHT) this.choice = 'simd';
  }

  /**
   * The kernels, good until a table next grows; or undefined if the TypeScript must run. It may replace the array
   * of any column, so nobody may be holding one.
   */
  link(): Exports | undefined {
    if (this.choice !== 'simd') return undefined;
    this.memory ??= this.start();
    const exports = this.memory?.link();
    if (exports) return exports;
    this.memory = undefined;
    this.choice = 'plain';
    return undefined;
  }

  private start(): KernelMemory<Exports> | undefined {
    const { bytes } = this;
    if (!modules.has(bytes)) modules.set(bytes, compileKernels(bytes()));
    const module = modules.get(bytes);
    return module && new KernelMemory(module, this.tables);
  }
}
