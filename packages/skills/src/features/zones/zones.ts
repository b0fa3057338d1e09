import { ActorRecords, type Channel, type Handle, Handles, ints, NONE } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { catchUp } from '../../casting/catch-up.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { Feature } from '../../feature.ts';
import { type EffectInvocation, UNAIMED } from '../../invocations/invocation.ts';
import { Pulses } from '../../invocations/pulses.ts';
import type { LastingState } from '../../invocations/stored.ts';
import { Stat } from '../../modifiers/stats.ts';
import { type Places, spotsOf } from '../../places.ts';
import { ZoneDiscs } from './discs.ts';
import { ZoneEntries } from './entries.ts';
import { type ZoneEvent, zoneEvent } from './events.ts';
import type { ZoneSettings } from './fields.ts';
import { ZONE_RULES } from './rules.ts';
import { ZoneTurns } from './turns.ts';

export interface ZoneState extends LastingState {
  zone: Handle;
  radius: number;
  /** Whether it is an aura. */
  followsOwner: boolean;
}

type Needs = Pick<
  SkillCore,
  | 'core'
  | 'level'
  | 'runner'
  | 'content'
  | 'found'
  | 'casts'
  | 'invocations'
  | 'slots'
  | 'lockouts'
  | 'potency'
  | 'areas'
  | 'areaEffects'
  | 'budget'
  | 'payloads'
>;

