import {
  ActorRecords,
  Alarm,
  COUNT,
  type Core,
  floats,
  ints,
  MAX_LEVEL,
  MIN_INTERVAL,
  NONE,
  NOT_NEGATIVE,
  timedBy,
} from '@fusillade/ecs-core';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { SkillDefinition, SkillSettings } from '../definitions/skill.ts';
import type { Feature, Holding, Hooks } from '../feature.ts';
import type { CastRates } from './cast-rates.ts';
import { Magazines, magazineColumns } from './magazines.ts';
import type { Refusal } from './refusal.ts';

const slotColumns = () => ({
  /** 0 unless equipped. */
  level: ints({ min: 0, max: MAX_LEVEL }),
  /** Every charge is back at anchor + owed × period. A product, so that a long run of casts does not drift. */
  anchor: floats(),
  owed: floats(COUNT),
  period: floats(NOT_NEGATIVE),
  /** The most charges that those were spent from. If a level or a patch allows fewer, it keeps those that fit. */
  mostCharges: floats(COUNT),
  /** What `period` is at a `castRate` of 1: the cooldown of the last cast. */
  cooldown: floats(NOT_NEGATIVE),
  /** 1 during a stun, when the cooldown stands as it did at `pausedAt`. */
  isPaused: ints(),
  pausedAt: floats(),
  ...magazineColumns(),
  casts: floats(COUNT),
  /** When it next tries to cast by itself. */
  dueAt: floats(),
});

/** Casts an equipped skill that is ready. False if it lacks something, such as a target. */
type CastEquipped = (actor: number, skill: SkillDefinition, level: number) => boolean;

interface Needs {
  core: Core;
  content: ContentIndex;
  hooks: Hooks;
  castRates: CastRates;
}

/** An actor's state for each skill that it has cast or equipped: cooldown, charges and ammunition. */
export class Slots extends ActorRecords<ReturnType<typeof slotColumns>> implements Feature {
  readonly tables: Feature['tables'] = {
    SkillSlot: { definitions: { node: 'skill' }, canForget: (read) => read('level') === 0 },
  };
  readonly holdings: Holding[] = [
    {
      kind: 'skill',
      table: 'SkillSlot',
      field: 'node',
      handleOf: (slot) => this.parts.core.entities.Entity.handle[this.columns.actor[slot]],
      isVisible: (slot) => this.columns.level[slot] > 0,
      drop: (slot) => {
        const { actor, node } = this.columns;
        if (node[slot] !== NONE) this.unequip(actor[slot], node[slot]);
        this.detach(slot);
      },
    },
  ];
  readonly alarm: Alarm;
  readonly magazines: Magazines;
  private readonly parts: Needs;

  constructor(parts: Needs, castEquipped: CastEquipped) {
    super(parts.core, 'SkillSlot', slotColumns());
    this.parts = parts;
    this.magazines = new Magazines(this.columns, parts.core.clock);
    this.alarm = new Alarm(parts.core, timedBy(this.table), (slot) => this.wake(slot, castEquipped), 'opens');
    parts.core.store.afterRestore(() => {
      const { rows } = this;
      for (let slot = rows.next(0); slot >= 0; slot = rows.next(slot + 1)) this.migrate(slot);
    });
  }

  obtain(actor: number, skill: number): number {
    let slot = this.find(actor, skill);
    if (slot !== NONE) return slot;
    slot = this.attach(actor, skill);
    this.columns.dueAt[slot] = this.columns.reloadedAt[slot] = Infinity;
    return slot;
  }

  /** 0 if the skill is not equipped. */
  equippedLevel(actor: number, skill: number): number {
    return this.columns.level[this.find(actor, skill)];
  }

  equip(actor: number, skill: number, level: number): void {
    const slot = this.obtain(actor, skill);
    const { columns } = this;
    if (columns.level[slot] !== level) this.parts.hooks.buildChanged(actor);
    columns.level[slot] = level;
    this.followRate(slot);
    this.scheduleCast(slot);
  }

