import { ActorRecords, Definition, ints, NONE, RowSet, Vector } from '@fusillade/ecs-core';
import type { Use } from '../casting/use.ts';
import type { EffectPart, SkillDefinition } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import type { FireSettings } from '../shots/salvos.ts';

/** The orbs and auras that stay with an actor. Unlike other shots and zones, they keep up with its stats and team. */
export class Followers {
  /** A record's node is the effect that made it. */
  private readonly orbs;
  private readonly auras;
  /** By shot. */
  private readonly orbRecords;
  /** Empty between commands and between the items of a tick. */
  private readonly outdated = new RowSet();
  private readonly point = new Vector();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    fight.core.store.afterRestore(() => this.outdated.clear());
    this.orbs = new ActorRecords(fight.core, 'Orb', { shot: ints() });
    this.auras = new ActorRecords(fight.core, 'Aura', { zone: ints() });
    this.orbRecords = fight.core.store.table('OrbRecord', { record: ints() });
  }

  addOrb(shot: number, effect: number): void {
    const owner = this.fight.core.bodies.findIn(this.fight.projectiles.shots.Projectile.owner, shot);
    if (owner === NONE) return;
    const record = this.orbs.attach(owner, effect);
    this.orbs.columns.shot[record] = shot;
    this.orbRecords.put(shot);
    this.orbRecords.columns.record[shot] = record;
  }

  dropOrb(shot: number): void {
    if (!this.orbRecords.rows.has(shot)) return;
    this.orbs.detach(this.orbRecords.columns.record[shot]);
    this.orbRecords.remove(shot);
  }

  /** Starts the running effect's aura on the caster, or refreshes the one that is there. */
  raiseAura(use: Use): void {
    const { auras, fight } = this;
    const owner = fight.ownerOf(use);
    if (!fight.core.bodies.isAlive(owner) || !use.effect) return;
    const record = auras.find(owner, use.effect.id);
    if (record !== NONE) {
      fight.zones.renew(auras.columns.zone[record], fight.casts.retain(use.cast), true);
      return;
    }
    const added = auras.attach(owner, use.effect.id);
    auras.columns.zone[added] = fight.zones.start(use, true);
  }

  dropAura(owner: number, effect: number): void {
    this.auras.detach(this.auras.find(owner, effect));
  }

  /** Ends what a skill gave the actor, setting nothing off. */
  dismiss(actor: number, skill: number): void {
    const { orbs, auras } = this;
    const { casts, payloads, zones } = this.fight;
    for (let record = orbs.first(actor); record !== NONE; record = orbs.columns.next[record]) {
      const shot = orbs.columns.shot[record];
      if (casts.Cast.skill[payloads.Payload.cast[shot]] === skill) payloads.discard(shot);
    }
    for (let record = auras.first(actor); record !== NONE; record = auras.columns.next[record]) {
      const zone = auras.columns.zone[record];
      if (casts.Cast.skill[zones.live.Use.cast[zone]] === skill) zones.end(zone);
    }
    this.cancelPending(actor, skill);
  }

  /** On death or removal its auras end, and its orbs circle on where they are. */
  abandon(actor: number): void {
    const { orbs, auras } = this;
    while (auras.first(actor) !== NONE) this.fight.zones.end(auras.columns.zone[auras.first(actor)]);
    while (orbs.first(actor) !== NONE) this.dropOrb(orbs.columns.shot[orbs.first(actor)]);
  }

  /** It waits for `retuneNext`, since the orb may be in the middle of the hit that caused this. */
  requestRetune(actor: number): void {
    if (this.orbs.first(actor) !== NONE || this.auras.first(actor) !== NONE) this.outdated.add(actor);
  }

  retuneNext(): boolean {
    const { auras, outdated } = this;
    if (outdated.size === 0) return false;
    const { casts, zones } = this.fight;
    const actor = outdated.next(0);
    outdated.delete(actor);
    for (let record = auras.first(actor); record !== NONE; record = auras.columns.next[record]) {
      const zone = auras.columns.zone[record];
      zones.renew(zone, casts.renew(zones.live.Use.cast[zone], actor), false);
    }
    while (!this.retuneOrbs(actor));
    return true;
  }

  /** Drops the windups and bursts that would give the actor more of a skill's orbs or auras. */
  private cancelPending(actor: number, skill: number): void {
    const { fight } = this;
    const { Cast } = fight.casts;
    const handle = fight.core.entities.Entity.handle[actor];
    const follows = (effect: EffectPart) => effect.kind.follows?.(effect.at(1), fight.contextOf(effect.kind));
    for (const { pending } of [fight.windups, fight.bursts]) {
      for (const row of pending.rows) {
        const cast = pending.Use.cast[row];
        if (Cast.owner[cast] !== handle || Cast.skill[cast] !== skill) continue;
        const node = fight.node<SkillDefinition | EffectPart>(pending.Use.node[row]);
        if (node instanceof Definition ? node.at(1).effects.some(follows) : follows(node))
          pending.remove(row);
      }
    }
  }

  /** False if it had to fire a volley again, which changes the list. */
  private retuneOrbs(actor: number): boolean {
    const { orbs } = this;
    const { casts, payloads, projectiles, catalog } = this.fight;
    const { Payload } = payloads;
    for (let record = orbs.first(actor); record !== NONE; record = orbs.columns.next[record]) {
      const shot = orbs.columns.shot[record];
      const cast = casts.renew(Payload.cast[shot], actor);
      casts.release(Payload.cast[shot]);
      Payload.cast[shot] = cast;
      projectiles.shots.Projectile.team[shot] = casts.Cast.team[cast];
      if (this.isWrongSize(record, cast)) {
        this.refire(actor, record, cast);
        return false;
      }
      projectiles.courses.retune(
        shot,
        payloads.prepare(catalog.projectiles[projectiles.shots.Projectile.id[shot] - 1], cast),
      );
    }
    return true;
  }

  private isWrongSize(record: number, cast: number): boolean {
    const { fight } = this;
    const effect = this.orbs.columns.node[record];
    if (effect === NONE) return false;
    const { level, size } = fight.casts.Cast;
    return fight.salvos.sizeOf(cast, fight.node<EffectPart>(effect).at(level[cast])) !== size[cast];
  }

  /** Replaces a volley of orbs with one of the new size, which starts at the same angle and ends at the same time. */
  private refire(actor: number, first: number, volley: number): void {
    const { orbs, fight } = this;
    const { casts, uses, payloads, projectiles, salvos } = fight;
    const { Cast } = casts;
    const use = uses.open(casts.renew(Cast.parent[volley], actor));
    use.effect = fight.node<EffectPart>(orbs.columns.node[first]);
    use.anchored = true;
    uses.standAt(use, actor);
    projectiles.legs.locateNow(orbs.columns.shot[first], this.point);
    use.heading.pointAlong(use.origin, this.point);
    use.deadline = projectiles.shots.Projectile.expiresAt[orbs.columns.shot[first]];
    const number = Cast.volley[volley];
    fight.bursts.cancel(volley);
    for (let record = first; record !== NONE; record = orbs.columns.next[record]) {
      const shot = orbs.columns.shot[record];
      if (Cast.volley[payloads.Payload.cast[shot]] === number) payloads.discard(shot);
    }
    const settings: FireSettings = use.effect.at(Cast.level[use.cast]);
    salvos.fire(use, settings);
    uses.close();
  }
}
