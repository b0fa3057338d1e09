import type { BeamState, WindupState, ZoneState } from '@fusillade/skills';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';

type Needs = Pick<Engine, 'skills'>;

/** All that a game needs to draw what lasts, without having seen the events that began it. */
export interface LastingApi<N extends Names> {
  /** Ground zones and auras. */
  zones(): ZoneState[];
  /** Sustained beams. */
  beams(): BeamState[];
  /** Skills that are winding up, for telegraphs. */
  windups(): (WindupState & { skill: N['skill'] })[];
}

export function lastingApi({ skills: { zones, beams, windups } }: Needs): LastingApi<Names> {
  return { zones: () => zones.list(), beams: () => beams.list(), windups: () => windups.list() };
}