  unequip(actor: number, skill: number): void {
    const slot = this.find(actor, skill);
    if (slot === NONE) return;
    this.columns.level[slot] = 0;
    this.columns.dueAt[slot] = Infinity;
    this.parts.hooks.skillUnequipped(actor, skill);
  }

  /** Puts rounds back, and cancels a reload in progress. */
  reload(slot: number, rounds: number): void {
    this.magazines.refill(slot, rounds);
    this.scheduleCast(slot);
  }

  /** Seconds until the next charge is back at the present rate, or 0 if all are. */
  recharge(slot: number, charges: number): number {
    const { anchor, owed, period } = this.columns;
    if (this.chargesLeft(slot, charges) === charges) return 0;
    return anchor[slot] + (owed[slot] - this.chargesMissing(slot) + 1) * period[slot] - this.timeOf(slot);
  }

  chargesLeft(slot: number, charges: number): number {
    const most = Math.max(charges, this.columns.mostCharges[slot]);
    return Math.max(0, Math.min(charges, most - this.chargesMissing(slot)));
  }

  /** Why the skill cannot be cast yet. Slot NONE is one that has never been used. */
  refusal(slot: number, { charges, ammo }: SkillSettings): Refusal | undefined {
    if (ammo && this.magazines.roundsLeft(slot, ammo) === 0) return 'no_ammo';
    if (this.columns.isPaused[slot] === 1) return 'stunned';
    return this.chargesLeft(slot, charges) === 0 ? 'cooldown' : undefined;
  }

  pay(slot: number, { cooldown, charges, ammo }: SkillSettings): void {
    const { columns } = this;
    const { anchor, owed, period, mostCharges, casts } = columns;
    const { now, slack } = this.parts.core.clock;
    if (anchor[slot] + owed[slot] * period[slot] < now - slack) {
      anchor[slot] = now;
      owed[slot] = mostCharges[slot] = 0;
    } else if (mostCharges[slot] > charges && this.chargesLeft(slot, charges) === charges) {
      // The charges that do not fit are lost.
      anchor[slot] = now;
      owed[slot] = mostCharges[slot] - charges;
    }
    mostCharges[slot] = Math.max(charges, mostCharges[slot]);
    columns.cooldown[slot] = cooldown;
    this.followRate(slot);
    owed[slot]++;
    casts[slot]++;
    if (ammo) this.magazines.spend(slot, ammo);
  }

  actorRemoved(actor: number): void {
    this.detachAll(actor);
  }

  /** A skill may be waiting for a round or a charge that it no longer needs. */
  contentChanged(): void {
    const { now, tickSeconds } = this.parts.core.clock;
    for (const slot of this.rows) if (this.columns.dueAt[slot] > now + tickSeconds) this.scheduleCast(slot);
  }

  castRateChanged(actor: number): void {
    for (let slot = this.first(actor); slot !== NONE; slot = this.columns.next[slot]) {
      if (this.followRate(slot)) this.scheduleCast(slot);
    }
  }

  /** Has an equipped skill look again at when it can cast. */
  scheduleCast(slot: number): void {
    const { level, period, casts, dueAt } = this.columns;
    const { clock } = this.parts.core;
    if (level[slot] === 0) return;
    // With no cooldown it has had its one try in this tick.
    dueAt[slot] = period[slot] === 0 && casts[slot] > 0 ? clock.tickEnd : clock.now;
    this.alarm.schedule(slot);
  }

  /** The moment up to which the cooldown has run. */
  private timeOf(slot: number): number {
    return this.columns.isPaused[slot] === 1 ? this.columns.pausedAt[slot] : this.parts.core.clock.now;
  }

