import { NONE, TIME_SLACK, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { ShotRecords } from '../../shots/shot-records.ts';
import type { ShotLimits } from '../shot-limits/shot-limits.ts';
import type { FireSettings } from '../volleys/fields.ts';
import type { Volleys } from '../volleys/volleys.ts';

/** A new orb is compared with this many old ones, about its own place in the order, so that a huge volley stays cheap. */
const MOST_COMPARED = 32;

type Needs = Pick<
  SkillCore,
  'core' | 'projectiles' | 'content' | 'casts' | 'invocations' | 'runner' | 'payloads'
> & { shotLimits: ShotLimits; volleys: Volleys };

interface FormerOrb {
  readonly place: Vector;
  readonly victims: number;
  readonly hits: number;
}

/** Fires a volley of orbs again when its owner's stats give it another count. */
export class OrbResizer {
  private readonly point = new Vector();
  private readonly parts: Needs;
  private readonly orbs: ShotRecords;

  constructor(parts: Needs, orbs: ShotRecords) {
    this.parts = parts;
    this.orbs = orbs;
  }

  /** The size, before doubling, that an orb's volley should now have. */
  sizeFor(record: number, cast: number): number {
    const { casts, content, invocations, runner, shotLimits, volleys } = this.parts;
    const size = casts.Cast.size[cast];
    const effect = this.orbs.columns.node[record];
    if (effect === NONE) return size;
    const node = content.node<EffectPart>(effect);
    if (runner.readsImpact(node, cast, 'count') || runner.readsImpact(node, cast, 'maxLive')) return size;
    const use = invocations.open(casts.retain(cast));
    use.effect = node;
    const settings: FireSettings = runner.settingsFor(use.effect, use);
    const { maxLive = Infinity } = settings;
    const copies = 1 + casts.Cast.isDoubled[cast];
    const added = (count: number) => Math.min(count * copies, maxLive) - size * copies;
    let wanted = Math.min(volleys.sizeOf(cast, settings, settings.count), Math.ceil(maxLive / copies));
    // Orbs that a limit ended or refused would later count as lost, so a volley grows only into free room.
    if (wanted > size && maxLive < Infinity) {
      const free = Math.max(0, maxLive - shotLimits.liveOf(use) - volleys.bursts.waitingOf(use));
      if (added(wanted) > free) wanted = size + Math.floor(free / copies);
    }
    invocations.close();
    return wanted > size && added(wanted) > volleys.bursts.room ? size : wanted;
  }

  /**
   * Replaces a volley with one of the new size, which starts at the same angle and has the time that the oldest had left.
   * `first` is the record of its oldest orb. It takes over the reference to `parent`, the cast that is to fire.
   */
  refire(first: number, volley: number, parent: number, size: number): void {
    const { orbs, parts } = this;
    const { casts, invocations, payloads, projectiles, shotLimits, volleys } = parts;
    const { Cast } = casts;
    const actor = orbs.columns.actor[first];
    const use = invocations.open(parent);
    use.effect = parts.content.node<EffectPart>(orbs.columns.node[first]);
    use.anchored = true;
    invocations.standAt(use, actor);
    projectiles.legs.locateNow(orbs.columns.shot[first], this.point);
    use.heading.pointAlong(use.origin, this.point);
    const expiresAt = projectiles.shots.Projectile.expiresAt[orbs.columns.shot[first]];
    const number = Cast.volley[volley];
    const { maxLive = Infinity }: FireSettings = parts.runner.settingsFor(use.effect, use);
    const isDoubled = Cast.isDoubled[volley] === 1;
    const fired = Math.min(Cast.size[volley] * (isDoubled ? 2 : 1), maxLive) - volleys.bursts.cancel(number);
    const isShared = Cast.victims[volley] !== NONE;
    const younger = shotLimits
      .youngerThan(orbs.columns.shot[first])
      .filter((shot) => Cast.volley[payloads.Payload.cast[shot]] !== number);
    const former = this.orbsOf(actor, number).map((shot) => this.takeAway(shot));
    const spent = Math.max(0, fired - former.length);
    const lifetime = Math.max(TIME_SLACK, expiresAt - parts.core.clock.now);
    const victims = isShared ? former[0].victims : NONE;
    const fresh = volleys.fireVolley(use, size, { lifetime, spent, isDoubled, victims });
    invocations.close();
    // The volley keeps its place in the order in which `maxLive` ends shots.
    for (const shot of younger) shotLimits.makeYoungest(shot);
    this.handOn(former, this.orbsOf(actor, fresh), isShared);
    for (const orb of former) parts.core.victims.release(orb.victims);
  }

  /** The caller must release its victims. */
  private takeAway(shot: number): FormerOrb {
    const { core, payloads, projectiles } = this.parts;
    const place = new Vector();
    projectiles.legs.locateNow(shot, place);
    const victims = core.victims.retain(projectiles.shots.tallies.victimsOf(shot));
    const hits = projectiles.shots.tallies.hitsOf(shot);
    payloads.discard(shot);
    return { place, victims, hits };
  }

  /** A new orb has the hits of the nearest old one, and its victims, so that it does not at once hit an actor that both touch. */
  private handOn(former: readonly FormerOrb[], fresh: readonly number[], isShared: boolean): void {
    const { point } = this;
    const { legs, shots } = this.parts.projectiles;
    const compared = Math.min(former.length, MOST_COMPARED);
    for (const [index, shot] of fresh.entries()) {
      legs.locateNow(shot, point);
      const first = Math.floor((index * former.length) / fresh.length - compared / 2) + former.length;
      let [nearest] = former;
      for (let i = first; i < first + compared; i++) {
        const orb = former[i % former.length];
        if (point.distanceTo(orb.place) < point.distanceTo(nearest.place)) nearest = orb;
      }
      if (nearest.hits > 0) shots.tallies.inheritHits(shot, nearest.hits);
      if (!isShared && nearest.victims !== NONE) shots.tallies.inheritVictims(shot, nearest.victims);
    }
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
