import {
  ActorRecords,
  Alarm,
  Angle,
  floats,
  GOLDEN_TURN,
  ints,
  NONE,
  type Task,
  timedBy,
  Vector,
} from '@fusillade/ecs-core';
import { Landing } from '../../actors/landing.ts';
import { DEEPEST_INHERITANCE } from '../../actors/lineage.ts';
import type { SkillCore } from '../../assemble-core.ts';
import type { ActorDefinition } from '../../definitions/actor.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';
import type { DefinedActors } from '../defined-actors/defined-actors.ts';

/** The settings of `summon`. */
export interface Summoning {
  readonly actor: ActorDefinition;
  readonly count?: number | undefined;
  readonly duration?: number | undefined;
  readonly max?: number | undefined;
  readonly inherit?: boolean | undefined;
}

/** A height to come down from that leaves only the ground to land on. */
const BELOW_EVERY_BOX = -Infinity;

/** How many summons can take up their summoner's new stats, or its new `castRate`, for a unit of the proc budget. */
const BUILDS_PER_UNIT = 32;
const RATES_PER_UNIT = 8;

/** Actors that have been summoned, and are yet to be made. */
interface Request {
  readonly settings: Summoning;
  readonly cast: number;
  readonly spot: Vector;
  readonly origin: Vector;
  readonly heading: Vector;
  readonly isAtCaster: boolean;
  count: number;
}

type Needs = Pick<
  SkillCore,
  'core' | 'limits' | 'level' | 'hooks' | 'crowd' | 'lineage' | 'snapshots' | 'modifiers' | 'casts' | 'budget'
> & {
  definedActors: DefinedActors;
};