  private chargesMissing(slot: number): number {
    const { anchor, owed, period } = this.columns;
    const debt = anchor[slot] + owed[slot] * period[slot] - this.timeOf(slot) - this.parts.core.clock.slack;
    return debt > 0 && period[slot] > 0 ? Math.min(owed[slot], Math.ceil(debt / period[slot])) | 0 : 0;
  }

  /** Has the charges that are still owed come back at the present rate. False if they already do. */
  private followRate(slot: number): boolean {
    const { actor, node, anchor, owed, period, cooldown, isPaused, pausedAt } = this.columns;
    const { now, slack } = this.parts.core.clock;
    const rate = this.parts.castRates.of(actor[slot], node[slot]);
    const pauses = rate === 0 ? 1 : 0;
    const seconds = cooldown[slot] === 0 ? 0 : Math.max(MIN_INTERVAL, cooldown[slot] / (rate || 1));
    if (seconds === period[slot] && pauses === isPaused[slot]) return false;
    const debt = anchor[slot] + owed[slot] * period[slot] - this.timeOf(slot);
    const missing = debt > slack && period[slot] > 0 ? Math.min(owed[slot], debt / period[slot]) : 0;
    owed[slot] = Math.ceil(missing);
    anchor[slot] = now + (missing - owed[slot]) * seconds;
    period[slot] = seconds;
    isPaused[slot] = pauses;
    pausedAt[slot] = pauses * now;
    return true;
  }

  private wake(slot: number, castEquipped: CastEquipped): void {
    const { parts, columns, magazines } = this;
    const { clock, bodies } = parts.core;
    if (!bodies.isAlive(columns.actor[slot])) {
      columns.dueAt[slot] = Infinity;
      return;
    }
    const skill = parts.content.node<SkillDefinition>(columns.node[slot]);
    const settings = skill.at(columns.level[slot]);
    const wasReady = this.refusal(slot, settings) === undefined;
    const hasCast = wasReady && castEquipped(columns.actor[slot], skill, columns.level[slot]);
    const { anchor, owed, period, mostCharges, isPaused, reloadedAt, dueAt } = columns;
    const isEmpty = settings.ammo !== undefined && magazines.roundsLeft(slot, settings.ammo) === 0;
    const most = Math.max(settings.charges, mostCharges[slot]);
    const chargedAt = isPaused[slot] === 1 ? Infinity : anchor[slot] + (owed[slot] - most + 1) * period[slot];
    const readyAt = Math.max(clock.now, chargedAt, isEmpty ? reloadedAt[slot] : 0);
    // With no cooldown, or nothing to shoot at, it tries once a tick.
    const waitsForTick = hasCast ? period[slot] === 0 : wasReady || readyAt === clock.now;
    dueAt[slot] = waitsForTick ? Math.max(readyAt, clock.tickEnd) : readyAt;
  }

  /** Brings a slot from a 0.1.0 save up to date, and leaves any other alone. */
  private migrate(slot: number): void {
    const { parts } = this;
    const { actor, node, level, period, cooldown, mostCharges, roundsSpent, capacity, dueAt } = this.columns;
    if (node[slot] === NONE) return;
    const settings = parts.content.node<SkillDefinition>(node[slot]).at(level[slot] || 1);
    if (period[slot] > 0 && cooldown[slot] === 0) {
      // The rate and level of the last cast are unknown. The wait stands, unless it is longer than the rules allow.
      const rate = parts.castRates.of(actor[slot], node[slot]) || 1;
      cooldown[slot] = Math.min(settings.cooldown, period[slot] * rate);
      mostCharges[slot] = Math.max(settings.charges, this.chargesMissing(slot));
      if (this.followRate(slot)) this.scheduleCast(slot);
    }
    // A lower capacity may have left it waiting for a reload that never began.
    const isWaiting = roundsSpent[slot] > 0 && capacity[slot] === 0 && dueAt[slot] === Infinity;
    if (isWaiting && parts.core.bodies.isAlive(actor[slot]) && !this.refusal(slot, settings))
      this.scheduleCast(slot);
  }
}
