import { NONE, type RowList, RowSet } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { isUnfitted, presentLevel } from '../../casting/catch-up.ts';
import { isOffensive, type ModifierDefinition, On, type Trigger } from '../../definitions/modifier.ts';
import type { Feature } from '../../feature.ts';
import type { ShotSource } from '../../invocations/invocation.ts';
import { ShotRecords } from '../../shots/shot-records.ts';
import type { ShotLimits } from '../shot-limits/shot-limits.ts';
import type { Volleys } from '../volleys/volleys.ts';
import type { Zones } from '../zones/zones.ts';
import { OrbResizer } from './orb-resizer.ts';

type Needs = Pick<
  SkillCore,
  'core' | 'projectiles' | 'content' | 'casts' | 'invocations' | 'slots' | 'runner' | 'budget' | 'payloads'
> & { zones: Zones; shotLimits: ShotLimits; volleys: Volleys };

/** The orbs and auras that stay with an actor. Unlike other shots and zones, they keep up with its stats and team. */
export class Followers implements Feature {
  readonly includes;
  private readonly orbs: ShotRecords;
  /** Empty between commands and between the items of a tick. */
  private readonly outdated = new RowSet();
  private readonly resizer: OrbResizer;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    parts.core.store.afterRestore(() => this.outdated.clear());
    this.orbs = new ShotRecords(parts.core, ['Orb', 'OrbRecord'], (...table) =>
      parts.core.store.table(...table),
    );
    this.includes = [this.orbs];
    this.resizer = new OrbResizer(parts, this.orbs);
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

  /** Ends what a skill gave the actor, with what the slot's modifiers cast in answer to a weapon. It sets nothing off. */
  skillUnequipped(actor: number, skill: number, slot: number): void {
    const { casts, content } = this.parts;
    this.unfit(actor, slot, (trigger) => isOffensive(On[content.node<Trigger>(trigger).at(1).on]));
    this.endAll(actor, (cast) => casts.isFrom(cast, skill, slot));
  }

  /** Taking a modifier out of a slot ends what its triggers gave the actor. */
  modifierRemoved(actor: number, modifier: ModifierDefinition, slot: number): void {
    this.unfit(actor, slot, (trigger) => modifier.at(1).triggers.some(({ id }) => id === trigger));
  }

  /** Ends the followers that some triggers have cast from a slot, and marks their casts so that none begins late. */
  private unfit(actor: number, from: number, isAmong: (trigger: number) => boolean): void {
    if (from === NONE) return;
    const { casts, core } = this.parts;
    const { isFirst, marker, owner, slot } = casts.Cast;
    for (const cast of casts.table.rows) {
      if (isFirst[cast] === 0 || marker[cast] === NONE || slot[cast] !== from) continue;
      if (core.bodies.findIn(owner, cast) === actor && isAmong(marker[cast])) casts.Cast.isUnfitted[cast] = 1;
    }
    this.endAll(actor, (cast) => isUnfitted(cast, this.parts));
  }

  private endAll(actor: number, isEnded: (cast: number) => boolean): void {
    const { orbs } = this;
    const { payloads, zones } = this.parts;
    const { auras } = zones;
    for (let record = orbs.first(actor); record !== NONE; record = orbs.columns.next[record]) {
      const shot = orbs.columns.shot[record];
      if (isEnded(payloads.Payload.cast[shot])) payloads.discard(shot);
    }
    for (let record = auras.first(actor); record !== NONE; record = auras.columns.next[record]) {
      const zone = auras.columns.zone[record];
      if (isEnded(zones.live.Invocation.cast[zone])) zones.end(zone);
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
      const size = this.resizer.sizeFor(record, cast);
      if (size !== casts.Cast.size[cast]) {
        this.resizer.refire(record, cast, this.renew(casts.Cast.parent[cast], actor), size);
        return false;
      }
      projectiles.courses.retune(
        shot,
        payloads.prepare(content.node(projectiles.shots.Projectile.id[shot]), cast),
      );
    }
    return true;
  }
}
