import type { Handle, Place } from '@fusillade/ecs-core';
import type { Engine } from '../engine.ts';

interface Lasting extends Place {
  skill: string;
  owner: Handle | undefined;
  team: string;
  /** Seconds; Infinity for an aura with no duration. */
  remaining: number;
}

export interface ZoneState extends Lasting {
  zone: Handle;
  radius: number;
  /** Whether it is an aura. */
  followsOwner: boolean;
}

/** It runs from the place to `to`, where its length, a wall or its last victim ends it. */
export interface BeamState extends Lasting {
  beam: Handle;
  to: Place;
  width: number;
}

/** The place is where it is aimed. */
export interface WindupState extends Lasting {
  direction: Place;
}

/** All that a game needs to draw what lasts, without having seen the events that began it. */
export interface LastingApi {
  /** Ground zones and auras. */
  zones(): ZoneState[];
  /** Sustained beams. */
  beams(): BeamState[];
  /** Skills that are winding up, for telegraphs. */
  windups(): WindupState[];
}

type Stored = Pick<Engine['fight']['zones']['live'], 'Use' | 'teamOf'>;

export function lastingApi({ core, fight }: Engine): LastingApi {
  const { zones, beams, windups, casts, uses } = fight;

  const describe = (stored: Stored, row: number, { x, y, z }: Place, endsAt: number): Lasting => ({
    skill: casts.skillName(stored.Use.cast[row]),
    owner: casts.Cast.owner[stored.Use.cast[row]] || undefined,
    team: core.teams.nameOf(stored.teamOf(row)),
    x,
    y,
    z,
    remaining: endsAt - core.clock.now,
  });
  const copy = ({ x, y, z }: Place) => ({ x, y, z });

  return {
    zones: () =>
      Array.from(zones.live.rows, (zone) => ({
        zone: zones.live.columns.handle[zone],
        ...describe(zones.live, zone, zones.locate(zone), zones.pulses.columns.endsAt[zone]),
        radius: zones.live.columns.radius[zone],
        followsOwner: zones.live.isAnchored(zone),
      })),

    beams: () =>
      Array.from(beams.live.rows, (beam) => {
        const { start, end, radius } = beams.locate(beam);
        const common = describe(beams.live, beam, start, beams.pulses.columns.endsAt[beam]);
        return { beam: beams.live.columns.handle[beam], ...common, to: copy(end), width: 2 * radius };
      }),

    windups: () =>
      [...windups.pending.rows].flatMap((row) => {
        const use = windups.pending.open(row);
        const isLive = uses.reanchor(use);
        const state = {
          ...describe(windups.pending, row, use.spot, windups.pending.columns.dueAt[row]),
          direction: copy(use.heading),
        };
        uses.close();
        return isLive ? state : [];
      }),
  };
}
