import { against } from '../horde/index.js';

const againstPlain = against('fusillade', 100_000);
const fight = (name) => async () => (await import('./fights.js'))[name]();

export const levels = [
  againstPlain('level-terrain', 'horde-100k with ballistic shots over hills', fight('terrain')),
  againstPlain('level-tiles', 'horde-100k in a dungeon of 256 × 256 tiles', fight('tiles')),
  againstPlain('level-walls', 'horde-100k among 10,000 wall segments', fight('walls')),
  againstPlain('level-resting', 'horde-100k beside 100,000 stuck and floating projectiles', fight('resting')),
];
