import { type Kernels, plainKernels } from './kernels.ts';
import { type SimdData, SimdKernels } from './simd-kernels.ts';

/** `auto` is SIMD for a large fight. Both it and `simd` fall back on `plain` where WebAssembly cannot run. */
export const KERNEL_CHOICES = ['auto', 'simd', 'plain'] as const;
export type KernelChoice = (typeof KERNEL_CHOICES)[number];

/** Shots and actors. A process can hold only some thousands of WebAssembly memories, so a smaller fight takes none. */
const LARGE_FIGHT = 512;

/** Chooses the kernels that a fight runs on. No outcome depends on the choice. */
export class KernelSwitch {
  readonly plain: Kernels;
  private simd: SimdKernels | undefined;
  private choice: KernelChoice;
  private readonly data: SimdData;

  constructor(data: SimdData, choice: KernelChoice) {
    this.data = data;
    this.choice = choice;
    this.plain = plainKernels(data);
  }

  get inUse(): 'simd' | 'plain' {
    return this.simd ? 'simd' : 'plain';
  }

  /** The kernels, good until a table next grows. It may replace any column's array, so nobody may be holding one. */
  link(): Kernels {
    if (this.choice === 'plain') return this.plain;
    if (this.choice === 'auto' && !this.simd && !this.isLarge()) return this.plain;
    this.simd ??= SimdKernels.start(this.data);
    if (this.simd?.link()) return this.simd;
    this.simd = undefined;
    this.choice = 'plain';
    return this.plain;
  }

  private isLarge(): boolean {
    const { shots, bodies } = this.data;
    return Math.max(shots.count, shots.reserved) + bodies.rows.size >= LARGE_FIGHT;
  }
}
