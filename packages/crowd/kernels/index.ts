// Separation's kernels, in AssemblyScript. Each is the twin of the TypeScript of the same name, which describes it,
// and must give the same bits.
export { measureRound, pairUsual } from './pairs';
export { giveWay, holdBack, pushApart } from './pushes';
