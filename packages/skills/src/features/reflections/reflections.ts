import { Angle, defineEvent, ENEMIES, ints, NONE, type PayloadOf, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';
import type { ShotLimits } from '../shot-limits/shot-limits.ts';

/** For one shot, so that reflections that answer each other come to an end. */
const MOST_REFLECTIONS = 16;

const reflectEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  projectile: read.handle(),
  name: read.text(),
  ...read.place(),
  /** Its new owner and team. */
  owner: read.optionalHandle(),
  team: read.text(),
}));

export interface ReflectEvent extends PayloadOf<typeof reflectEvent> {}

/** The settings of `reflect_shots`. */
export interface Reflection {
  readonly radius: number;
  readonly degrees?: number | undefined;
}

type Needs = Pick<
  SkillCore,
  'core' | 'projectiles' | 'casts' | 'invocations' | 'budget' | 'targeting' | 'payloads'
> & { shotLimits: ShotLimits };

/** Turns shots against those who fired them. */
export class Reflections implements Feature {
  readonly actions = ['reflectShots'] as const;
  readonly tables = { Reflection: { subsetOf: 'Projectile' } };
  readonly channels;
  /** By shot. */
  private readonly table;
  /** Half of the sector. */
  private readonly angle = new Angle();
  private readonly point = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.table = parts.projectiles.shots.addTable('Reflection', { count: ints() });
    this.channels = parts.core.log.channels({ reflect: reflectEvent });
  }

  /** Turns back the enemy shots in a sector about the aim, and makes them the caster's. */
  reflectShots(cause: EffectInvocation, { radius, degrees = 360 }: Reflection): void {
    const { point, angle } = this;
    const { projectiles, casts, core, invocations, budget, targeting } = this.parts;
    const { flying, Projectile } = projectiles.shots;
    const use = invocations.branch(cause);
    const { origin, heading } = use;
    const reach = radius * casts.factor(use.cast, Stat.area);
    targeting.faceTarget(use);
    angle.turns = degrees / 720;
    angle.resolve();
    budget.chargeScan(use.cast, flying.size);
    for (let shot = flying.next(0); shot >= 0; shot = flying.next(shot + 1)) {
      if (core.teams.relation(casts.Cast.team[use.cast], Projectile.team[shot]) !== ENEMIES) continue;
      projectiles.legs.locateNow(shot, point);
      if (point.distanceTo(origin) > reach + Projectile.radius[shot]) continue;
      const hasBearing = degrees < 360 && point.pointAlong(origin, point);
      if (!hasBearing || point.x * heading.x + point.y * heading.y >= angle.cos) this.reflect(shot, use.cast);
    }
    invocations.close();
  }

  private reflect(shot: number, by: number): void {
    const { table } = this;
    const { projectiles, casts, core, payloads, shotLimits } = this.parts;
    const { shots, courses } = projectiles;
    const { Projectile } = shots;
    const pool = shots.poolOf(shot);
    // A shell touches nothing, and an orb stays with its owner.
    if (!pool.path.collides || pool.path.followsOwner?.(pool.pathSettings(Projectile.level[shot]))) return;
    if (!table.rows.has(shot)) table.put(shot);
    if (table.columns.count[shot] >= MOST_REFLECTIONS) return;
    table.columns.count[shot]++;

    const cast = this.takeOver(payloads.Payload.cast[shot], by, Projectile.id[shot]);
    casts.Cast.level[cast] = Projectile.level[shot];
    payloads.recast(shot, cast);
    const team = casts.Cast.team[cast];
    const owner = casts.Cast.owner[cast];
    Projectile.team[shot] = team;
    Projectile.owner[shot] = owner;
    shotLimits.forget(shot);
    shots.tallies.leaveVolley(shot);
    if (core.clock.ticking) projectiles.legs.placeNow(shot);
    const { reflect } = this.channels;
    if (reflect.wanted) reflect.send({ owner, team: core.teams.nameOf(team), ...shots.describe(shot) });
    courses.reverse(shot);
  }

  /** A step down from `by`. It keeps what was the shot's own in its former cast: its readings, such as `charge`, and its generations. */
  private takeOver(former: number, by: number, projectile: number): number {
    const { casts } = this.parts;
    const { Cast, ancestry, facts } = casts;
    let cast = casts.derive(by, projectile, NONE);
    for (let step = former; step !== NONE && Cast.isFirst[step] === 0; step = Cast.parent[step]) {
      const entry = Cast.marker[step];
      // A step with a holder is a trigger's, which counts no generations.
      if (entry === NONE || Cast.holder[step] !== NONE) continue;
      if (ancestry.generationsOf(cast, entry) >= ancestry.generationsOf(former, entry)) continue;
      const marked = casts.derive(cast, NONE, entry);
      casts.release(cast);
      cast = marked;
    }
    facts.keep(former, cast);
    return cast;
  }
}
