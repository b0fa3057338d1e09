import { Core } from '@fusillade/ecs-core';
import { Sweep } from '../src/index.ts';

export const core = () => new Core({ seed: 1, tickRate: 10, allies: [['player', 'pets']] });

export function sweepOf(start, end, fields = {}) {
  const sweep = Object.assign(new Sweep(), fields);
  Object.assign(sweep.start, start);
  Object.assign(sweep.end, end);
  return sweep;
}
