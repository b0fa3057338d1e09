// The SIMD kernels, in AssemblyScript. Each is the twin of the TypeScript of the same name, or of what its comment names, which
// describes it, and must give the same bits: no relaxed SIMD, and no fused multiply-add.
export { findPairs } from './find-pairs';
export { countBodies, packBodies } from './index-bodies';
export { moveSteady } from './move';
export { moveByPath } from './move-by-path';
export { shortlist } from './shortlist';
export { steer, steerKept } from './steer';
export { findUsualContacts } from './usual-contacts';
