import { floats, ints, type KernelChoice, OptionalKernels, Table } from '@fusillade/ecs-core';
import { kernelBytes } from '../../build/kernels.js';

/** What `kernels/index.ts` exports. Each is the twin of the TypeScript of the same name. */
interface Exports {
  pairUsual(firstDisc: number, discs: number, stride: number, pairs: number, room: number): number;
  measureRound(pairs: number): number;
  giveWay(pairs: number): void;
  holdBack(discs: number): void;
  pushApart(pairs: number): void;
}

/** Separation's loops over pairs, in WebAssembly. They give the same bits. */
export class SeparationKernels extends OptionalKernels<Exports> {
  /** In row 0: the one float that they are given, and the second result of a kernel that has two. */
  readonly scalars;

  constructor(tables: Record<'Disc' | 'Cell' | 'Pair' | 'Contact', Table>, choice: KernelChoice) {
    const Scalar = new Table({ usualReach: floats(), count: ints() });
    super(kernelBytes, { ...tables, Scalar }, choice);
    this.scalars = Scalar.columns;
  }
}
