import { type Bounds, NONE, RowList, Vector } from '@fusillade/ecs-core';
import { Crater } from '@fusillade/level';
import { blastEvent } from '../../areas/events.ts';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';
import type { Places } from '../../places.ts';
import type { Displacements } from '../displacement/displacements.ts';
import { followGround } from './follow-ground.ts';

type Needs = Pick<
  SkillCore,
  'core' | 'level' | 'projectiles' | 'hooks' | 'casts' | 'invocations' | 'budget'
> & {
  displacements: Displacements;
};

/** How many of each make a unit of the proc budget. */
const ACTORS_PER_UNIT = 16;
const PLACES_PER_UNIT = 8;
const SAMPLES_PER_UNIT = 128;

/** Changes to the terrain, and what they do to whatever stands on it or is stuck in it. */
export class TerrainEdits implements Feature {
  readonly actions = ['dig'] as const;
  readonly channels;
  private readonly crater = new Crater();
  private readonly standing = new RowList();
  private readonly shift = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ crater: blastEvent });
  }

  /** Makes a crater at `use.spot`. Both lengths scale with the `area` stat. */
  dig(use: EffectInvocation, radius: number, depth = radius): void {
    const { crater, channels, parts } = this;
    const { core, casts } = parts;
    const { terrain } = parts.level;
    const scale = casts.factor(use.cast, Stat.area);
    crater.radius = radius * scale;
    crater.depth = depth * scale;
    if (!terrain.exists || crater.radius === 0) return;
    const { spacing, columns, rows } = terrain.layout;
    crater.x = use.spot.x;
    crater.y = use.spot.y;
    crater.z = use.spot.z;
    // The ground changes as far as the next sample, and a profile changes at every y.
    crater.halfWidth = spacing;
    crater.halfDepth = rows === 1 ? Infinity : spacing;
    if (channels.crater.wanted)
      channels.crater.send({ skill: casts.ancestry.skillName(use.cast), ...use.spot, radius: crater.radius });
    const places = this.change(() => this.undermine(), crater);
    this.snapActorsToGround(use.cast, crater);
    const across = (2 * crater.radius) / spacing;
    const samples = Math.min(columns, across) * Math.min(rows, across);
    const units =
      core.bodies.rows.size / ACTORS_PER_UNIT + places / PLACES_PER_UNIT + samples / SAMPLES_PER_UNIT;
    parts.budget.spend(use, 1 + Math.floor(units));
  }

  /** Replaces the whole terrain, through `change`. What was on it, and what is now under it, goes to its height. */
  replace(change: () => void): void {
    this.change(change);
    this.noteBuried();
    this.parts.projectiles.ballistics.liftBuried();
    this.snapActorsToGround();
  }

  /** Digs the crater, and tells every running invocation what has gone from under its spot, for the effects still to come. */
  private undermine(): void {
    const { terrain } = this.parts.level;
    const running = this.parts.invocations.listOpen();
    const heights = running.map(({ spot }) => terrain.measure(spot).height);
    for (const use of running) use.isUndermined ||= terrain.supports(use.spot);
    terrain.dig(this.crater);
    for (const [i, use] of running.entries()) use.sunk += heights[i] - terrain.measure(use.spot).height;
  }

  /** What the features list goes with the ground at once, and actors wait for `snapActorsToGround`. Returns how many places were listed. */
  private change(change: () => void, bounds?: Bounds): number {
    const { hooks, level } = this.parts;
    const places: Places[] = [];
    hooks.groundChanging(places, bounds);
    this.noteStanding();
    followGround(level.terrain, places, change, bounds !== undefined);
    return places.reduce((sum, { rows }) => sum + rows.length, 0);
  }

  /** Before a change. */
  private noteStanding(): void {
    const { rows } = this.parts.core.bodies;
    const { groundSnap } = this.parts.level;
    this.standing.length = 0;
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      if (groundSnap.isStanding(actor)) this.standing.push(actor);
    }
  }

  /** After the ground has risen. */
  private noteBuried(): void {
    const { level, core } = this.parts;
    const { standing } = this;
    const noted = new Set(standing.rows.subarray(0, standing.length));
    for (const actor of core.bodies.rows)
      if (!noted.has(actor) && level.groundSnap.isStanding(actor)) standing.push(actor);
  }

  /** After a change within some bounds, or anywhere. A driven actor's move is only reported. */
  private snapActorsToGround(cast = NONE, bounds?: Bounds): void {
    const { standing, shift, parts } = this;
    const { Body, Position } = parts.core.bodies;
    const { groundSnap } = parts.level;
    for (let i = 0; i < standing.length; i++) {
      const actor = standing.rows[i];
      const isBeyond =
        bounds &&
        (Math.abs(Position.x[actor] - bounds.x) > bounds.radius + bounds.halfWidth ||
          Math.abs(Position.y[actor] - bounds.y) > bounds.radius + bounds.halfDepth);
      shift.z = isBeyond ? 0 : groundSnap.rise(actor);
      if (shift.z === 0 || (bounds && shift.z > 0)) continue;
      parts.displacements.announce(actor, cast, 'settle', shift);
      if (Body.driven[actor] === 0) groundSnap.putOnGround(actor);
    }
    parts.projectiles.supports.recheckWithin(bounds);
  }
}
