import {
  ActorRecords,
  type Bounds,
  type Channel,
  floats,
  type Handle,
  Handles,
  ints,
  NONE,
  NOT_NEGATIVE,
  nodeWith,
  Vector,
} from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { Feature } from '../../feature.ts';
import { type EffectInvocation, UNAIMED } from '../../invocations/invocation.ts';
import { Pulses } from '../../invocations/pulses.ts';
import { type LastingState, StoredInvocations } from '../../invocations/stored.ts';
import { Stat } from '../../modifiers/stats.ts';
import { ZoneEntries } from './entries.ts';
import { type ZoneEvent, zoneEvent } from './events.ts';
import { type ZoneSettings, zoneFields } from './fields.ts';
import { ZoneOverlaps } from './overlaps.ts';

export interface ZoneState extends LastingState {
  zone: Handle;
  radius: number;
  /** Whether it is an aura. */
  followsOwner: boolean;
}

/** A zone with `onEntry` follows the actors in it in every tick. Each 2³ of them cost a unit of the proc budget. */
const FOLLOWING_SHIFT = 3;

type Needs = Pick<
  SkillCore,
  | 'core'
  | 'runner'
  | 'content'
  | 'found'
  | 'casts'
  | 'invocations'
  | 'lockouts'
  | 'areas'
  | 'areaEffects'
  | 'budget'
>;

