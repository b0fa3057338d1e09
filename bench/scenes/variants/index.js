import { against, againstHandRolled } from '../horde/index.js';

const againstPlain = against('fusillade', 100_000);
const againstCalm = against('fusillade', 1000);
const fight = (name) => async () => (await import('./fights.js'))[name]();

export const variants = [
  againstHandRolled('kinds', 'horde-100k with 50 kinds of projectile and every path type', fight('kinds')),
  againstPlain('listener', 'horde-100k with a listener on `hit`', fight('listener')),
  againstPlain('path-sine', 'horde-100k with weaving shots', fight('sine')),
  againstPlain('path-circle', 'horde-100k with orbiting shots', fight('circle')),
  againstPlain('path-homing', 'horde-100k with homing shots', fight('homing')),
  againstPlain('million', 'horde-100k with ten times the shots, targets and area', fight('million')),
  againstPlain('far-flung', 'horde-100k with 100 more actors, 1e8 away', fight('farFlung')),
  againstPlain('boss', 'horde-100k beside a boss of radius 50,000', fight('boss')),
  againstPlain('metres', 'horde-100k with every length divided by 100', fight('metres')),
  againstCalm('after-burst', 'horde-1k after a burst of 200,000 has died', fight('afterBurst')),
  againstHandRolled('rollback', 'a snapshot, a restore and 8 ticks of horde-10k', fight('rollback')),
];
