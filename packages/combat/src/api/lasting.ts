import type { BeamState, WindupState, ZoneState } from '@fusillade/skills';
import type { Engine } from '../engine.ts';

/** All that a game needs to draw what lasts, without having seen the events that began it. */
export interface LastingApi {
  /** Ground zones and auras. */
  zones(): ZoneState[];
  /** Sustained beams. */
  beams(): BeamState[];
  /** Skills that are winding up, for telegraphs. */
  windups(): WindupState[];
}

export function lastingApi({ skills: { zones, beams, windups } }: Engine): LastingApi {
  return { zones: () => zones.list(), beams: () => beams.list(), windups: () => windups.list() };
}
