export { type Crowd, createCrowd } from './crowd.ts';
export { builtInMoves } from './moves/index.ts';
export { defineMove, type MoveKind, type MoveSpec } from './moves/move.ts';
export type { Move, Moves } from './steering/moves.ts';
export type { Summoners } from './steering/pilot.ts';
export type { Steering } from './steering/steering.ts';
export type { Walkers } from './walkers.ts';
export { SKIN } from './walls/slider.ts';
export type { WallKeeper } from './walls/wall-keeper.ts';