/** Ground zones, and auras, which are zones that follow an actor. */
export class Zones implements Feature {
  readonly actions = ['startZone', 'raiseAura', 'runInZone'] as const;
  readonly tables = ZONE_RULES;
  readonly channels;
  readonly listings = {
    /** Ground zones and auras. */
    zones: (): ZoneState[] => this.list(),
  };
  readonly includes;
  readonly live;
  /** Each actor's auras. A record's node is the effect that made it. */
  readonly auras;
  readonly pulses: Pulses;
  readonly entries: ZoneEntries;
  private readonly handles: Handles;
  private readonly discs: ZoneDiscs;
  private readonly turns: ZoneTurns;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    const end = (zone: number) => this.end(zone);
    this.discs = new ZoneDiscs(parts, end);
    this.live = this.discs.live;
    this.turns = new ZoneTurns(parts);
    this.pulses = new Pulses(parts.core, 'Zone', this.live.rows, { pulse: (zone) => this.pulse(zone), end });
    this.entries = new ZoneEntries(parts, { discs: this.discs, turns: this.turns, pulses: this.pulses, end });
    this.includes = [this.live, this.entries];
    this.auras = new ActorRecords(parts.core, 'Aura', { zone: ints() });
    this.channels = parts.core.log.channels({ zoneStart: zoneEvent, zoneEnd: zoneEvent });
    this.handles = new Handles(parts.core.generations, this.live.table);
  }

  /** Starts the running effect's zone at `use.spot`. That needs the fields of `ground_zone`. */
  startZone(use: EffectInvocation): void {
    this.start(use, use.running, false);
  }

  /** Starts the running effect's aura on the caster, or refreshes the one that is there. That needs the fields of `aura`. */
  raiseAura(cause: EffectInvocation): void {
    const { auras, parts } = this;
    const effect = cause.running;
    const owner = parts.invocations.casterOf(cause);
    const cast = parts.core.bodies.isAlive(owner) ? catchUp(cause.cast, parts) : NONE;
    if (cast === NONE) return;
    const record = this.findAura(owner, effect.id, cast);
    const use = parts.invocations.open(record === NONE ? cast : this.atEquippedLevel(cast, owner), cause);
    if (record === NONE) {
      const added = auras.attach(owner, effect.id);
      auras.columns.zone[added] = this.start(use, effect, true);
    } else {
      this.recast(auras.columns.zone[record], parts.casts.retain(use.cast));
      this.setRadiusAndEnd(auras.columns.zone[record], true, use);
    }
    parts.invocations.close();
  }

  /** A trigger of a lower level refreshes an equipped aura, and does not weaken it. Takes over the reference to `cast`. */
  private atEquippedLevel(cast: number, owner: number): number {
    const { casts, slots } = this.parts;
    const { level, skill, slot, marker } = casts.Cast;
    const equipped = slots.equippedLevel(owner, skill[cast], slot[cast]);
    if (marker[cast] === NONE || level[cast] >= equipped) return cast;
    const raised = casts.renew(cast, owner, equipped);
    casts.release(cast);
    return raised;
  }

  /** In the pulse of a zone or an aura: runs effects on each actor in it. If the pulse has had to wait, the zone may be gone. */
  runInZone(use: EffectInvocation, effects: readonly EffectPart[]): void {
    const settings: ZoneSettings = this.parts.runner.settingsFor(use.running, use);
    this.turns.giveAll(this.discs.setSearch(use, settings), settings, effects);
  }

  actorStopped(actor: number): void {
    const { auras } = this;
    while (auras.first(actor) !== NONE) this.end(auras.columns.zone[auras.first(actor)]);
  }

  /** An aura goes with its owner instead. */
  groundChanging(places: Places[]): void {
    const { Invocation, rows, columns } = this.live;
    places.push(
      spotsOf(
        Invocation,
        [...rows].filter((zone) => columns.owner[zone] === NONE),
      ),
    );
  }

  list(): ZoneState[] {
    const { live, pulses } = this;
    return Array.from(live.rows, (zone) => ({
      zone: live.columns.handle[zone],
      ...live.describe(zone, this.discs.locate(zone), pulses.columns.endsAt[zone]),
      radius: live.columns.radius[zone],
      followsOwner: live.isAnchored(zone),
    }));
  }

  /** Gives an aura the stats of a newer cast, taking over the caller's reference. Its end stays as it was. */
  renew(zone: number, cast: number): void {
    const { content, invocations, runner } = this.parts;
    this.recast(zone, cast);
    this.pulses.plan(zone);
    if (runner.readsImpact(content.node(this.live.Invocation.node[zone]), cast, 'radius')) return;
    this.setRadiusAndEnd(zone, false, this.live.open(zone));
    invocations.close();
  }

  end(zone: number): void {
    const { live, auras } = this;
    this.announce(this.channels.zoneEnd, zone);
    if (live.columns.owner[zone] !== NONE)
      auras.detach(
        this.findAura(live.columns.owner[zone], live.Invocation.node[zone], live.Invocation.cast[zone]),
      );
    this.entries.remove(zone);
    this.handles.retire(zone);
    live.remove(zone);
  }

  /** At the spot, or on the caster. */
  private start(cause: EffectInvocation, effect: EffectPart, follows: boolean): number {
    const { live, parts } = this;
    const use = parts.invocations.branch(cause);
    if (follows) use.sunk = 0;
    else this.discs.ground(use);
    use.origin.copy(use.spot);
    use.aim = UNAIMED;
    use.anchored = follows;
    use.isSecondary = use.expiredWithoutHit = false;
    use.target = use.spared = NONE;
    const zone = live.add(use, effect.id);
    parts.invocations.close();
    this.handles.issue(zone);
    live.columns.owner[zone] = follows ? parts.invocations.casterOf(cause) : NONE;
    this.pulses.open(zone);
    const { onEntry, interval } = this.discs.settingsOf(zone);
    if (!onEntry) this.pulses.columns.interval[zone] = interval;
    this.setRadiusAndEnd(zone, true, cause);
    if (onEntry) this.entries.add(zone, cause);
    this.announce(this.channels.zoneStart, zone);
    return zone;
  }

  /** Its pulses must then be planned. */
  private recast(zone: number, cast: number): void {
    this.live.recast(zone, cast);
    if (this.entries.has(zone)) this.entries.replan(zone);
    else this.pulses.retime(zone, this.discs.settingsOf(zone));
  }

  /** Each copy of a skill has an aura of its own. */
  private findAura(owner: number, effect: number, cast: number): number {
    const { node, zone, next } = this.auras.columns;
    const { slot } = this.parts.casts.Cast;
    let record = this.auras.first(owner);
    while (
      record !== NONE &&
      (node[record] !== effect || slot[this.live.Invocation.cast[zone[record]]] !== slot[cast])
    )
      record = next[record];
    return record;
  }

  private setRadiusAndEnd(zone: number, restarts: boolean, use: EffectInvocation): void {
    const { casts, content, core, runner } = this.parts;
    const { radius, duration }: ZoneSettings = runner.settingsFor(
      content.node(this.live.Invocation.node[zone]),
      use,
    );
    const cast = this.live.Invocation.cast[zone];
    this.live.columns.radius[zone] = radius * casts.factor(cast, Stat.area);
    if (restarts && duration !== undefined) {
      this.pulses.columns.endsAt[zone] = core.clock.now + duration * casts.factor(cast, Stat.duration);
    }
    this.pulses.plan(zone);
  }

  private pulse(zone: number): void {
    const { content, runner, invocations } = this.parts;
    runner.pulse(
      content.node(this.live.Invocation.node[zone]),
      this.discs.open(zone),
      this.pulses.columns.count[zone],
    );
    invocations.close();
  }

  private announce(channel: Channel<ZoneEvent>, zone: number): void {
    if (!channel.wanted) return;
    const { columns, Invocation } = this.live;
    const skill = this.parts.casts.ancestry.skillName(Invocation.cast[zone]);
    channel.send({
      zone: columns.handle[zone],
      skill,
      ...this.discs.locate(zone),
      radius: columns.radius[zone],
    });
  }
}
