import type { KernelChoice } from '@fusillade/ecs-core';
import { type Kernels, plainKernels } from './kernels.ts';
import { type SimdData, SimdKernels } from './simd-kernels.ts';

/** Chooses the kernels that a fight's shots run on. No outcome depends on the choice. */
export class KernelSwitch {
  readonly plain: Kernels;
  /** Made at the first `link`, by when every feature has its tables. */
  private simd: SimdKernels | undefined;
  private readonly choice: KernelChoice;
  private readonly data: SimdData;

  constructor(data: SimdData, choice: KernelChoice) {
    this.data = data;
    this.choice = choice;
    this.plain = plainKernels(data);
  }

  get inUse(): 'simd' | 'plain' {
    return this.simd?.isInUse ? 'simd' : 'plain';
  }

  /** The kernels, good until a table next grows. It may replace any column's array, so nobody may be holding one. */
  link(): Kernels {
    this.simd ??= new SimdKernels(this.data, this.choice);
    return this.simd.link() ? this.simd : this.plain;
  }
}