/** Actors that other actors make. Within a tick they arrive at its very end, since its contacts were found without them. */
export class Summons implements Feature {
  readonly actions = ['summon'] as const;
  readonly tables: Feature['tables'] = {
    Summon: { subsetOf: 'ActorType' },
    Minion: { links: { minion: 'Summon' } },
  };
  readonly alarm: Alarm;
  readonly task: Task = { rank: -1, run: () => this.allowArrivals() };
  /** By actor: when it goes. */
  private readonly table;
  /** By summoner, oldest first: its living summons. */
  private readonly minions;
  /** Empty between commands and ticks. Those before `made` are done, and `promised` counts the actors in the rest. */
  private readonly requests: Request[] = [];
  private made = 0;
  private promised = 0;
  /** The last tick whose end has come. */
  private arrivalTick = -1;
  /** How many generations down a change of stats has been passed. */
  private depth = 0;
  private readonly time = new Float64Array(1);
  private readonly offset = new Vector();
  private readonly angle = new Angle();
  private readonly landing: Landing;
  private readonly refreshBuild = (heir: number) => {
    this.parts.snapshots.forget(heir);
    this.parts.modifiers.watcher.review(heir);
    this.parts.hooks.buildChanged(heir);
  };
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { core } = parts;
    this.parts = parts;
    this.landing = new Landing(core.bodies, parts.level);
    this.table = core.store.table('Summon', { dueAt: floats() });
    this.minions = new ActorRecords(core, 'Minion', { minion: ints() });
    this.alarm = new Alarm(core, timedBy(this.table), (actor) =>
      parts.definedActors.remove(actor, 'expired'),
    );
    core.store.afterRestore(() => {
      this.requests.length = this.made = this.promised = this.depth = 0;
      this.arrivalTick = -1;
    });
  }

  /** Makes actors of the caster's team and level at `use.spot`. They act from the next tick. */
  summon(use: EffectInvocation, settings: Summoning): void {
    const { cast, spot, origin, heading } = use;
    const { core, casts, budget } = this.parts;
    const { clock, agenda, bodies, overflow } = core;
    const asked = Math.min(settings.count ?? 1, settings.max ?? Infinity);
    // Those with a `max` may take the place of others, so only their arrival can tell whether there is room.
    const room =
      this.parts.limits.maxActors - this.promised - (settings.max === undefined ? bodies.rows.size : 0);
    const count = Math.max(0, Math.min(asked, room));
    overflow.refused.maxActors += asked - count;
    if (count === 0) return;
    // Each arrival walks its summoner's list, which may be as long as the fight is large.
    budget.spend(use, count * (1 + ((bodies.rows.size + this.promised) >> 8)));
    this.time[0] = clock.tickEnd;
    if (clock.ticking && this.requests.length === 0) agenda.add(this.task, this.time, 0, 0, 0);
    this.promised += count;
    const [at, from, along] = [spot, origin, heading].map((vector) => new Vector().copy(vector));
    this.requests.push({
      settings: { ...settings },
      cast: casts.retain(cast),
      spot: at,
      origin: from,
      heading: along,
      isAtCaster: (use.anchored || use.isAtCorpse) && spot.x === origin.x && spot.y === origin.y,
      count,
    });
  }

  /** Makes the actors of one request, if it is time to. */
  arriveNext(): boolean {
    const { requests } = this;
    if (requests.length === 0) return false;
    const { core, casts } = this.parts;
    if (core.clock.ticking && this.arrivalTick !== core.clock.tick) return false;
    const request = requests[this.made++];
    this.land(request);
    for (let i = 0; i < request.count; i++) this.make(request, i);
    this.promised -= request.count;
    casts.release(request.cast);
    if (this.made === requests.length) requests.length = this.made = 0;
    return true;
  }

  hasMinions(summoner: number): boolean {
    return this.minions.first(summoner) !== NONE;
  }

  /** A summoner's heirs have its new stats. */
  buildChanged(summoner: number): void {
    this.passDown(summoner, this.refreshBuild, BUILDS_PER_UNIT);
  }

  castRateChanged(summoner: number): void {
    this.passDown(summoner, this.parts.hooks.castRateChanged, RATES_PER_UNIT);
  }

  actorStopped(actor: number): void {
    const { minions } = this;
    const summoner = this.parts.lineage.parentOf(actor);
    this.table.remove(actor);
    let row = minions.first(summoner);
    while (row !== NONE && minions.columns.minion[row] !== actor) row = minions.columns.next[row];
    if (row === NONE) return;
    minions.detach(row);
    // Changes no longer reach it, so it must not go on passing its summoner's stats to its own heirs.
    if (this.hasMinions(actor)) this.disinherit(actor);
  }

  actorRemoved(summoner: number): void {
    const { minions } = this;
    while (minions.first(summoner) !== NONE) {
      const minion = minions.columns.minion[minions.first(summoner)];
      minions.detach(minions.first(summoner));
      this.disinherit(minion);
    }
  }

  private disinherit(minion: number): void {
    const { rows, columns } = this.parts.lineage.table;
    if (!rows.has(minion) || columns.inherits[minion] === 0) return;
    columns.inherits[minion] = 0;
    this.refreshBuild(minion);
    this.parts.hooks.castRateChanged(minion);
  }

  private allowArrivals(): void {
    this.arrivalTick = this.parts.core.clock.tick;
  }

  private make(request: Request, index: number): void {
    const { core, casts, definedActors, lineage } = this.parts;
    const { settings, cast } = request;
    const { actor: definition, duration = Infinity, max, inherit } = settings;
    const { owner, team, level } = casts.Cast;
    const summoner = core.bodies.findIn(owner, cast);
    if (team[cast] === NONE) return;
    const replaces =
      max !== undefined && owner[cast] !== NONE && this.keepNewest(cast, definition.id, max - 1);
    if (!replaces && core.bodies.rows.size >= this.parts.limits.maxActors) {
      core.overflow.refused.maxActors++;
      return;
    }
    const actor = definedActors.create(definition, level[cast], team[cast]);
    this.putDown(actor, request, index);
    lineage.table.put(actor);
    lineage.table.columns.summoner[actor] = owner[cast];
    lineage.table.columns.credit[actor] = casts.creditOf(cast);
    lineage.table.columns.inherits[actor] = Number(inherit && summoner !== NONE);
    this.table.put(actor);
    this.table.columns.dueAt[actor] =
      duration === Infinity ? Infinity : core.clock.now + duration * casts.factor(cast, Stat.duration);
    this.alarm.schedule(actor);
    if (summoner !== NONE) {
      const row = this.minions.attach(summoner, definition.id);
      this.minions.columns.minion[row] = actor;
      if (!core.bodies.isAlive(summoner)) this.disinherit(summoner);
    }
    definedActors.start(actor, definition.at(level[cast]), level[cast]);
  }

  /** Sets the height of a request's spot. Those made at their summoner share its height, and the rest come down. */
  private land({ spot, isAtCaster, cast }: Request): void {
    const { core, casts, level } = this.parts;
    const summoner = core.bodies.findIn(casts.Cast.owner, cast);
    if (summoner === NONE) this.landing.land(spot, []);
    // Walkers do not fall, so one that was put on a crate above its summoner's floor would walk off it on air.
    else if (level.groundSnap.isStanding(summoner)) this.landing.land(spot, [summoner], BELOW_EVERY_BOX);
    else if (isAtCaster) spot.z = core.bodies.Position.z[summoner];
    else this.landing.land(spot, [summoner], core.bodies.Position.z[summoner]);
  }

  /** Several stand round the spot, or in a row on a profile, just clear of each other. */
  private putDown(actor: number, { spot, origin, heading, count, cast }: Request, index: number): void {
    const { offset, angle } = this;
    const { core, crowd, level, budget } = this.parts;
    const { Body } = core.bodies;
    const size = Body.radius[actor] + Math.max(Body.halfWidth[actor], Body.halfDepth[actor]);
    if (level.terrain.isProfile) offset.clear().x = size * (2 * index + 1 - count);
    else {
      const distance = count === 1 ? 0 : 1.25 * size * Math.sqrt(index + 0.5);
      angle.turns = index * GOLDEN_TURN;
      angle.resolve().rotate(offset.copy(heading));
      offset.x *= distance;
      offset.y *= distance;
    }
    budget.chargeUpkeep(crowd.walls.putDown(actor, spot, origin, offset), actor, cast);
    Body.facingX[actor] = heading.x;
    Body.facingY[actor] = heading.y;
  }

  /** Removes the caster's oldest summons of a type, and says whether there were any too many. */
  private keepNewest(cast: number, type: number, most: number): boolean {
    const { definedActors } = this.parts;
    const summons = this.summonsOf(cast).filter((actor) => definedActors.table.columns.node[actor] === type);
    for (let i = 0; i < summons.length - most; i++) definedActors.remove(summons[i], 'replaced');
    return summons.length > most;
  }

  /** Oldest first. A caster that has been removed has no list, though its zones and shots may go on summoning. */
  private summonsOf(cast: number): number[] {
    const { minions } = this;
    const { core, casts, lineage } = this.parts;
    const { owner } = casts.Cast;
    const { handle } = core.entities.Entity;
    const summoner = core.bodies.findIn(owner, cast);
    if (summoner === NONE)
      return [...this.table.rows]
        .filter((actor) => lineage.table.columns.summoner[actor] === owner[cast])
        .sort((a, b) => handle[a] - handle[b]);
    const summons = [];
    for (let row = minions.first(summoner); row !== NONE; row = minions.columns.next[row])
      summons.push(minions.columns.minion[row]);
    return summons;
  }

  /** Refreshing an heir calls the same hook for it, and so goes on to its own heirs. */
  private passDown(summoner: number, refresh: (heir: number) => void, perUnit: number): void {
    const { minions } = this;
    if (minions.first(summoner) === NONE || this.depth >= DEEPEST_INHERITANCE) return;
    this.parts.budget.chargeUpkeep((minions.lengthOf(summoner) / perUnit) | 0, summoner);
    this.depth++;
    for (let row = minions.first(summoner); row !== NONE; row = minions.columns.next[row]) {
      const minion = minions.columns.minion[row];
      if (this.parts.lineage.inheritsFrom(minion) !== NONE) refresh(minion);
    }
    this.depth--;
  }
}
