import { NONE, type RowList, RowSet, TIME_SLACK, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { presentLevel } from '../../casting/catch-up.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { Feature } from '../../feature.ts';
import type { ShotSource } from '../../invocations/invocation.ts';
import { ShotRecords } from '../../shots/shot-records.ts';
import type { FireSettings } from '../volleys/fields.ts';
import type { Volleys } from '../volleys/volleys.ts';
import type { Zones } from '../zones/zones.ts';

type Needs = Pick<
  SkillCore,
  'core' | 'projectiles' | 'content' | 'casts' | 'invocations' | 'slots' | 'runner' | 'budget' | 'payloads'
> & { zones: Zones; volleys: Volleys };

/** The orbs and auras that stay with an actor. Unlike other shots and zones, they keep up with its stats and team. */
export class Followers implements Feature {
  readonly includes;
  private readonly orbs: ShotRecords;
  /** Empty between commands and between the items of a tick. */
  private readonly outdated = new RowSet();
  private readonly point = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    parts.core.store.afterRestore(() => this.outdated.clear());
    this.orbs = new ShotRecords(parts.core, ['Orb', 'OrbRecord'], (...table) =>
      parts.core.store.table(...table),
    );
    this.includes = [this.orbs];
  }

  shotsLaunched({ rows, length }: RowList, { effect }: ShotSource): boolean {
    const { shots } = this.parts.projectiles;
    const pool = shots.poolOf(rows[0]);
    if (!pool.path.followsOwner?.(pool.pathSettings(shots.Projectile.level[rows[0]]))) return false;
    for (let i = 0; i < length; i++) {
      const owner = this.parts.core.bodies.findIn(shots.Projectile.owner, rows[i]);
      if (owner !== NONE) this.orbs.add(rows[i], owner, effect?.id ?? NONE);
    }
    return true;
  }

  /** Ends what a skill gave the actor, setting nothing off. */
  skillUnequipped(actor: number, skill: number, slot: number): void {
    const { orbs } = this;
    const { casts, payloads, zones } = this.parts;
    const { auras } = zones;
    for (let record = orbs.first(actor); record !== NONE; record = orbs.columns.next[record]) {
      const shot = orbs.columns.shot[record];
      if (casts.isFrom(payloads.Payload.cast[shot], skill, slot)) payloads.discard(shot);
    }
    for (let record = auras.first(actor); record !== NONE; record = auras.columns.next[record]) {
      const zone = auras.columns.zone[record];
      if (casts.isFrom(zones.live.Invocation.cast[zone], skill, slot)) zones.end(zone);
    }
  }

  /** Its orbs keep orbiting, but no longer follow its stats. */
  actorStopped(actor: number): void {
    this.orbs.forgetAll(actor);
  }

  /** It waits for `retuneNext`, since the orb may be in the middle of the hit that caused this. */
  buildChanged(actor: number): void {
    if (this.orbs.first(actor) !== NONE || this.parts.zones.auras.first(actor) !== NONE)
      this.outdated.add(actor);
  }

  /** A patch that leaves an actor's stats alone leaves its followers exactly as they were. */
  contentChanged(): void {
    const { orbs } = this;
    const { payloads, zones } = this.parts;
    const { auras } = zones;
    for (const record of orbs.rows) {
      this.checkStats(orbs.columns.actor[record], payloads.Payload.cast[orbs.columns.shot[record]]);
    }
    for (const record of auras.rows) {
      this.checkStats(auras.columns.actor[record], zones.live.Invocation.cast[auras.columns.zone[record]]);
    }
    this.definitionsRemoved();
  }

  definitionsRemoved(): void {
    while (this.retuneNext());
  }

  private checkStats(actor: number, cast: number): void {
    if (this.parts.casts.isOutdated(cast, actor)) this.outdated.add(actor);
  }

  /** Brings one actor's orbs and auras up to date. False if all are. */
  retuneNext(): boolean {
    const { outdated } = this;
    if (outdated.size === 0) return false;
    const { zones } = this.parts;
    const { auras } = zones;
    const actor = outdated.next(0);
    outdated.delete(actor);
    for (let record = auras.first(actor); record !== NONE; record = auras.columns.next[record]) {
      const zone = auras.columns.zone[record];
      zones.renew(zone, this.renew(zones.live.Invocation.cast[zone], actor));
    }
    while (!this.retuneOrbs(actor));
    return true;
  }

  /** A copy of a cast with the actor's present team and stats, and any level that the skill has since been given. */
  private renew(cast: number, actor: number): number {
    const { budget, casts } = this.parts;
    budget.chargeUpkeep(1, actor, cast);
    return casts.renew(cast, actor, presentLevel(cast, actor, this.parts));
  }

  /** False if it had to fire a volley again, which changes the list. */
  private retuneOrbs(actor: number): boolean {
    const { orbs } = this;
    const { casts, payloads, projectiles, content } = this.parts;
    const { Payload } = payloads;
    for (let record = orbs.first(actor); record !== NONE; record = orbs.columns.next[record]) {
      const shot = orbs.columns.shot[record];
      const cast = this.renew(Payload.cast[shot], actor);
      payloads.recast(shot, cast);
      projectiles.shots.Projectile.team[shot] = casts.Cast.team[cast];
      if (this.isWrongSize(record, cast)) {
        this.refire(actor, record, cast);
        return false;
      }
      projectiles.courses.retune(
        shot,
        payloads.prepare(content.node(projectiles.shots.Projectile.id[shot]), cast),
      );
    }
    return true;
  }

  private isWrongSize(record: number, cast: number): boolean {
    const { parts } = this;
    const effect = this.orbs.columns.node[record];
    if (effect === NONE || parts.runner.readsImpact(parts.content.node(effect), cast, 'count')) return false;
    const use = parts.invocations.open(parts.casts.retain(cast));
    const settings: FireSettings = parts.runner.settingsFor(parts.content.node(effect), use);
    const wanted = parts.volleys.sizeOf(cast, settings, settings.count);
    parts.invocations.close();
    const { size, isDoubled } = parts.casts.Cast;
    // Orbs that `maxProjectiles` refused would later count as lost, so a volley with no room to grow stays as it is.
    const more = (wanted - size[cast]) * (1 + isDoubled[cast]);
    return more < 0 || (more > 0 && more <= parts.volleys.bursts.room);
  }

  /** Replaces a volley of orbs with one of the new size, which starts at the same angle and has the time that the oldest had left. */
  private refire(actor: number, first: number, volley: number): void {
    const { orbs, parts } = this;
    const { casts, invocations, payloads, projectiles, volleys } = parts;
    const { Cast } = casts;
    const use = invocations.open(this.renew(Cast.parent[volley], actor));
    use.effect = parts.content.node<EffectPart>(orbs.columns.node[first]);
    use.anchored = true;
    invocations.standAt(use, actor);
    projectiles.legs.locateNow(orbs.columns.shot[first], this.point);
    use.heading.pointAlong(use.origin, this.point);
    const expiresAt = projectiles.shots.Projectile.expiresAt[orbs.columns.shot[first]];
    const number = Cast.volley[volley];
    const { count, maxLive = Infinity }: FireSettings = parts.runner.settingsFor(use.effect, use);
    const isDoubled = Cast.isDoubled[volley] === 1;
    const sharesVictims = Cast.victims[volley] !== NONE;
    const fired = Math.min(Cast.size[volley] * (isDoubled ? 2 : 1), maxLive) - volleys.bursts.cancel(number);
    const victimSets = this.orbsOf(actor, number).map((shot) => {
      const set = parts.core.victims.retain(projectiles.shots.tallies.victimsOf(shot));
      payloads.discard(shot);
      return set;
    });
    const spent = Math.max(0, fired - victimSets.length);
    const lifetime = Math.max(TIME_SLACK, expiresAt - parts.core.clock.now);
    const fresh = volleys.fireVolley(use, count, { lifetime, spent, isDoubled });
    invocations.close();
    // Or an orb that is touching an actor would hit it again at once.
    for (const [i, shot] of this.orbsOf(actor, fresh).entries()) {
      const set = victimSets[sharesVictims ? 0 : i] ?? NONE;
      if (set !== NONE) projectiles.shots.tallies.inheritVictims(shot, set);
    }
    for (const set of victimSets) parts.core.victims.release(set);
  }

  /** Oldest first. */
  private orbsOf(actor: number, volley: number): number[] {
    const { orbs } = this;
    const { casts, payloads } = this.parts;
    const shots = [];
    for (let record = orbs.first(actor); record !== NONE; record = orbs.columns.next[record]) {
      const shot = orbs.columns.shot[record];
      if (casts.Cast.volley[payloads.Payload.cast[shot]] === volley) shots.push(shot);
    }
    return shots;
  }
}