/** Ground zones, and auras, which are zones that follow an actor. */
export class Zones implements Feature {
  readonly actions = ['startZone', 'raiseAura', 'runInZone'] as const;
  readonly tables = {
    Zone: { hasHandles: true, optionalLinks: { owner: 'Body' } },
    Aura: { links: { zone: 'Zone' } },
  };
  readonly channels;
  readonly includes;
  readonly live;
  /** Each actor's auras. A record's node is the effect that made it. */
  readonly auras;
  readonly pulses: Pulses;
  readonly entries: ZoneEntries;
  private readonly handles: Handles;
  private readonly place = new Vector();
  private readonly overlaps: ZoneOverlaps;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.live = new StoredInvocations(parts, {
      name: 'Zone',
      kind: 'zone',
      // `owner` is the actor that an aura follows.
      columns: { handle: floats(), radius: floats(NOT_NEGATIVE), owner: ints() },
      nodes: nodeWith(...Object.keys(zoneFields)),
      end: (zone) => this.end(zone),
    });
    this.entries = new ZoneEntries(parts.core, {
      open: (zone) => this.cover(this.open(zone), this.settingsOf(zone)),
      close: () => parts.invocations.close(),
      enclose: (zone, into) => this.enclose(zone, into),
      columns: this.live.columns,
      endsAt: () => this.pulses.columns.endsAt,
      pay: (zone, actors) => this.pay(zone, actors),
      payAgain: (zone, actors) =>
        parts.budget.chargeUpkeep(1 + (actors >> FOLLOWING_SHIFT), NONE, this.live.Invocation.cast[zone]),
      affect: (use, zone, actor, mark) => this.enter(use, zone, actor, mark),
    });
    this.overlaps = new ZoneOverlaps(parts);
    this.includes = [this.live, this.entries];
    this.auras = new ActorRecords(parts.core, 'Aura', { zone: ints() });
    this.channels = parts.core.log.channels({ zoneStart: zoneEvent, zoneEnd: zoneEvent });
    this.handles = new Handles(parts.core.generations, this.live.table);
    this.pulses = new Pulses(parts.core, 'Zone', this.live.rows, {
      pulse: (zone) => this.pulse(zone),
      end: (zone) => this.end(zone),
    });
  }

  /** Starts the running effect's zone at `use.spot`. That needs the fields of `ground_zone`. */
  startZone(use: EffectInvocation): void {
    this.start(use, use.running, false);
  }

  /** Starts the running effect's aura on the caster, or refreshes the one that is there. That needs the fields of `aura`. */
  raiseAura(use: EffectInvocation): void {
    const { auras, parts } = this;
    const effect = use.running;
    const owner = parts.invocations.casterOf(use);
    if (!parts.core.bodies.isAlive(owner)) return;
    const record = this.findAura(owner, effect.id, use.cast);
    if (record !== NONE) {
      this.renew(auras.columns.zone[record], parts.casts.retain(use.cast), true);
      return;
    }
    const added = auras.attach(owner, effect.id);
    auras.columns.zone[added] = this.start(use, effect, true);
  }

  /** In the pulse of a zone or an aura: runs effects on each actor in it. If the pulse has had to wait, the zone may be gone. */
  runInZone(use: EffectInvocation, effects: readonly EffectPart[]): void {
    const { overlaps } = this;
    const { areaEffects, areas, found, runner } = this.parts;
    const effect = use.running;
    const settings: ZoneSettings = runner.settingsFor(effect, use);
    const strength = settings.stacks ? undefined : overlaps.strengthOf(use.cast, effects);
    const first = areas.gather(this.cover(use, settings));
    for (let i = first, end = found.length; i < end; i++) {
      if (!strength || overlaps.claim(found.rows[i], effect.id, strength, settings))
        areaEffects.affect(use, use.spot, found.rows[i], effects, settings.falloff);
    }
    found.length = first;
  }

  actorStopped(actor: number): void {
    const { auras } = this;
    while (auras.first(actor) !== NONE) this.end(auras.columns.zone[auras.first(actor)]);
  }

  list(): ZoneState[] {
    const { live, pulses } = this;
    return Array.from(live.rows, (zone) => ({
      zone: live.columns.handle[zone],
      ...live.describe(zone, this.locate(zone), pulses.columns.endsAt[zone]),
      radius: live.columns.radius[zone],
      followsOwner: live.isAnchored(zone),
    }));
  }

  /** Gives an aura a newer cast, taking over the caller's reference, and maybe its whole duration again. */
  renew(zone: number, cast: number, restarts: boolean): void {
    this.live.recast(zone, cast);
    if (this.entries.has(zone)) this.entries.replan(zone);
    else this.pulses.retime(zone, this.settingsOf(zone));
    this.measure(zone, restarts, this.live.open(zone));
    this.parts.invocations.close();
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
    const { onEntry, interval } = this.settingsOf(zone);
    if (!onEntry) this.pulses.columns.interval[zone] = interval;
    this.measure(zone, true, cause);
    if (onEntry) parts.budget.spend(cause, this.entries.add(zone) >> FOLLOWING_SHIFT);
    this.announce(this.channels.zoneStart, zone);
    return zone;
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

  /** The centre, in a shared vector. */
  private locate(zone: number): Vector {
    const { live, place } = this;
    if (live.columns.owner[zone] !== NONE) this.parts.core.bodies.locate(live.columns.owner[zone], place);
    else {
      place.x = live.Invocation.spotX[zone];
      place.y = live.Invocation.spotY[zone];
      place.z = live.Invocation.spotZ[zone];
    }
    return place;
  }

  private enclose(zone: number, bounds: Bounds): Bounds {
    const { bodies, clock } = this.parts.core;
    const { owner, radius } = this.live.columns;
    const { x, y } = this.locate(zone);
    bounds.x = x;
    bounds.y = y;
    bounds.halfWidth = Math.abs(bodies.Motion.x[owner[zone]]) * clock.tickSeconds;
    bounds.halfDepth = Math.abs(bodies.Motion.y[owner[zone]]) * clock.tickSeconds;
    bounds.radius = radius[zone];
    return bounds;
  }

  private settingsOf(zone: number): ZoneSettings {
    const { node, cast } = this.live.Invocation;
    return this.parts.content.node<EffectPart>(node[zone]).at(this.parts.casts.Cast.level[cast[zone]]);
  }

  private measure(zone: number, restarts: boolean, use: EffectInvocation): void {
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

  /** Opens a zone's invocation, as the disc of radius `use.radius` round the spot. */
  private open(zone: number): EffectInvocation {
    const use = this.live.open(zone);
    use.spot.copy(this.locate(zone));
    use.radius = this.live.columns.radius[zone];
    return use;
  }

  /** Sets the invocation's search to the actors that its disc touches. */
  private cover(use: EffectInvocation, { hits, passesWalls }: ZoneSettings): EffectInvocation {
    const { areas } = this.parts;
    const search = areas.around(use, use.spot, hits);
    search.range = use.radius;
    search.flat = true;
    search.sight = areas.sightFrom(use, use.spot, passesWalls);
    return use;
  }

  private pulse(zone: number): void {
    const { content, runner, invocations } = this.parts;
    runner.pulse(
      content.node(this.live.Invocation.node[zone]),
      this.open(zone),
      this.pulses.columns.count[zone],
    );
    invocations.close();
  }

  private pay(zone: number, actors: number): void {
    const { casts, budget } = this.parts;
    const cast = this.live.Invocation.cast[zone];
    if (casts.isDirect(cast)) return;
    if (budget.admits(cast)) budget.owe(actors >> FOLLOWING_SHIFT);
    else this.end(zone);
  }

  /** An actor is due in an `onEntry` zone. `mark` is to say when it next is. */
  private enter(use: EffectInvocation, zone: number, actor: number, mark: number): void {
    const { areaEffects, casts, core, lockouts, budget } = this.parts;
    const { clock, victims } = core;
    const settings = this.settingsOf(zone);
    const effect = this.live.Invocation.node[zone];
    victims.Mark.until[mark] = clock.now + settings.interval;
    if (!casts.isDirect(use.cast)) {
      if (!budget.admits(use.cast)) {
        this.end(zone);
        return;
      }
      budget.charge();
    }
    const strength = settings.stacks ? undefined : this.overlaps.strengthOf(use.cast, settings.effects);
    if (!strength || this.overlaps.claim(actor, effect, strength, settings)) {
      areaEffects.affect(use, use.spot, actor, settings.effects, settings.falloff);
    } else if (lockouts.isLocked(actor, effect)) {
      victims.Mark.until[mark] = lockouts.columns.until[lockouts.find(actor, effect)];
    }
  }

  private announce(channel: Channel<ZoneEvent>, zone: number): void {
    if (!channel.wanted) return;
    const { columns, Invocation } = this.live;
    const skill = this.parts.casts.ancestry.skillName(Invocation.cast[zone]);
    channel.send({ zone: columns.handle[zone], skill, ...this.locate(zone), radius: columns.radius[zone] });
  }
}
