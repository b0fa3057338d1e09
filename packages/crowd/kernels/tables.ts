// The columns that the kernels work on, as addresses. `SeparationKernels` supplies each by this name.

export declare namespace Scalar {
  const usualReach: usize;
  const count: usize;
}

export declare namespace Disc {
  const cell: usize;
  const motionX: usize;
  const motionY: usize;
  const x: usize;
  const y: usize;
  const z: usize;
  const reach: usize;
  const height: usize;
  const isBox: usize;
  const size: usize;
  const lightness: usize;
  const headingX: usize;
  const headingY: usize;
  const step: usize;
  const toGo: usize;
  const brake: usize;
  const shiftX: usize;
  const shiftY: usize;
}

export declare namespace Cell {
  const start: usize;
}

export declare namespace Pair {
  const first: usize;
  const second: usize;
}

export declare namespace Contact {
  const depth: usize;
  const normalX: usize;
  const normalY: usize;
  const share: usize;
  const irregular: usize;
}
