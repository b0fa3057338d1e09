import {
  ActorRecords,
  Alarm,
  floats,
  ints,
  MIN_INTERVAL,
  NONE,
  TIME_SLACK,
  timedBy,
} from '@fusillade/ecs-core';
import type { SkillDefinition } from '../definitions/shared.ts';
import type { SkillSettings } from '../definitions/skill.ts';
import type { Fight } from '../fight.ts';
import { Stat } from '../modifiers/stats.ts';
import { castEquipped, type Refusal } from './cast.ts';

const slotColumns = () => ({
  /** 0 unless equipped. */
  level: ints(),
  /** Every charge is back at anchor + owed × period. A product, so that a long run of casts does not drift. */
  anchor: floats(),
  owed: floats(),
  period: floats(),
  roundsSpent: floats(),
  /** When an empty magazine is full again. */
  reloadedAt: floats(),
  casts: floats(),
  /** When it next tries to cast by itself. */
  dueAt: floats(),
});

/** An actor's state for each skill that it has cast or equipped: cooldown, charges and ammunition. */
export class Slots extends ActorRecords<ReturnType<typeof slotColumns>> {
  readonly alarm: Alarm;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    super(fight.core, 'SkillSlot', slotColumns());
    this.fight = fight;
    this.alarm = new Alarm(fight.core, timedBy(this.table), (slot) => this.wake(slot), 'opens');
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
    if (columns.level[slot] !== level) this.fight.followers.requestRetune(actor);
    columns.level[slot] = level;
    this.rouse(slot);
  }

  unequip(actor: number, skill: number): void {
    const slot = this.find(actor, skill);
    if (slot === NONE) return;
    this.columns.level[slot] = 0;
    this.columns.dueAt[slot] = Infinity;
    this.fight.followers.dismiss(actor, skill);
  }

  /** Puts rounds back, and cancels a reload in progress. */
  reload(slot: number, rounds: number): void {
    const { roundsSpent, reloadedAt } = this.columns;
    roundsSpent[slot] = Math.max(0, this.roundsSpent(slot) - rounds);
    reloadedAt[slot] = Infinity;
    this.rouse(slot);
  }

  /** Seconds until the next charge is back, or 0 if all are. */
  recharge(slot: number): number {
    const { anchor, owed, period } = this.columns;
    const left =
      anchor[slot] + (owed[slot] - this.chargesMissing(slot) + 1) * period[slot] - this.fight.core.clock.now;
    return this.chargesMissing(slot) > 0 ? left : 0;
  }

  chargesMissing(slot: number): number {
    const { anchor, owed, period } = this.columns;
    const debt = anchor[slot] + owed[slot] * period[slot] - this.fight.core.clock.now - TIME_SLACK;
    return debt > 0 && period[slot] > 0 ? Math.ceil(debt / period[slot]) | 0 : 0;
  }

  roundsSpent(slot: number): number {
    const { roundsSpent, reloadedAt } = this.columns;
    return reloadedAt[slot] <= this.fight.core.clock.now + TIME_SLACK ? 0 : roundsSpent[slot];
  }

  /** Why the skill cannot be cast yet. Slot NONE is one that has never been used. */
  refusal(slot: number, { charges, ammo }: SkillSettings): Refusal | undefined {
    if (ammo && this.roundsSpent(slot) >= ammo.capacity) return 'no_ammo';
    return this.chargesMissing(slot) >= charges ? 'cooldown' : undefined;
  }

  pay(slot: number, { cooldown, ammo }: SkillSettings, cast: number): void {
    const { anchor, owed, period, roundsSpent, reloadedAt, casts } = this.columns;
    const { now } = this.fight.core.clock;
    const rate = this.fight.casts.factor(cast, Stat.castRate);
    const seconds = cooldown === 0 ? 0 : Math.max(MIN_INTERVAL, cooldown / rate);
    const fullAt = anchor[slot] + owed[slot] * period[slot];
    const isIdle = fullAt < now - TIME_SLACK;
    if (isIdle || seconds !== period[slot]) {
      // Charges still owed come back at the new rate.
      const missing = isIdle || period[slot] === 0 ? 0 : Math.max(0, fullAt - now) / period[slot];
      anchor[slot] = now + (missing - Math.ceil(missing)) * seconds;
      owed[slot] = Math.ceil(missing);
      period[slot] = seconds;
    }
    owed[slot]++;
    casts[slot]++;
    if (!ammo) return;
    roundsSpent[slot] = this.roundsSpent(slot) + 1;
    const isEmpty = roundsSpent[slot] >= ammo.capacity;
    reloadedAt[slot] = isEmpty && ammo.reload !== undefined ? now + ammo.reload : Infinity;
  }

  /** Has an equipped skill look again at when it can cast. */
  rouse(slot: number): void {
    if (this.columns.level[slot] === 0) return;
    this.columns.dueAt[slot] = this.fight.core.clock.now;
    this.alarm.schedule(slot);
  }

  private wake(slot: number): void {
    const { fight, columns } = this;
    const { clock, bodies } = fight.core;
    if (!bodies.isAlive(columns.actor[slot])) {
      columns.dueAt[slot] = Infinity;
      return;
    }
    const skill = fight.node<SkillDefinition>(columns.node[slot]);
    const settings = skill.at(columns.level[slot]);
    const wasReady = this.refusal(slot, settings) === undefined;
    const hasCast = wasReady && castEquipped(fight, columns.actor[slot], skill, columns.level[slot]);
    const { anchor, owed, period, reloadedAt, dueAt } = columns;
    const isEmpty = settings.ammo !== undefined && this.roundsSpent(slot) >= settings.ammo.capacity;
    const chargedAt = anchor[slot] + (owed[slot] - settings.charges + 1) * period[slot];
    const readyAt = Math.max(clock.now, chargedAt, isEmpty ? reloadedAt[slot] : 0);
    // With no cooldown, or nothing to shoot at, it tries once a tick.
    const waitsForTick = hasCast ? period[slot] === 0 : wasReady || readyAt === clock.now;
    dueAt[slot] = waitsForTick ? Math.max(readyAt, clock.tickEnd) : readyAt;
  }
}
