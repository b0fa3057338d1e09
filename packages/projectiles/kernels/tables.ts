// The columns that the kernels work on, as addresses. `SimdKernels` supplies each by this name.

export declare namespace Scalar {
  // V8 would build these two afresh in each turn of a loop, if they were constants.
  const half: usize;
  const rounder: usize;
  const tickSeconds: usize;
  const tickEnd: usize;
  const deadline: usize;
  const margin: usize;
  const perLength: usize;
  const left: usize;
  const right: usize;
  const top: usize;
  const bottom: usize;
}

export declare namespace Position {
  const x: usize;
  const y: usize;
}

export declare namespace PreviousPosition {
  const x: usize;
  const y: usize;
}

export declare namespace Flight {
  const originX: usize;
  const originY: usize;
  const headingX: usize;
  const headingY: usize;
  const speed: usize;
  const since: usize;
  const until: usize;
}

export declare namespace Swept {
  const radius: usize;
}

export declare namespace Body {
  const radius: usize;
  const halfWidth: usize;
  const halfDepth: usize;
  const alive: usize;
}

export declare namespace Motion {
  const x: usize;
  const y: usize;
}

export declare namespace Disc {
  const actor: usize;
  const x: usize;
  const y: usize;
  const radius: usize;
  const left: usize;
  const top: usize;
  const width: usize;
  const depth: usize;
}

export declare namespace Cell {
  const start: usize;
}

export declare namespace Link {
  const actor: usize;
  const x: usize;
  const y: usize;
  const radius: usize;
}

export declare namespace BodyMap {
  const bits: usize;
}

export declare namespace Mask {
  const steady: usize;
  const colliding: usize;
}

export declare namespace Picked {
  const shot: usize;
}

export declare namespace Pair {
  const shot: usize;
  const actor: usize;
}
