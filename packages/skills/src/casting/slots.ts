import {
  Alarm,
  COUNT,
  type Core,
  floats,
  ints,
  MAX_LEVEL,
  MIN_INTERVAL,
  NONE,
  timedBy,
} from '@fusillade/ecs-core';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { SkillDefinition, SkillSettings } from '../definitions/skill.ts';
import type { Feature, Holding, Hooks } from '../feature.ts';
import type { CastRates } from './cast-rates.ts';
import { Cooldowns, cooldownColumns } from './cooldowns.ts';
import { Holds, holdColumns } from './holds.ts';
import { Magazines, magazineColumns } from './magazines.ts';
import type { Refusal } from './refusal.ts';
import { SlottedRecords } from './slotted-records.ts';

const slotColumns = () => ({
  /** 0 unless equipped. */
  level: ints({ min: 0, max: MAX_LEVEL }),
  ...cooldownColumns(),
  ...magazineColumns(),
  ...holdColumns(),
  casts: floats(COUNT),
  /** What `casts` was when it was last unequipped, and when its level last changed. */
  castsAtUnequip: floats(COUNT),
  castsAtLevel: floats(COUNT),
  /**
   * It does not cast by itself before then. A refund sets it, so that skills which refund each other do not cast for
   * ever at one moment, and so does a long search that finds no target.
   */
  restsUntil: floats(),
  /** When it next tries to cast by itself. */
  dueAt: floats(),
});

/** Casts an equipped skill that is ready. False if it lacks something, such as a target. */
type CastEquipped = (actor: number, skill: SkillDefinition, level: number, slot: number) => boolean;

interface Needs {
  core: Core;
  content: ContentIndex;
  hooks: Hooks;
  castRates: CastRates;
}

/** An actor's state for each copy of a skill that it has cast or equipped: cooldown, charges and ammunition. */
export class Slots extends SlottedRecords<ReturnType<typeof slotColumns>> implements Feature {
  readonly tables: Feature['tables'] = {
    SkillSlot: {
      definitions: { node: 'skill' },
      optionalLinks: { slot: 'SlotName' },
      canForget: (read) => read('level') === 0,
      unique: ['actor', 'node', 'slot'],
    },
  };
  readonly holdings: Holding[] = [
    {
      kind: 'skill',
      table: 'SkillSlot',
      field: 'node',
      handleOf: (row) => this.parts.core.entities.Entity.handle[this.columns.actor[row]],
      isVisible: (row) => this.columns.level[row] > 0,
      drop: (row) => {
        const { actor, node, slot } = this.columns;
        if (node[row] !== NONE) this.unequip(actor[row], node[row], slot[row]);
        this.detach(row);
      },
    },
  ];
  readonly alarm: Alarm;
  readonly cooldowns: Cooldowns;
  readonly magazines: Magazines;
  readonly holds: Holds;
  private readonly parts: Needs;

  constructor(parts: Needs, castEquipped: CastEquipped) {
    super(parts.core, 'SkillSlot', slotColumns());
    this.parts = parts;
    this.cooldowns = new Cooldowns(this.columns, parts.core.clock);
    this.magazines = new Magazines(this.columns, parts.core.clock);
    this.holds = new Holds(this.columns, parts.core.clock);
    this.alarm = new Alarm(parts.core, timedBy(this.table), (row) => this.wake(row, castEquipped), 'opens');
    parts.core.store.afterRestore(() => {
      const { rows } = this;
      for (let row = rows.next(0); row >= 0; row = rows.next(row + 1)) this.migrate(row);
    });
  }

  obtain(actor: number, skill: number, slot = NONE): number {
    let row = this.find(actor, skill, slot);
    if (row !== NONE) return row;
    row = this.attach(actor, skill, slot);
    this.columns.dueAt[row] = this.columns.reloadedAt[row] = Infinity;
    return row;
  }

  /** 0 if the skill is not equipped. */
  equippedLevel(actor: number, skill: number, slot = NONE): number {
    return this.columns.level[this.find(actor, skill, slot)];
  }

  equip(actor: number, skill: number, level: number, slot = NONE): void {
    const row = this.obtain(actor, skill, slot);
    const { columns } = this;
    if (columns.level[row] !== level) {
      columns.castsAtLevel[row] = columns.casts[row];
      this.parts.hooks.buildChanged(actor);
    }
    columns.level[row] = level;
    this.cooldowns.followRate(row, this.rateOf(row));
    this.scheduleCast(row);
  }

  unequip(actor: number, skill: number, slot = NONE): void {
    const row = this.find(actor, skill, slot);
    if (row === NONE) return;
    const { level, casts, castsAtUnequip, dueAt } = this.columns;
    // Unequipping it a second time must not end what the slot's next weapon has set off.
    const wasInUse = level[row] > 0 || casts[row] > castsAtUnequip[row];
    level[row] = 0;
    castsAtUnequip[row] = casts[row];
    dueAt[row] = Infinity;
    this.holds.end(row);
    if (wasInUse) this.parts.hooks.skillUnequipped(actor, skill, slot);
  }

  /** Puts rounds back, and cancels a reload in progress. */
  reload(row: number, rounds: number): void {
    this.magazines.refill(row, rounds);
    this.scheduleCast(row);
  }

  refund(row: number, seconds: number): void {
    if (!this.cooldowns.shorten(row, seconds)) return;
    this.rest(row, MIN_INTERVAL);
    this.scheduleCast(row);
  }

  rest(row: number, seconds: number): void {
    if (seconds > 0) this.columns.restsUntil[row] = this.parts.core.clock.now + seconds;
  }

  /** Why the skill cannot be cast yet. Slot NONE is one that has never been used. */
  refusal(row: number, { charges, ammo }: SkillSettings): Refusal | undefined {
    if (ammo && this.magazines.roundsLeft(row, ammo) === 0) return 'no_ammo';
    if (this.columns.isPaused[row] === 1) return 'stunned';
    return this.cooldowns.chargesLeft(row, charges) === 0 ? 'cooldown' : undefined;
  }

  pay(row: number, { cooldown, charges, ammo }: SkillSettings): void {
    const { columns } = this;
    this.cooldowns.spend(row, charges, cooldown, this.rateOf(row));
    columns.casts[row]++;
    if (this.holds.has(row)) this.holds.end(row);
    if (ammo)
      this.magazines.spend(
        row,
        ammo,
        this.parts.castRates.ofReload(columns.actor[row], columns.node[row], columns.slot[row]),
      );
  }

  /** Its present `castRate`. */
  private rateOf(row: number): number {
    const { actor, node, slot } = this.columns;
    return this.parts.castRates.of(actor[row], node[row], slot[row]);
  }

  actorStopped(actor: number): void {
    for (let row = this.first(actor); row !== NONE; row = this.columns.next[row]) this.holds.end(row);
  }

  actorRemoved(actor: number): void {
    this.detachAll(actor);
  }

  /** A skill may be waiting for a round or a charge that it no longer needs. */
  contentChanged(): void {
    const { now, tickSeconds } = this.parts.core.clock;
    for (const row of this.rows) if (this.columns.dueAt[row] > now + tickSeconds) this.scheduleCast(row);
  }

  castRateChanged(actor: number): void {
    for (let row = this.first(actor); row !== NONE; row = this.columns.next[row]) {
      const rate = this.rateOf(row);
      const isRetimed = this.holds.has(row) && this.retimeHold(row, rate);
      if (this.cooldowns.followRate(row, rate) || isRetimed) this.scheduleCast(row);
    }
  }

  /** Has an equipped skill look again at when it can cast. */
  scheduleCast(row: number): void {
    const { level, node, period, casts, restsUntil, dueAt } = this.columns;
    const { clock } = this.parts.core;
    if (level[row] === 0) return;
    const { charge } = this.parts.content.node<SkillDefinition>(node[row]).at(level[row]);
    // With no cooldown and nothing to charge, it has had its one try in this tick.
    dueAt[row] =
      period[row] === 0 && casts[row] > 0 && !charge ? clock.tickEnd : Math.max(clock.now, restsUntil[row]);
    this.alarm.schedule(row);
  }

  /** False if it goes on as it was. */
  private retimeHold(row: number, rate: number): boolean {
    if (rate === 0 && this.parts.content.node<SkillDefinition>(this.columns.node[row]).at(1).interruptible)
      this.holds.end(row);
    else if (rate === this.columns.holdRate[row]) return false;
    else this.holds.keep(row, rate);
    return true;
  }

  private wake(row: number, castEquipped: CastEquipped): void {
    const { parts, columns, magazines } = this;
    const { clock, bodies } = parts.core;
    if (!bodies.isAlive(columns.actor[row])) {
      columns.dueAt[row] = Infinity;
      return;
    }
    const skill = parts.content.node<SkillDefinition>(columns.node[row]);
    const settings = skill.at(columns.level[row]);
    const wasReady = this.refusal(row, settings) === undefined;
    const { charge } = settings;
    if (wasReady && charge) {
      this.holds.keep(row, this.rateOf(row));
      if (this.holds.chargeOf(row, charge) < 1) {
        columns.dueAt[row] = this.holds.fullAt(row, charge);
        return;
      }
    }
    const hasCast =
      wasReady && castEquipped(columns.actor[row], skill, columns.level[row], columns.slot[row]);
    const { period, reloadedAt, dueAt } = columns;
    const isEmpty = settings.ammo !== undefined && magazines.roundsLeft(row, settings.ammo) === 0;
    const chargedAt = this.cooldowns.readyAt(row, settings.charges);
    const readyAt = Math.max(clock.now, chargedAt, columns.restsUntil[row], isEmpty ? reloadedAt[row] : 0);
    // With no cooldown, or nothing to shoot at, it tries once a tick.
    const waitsForTick = hasCast ? period[row] === 0 && !charge : wasReady || readyAt === clock.now;
    dueAt[row] = waitsForTick ? Math.max(readyAt, clock.tickEnd) : readyAt;
  }

  /** Brings a slot from a 0.1.0 save up to date, and leaves any other alone. */
  private migrate(row: number): void {
    const { parts } = this;
    const { actor, node, level, period, cooldown, mostCharges, roundsSpent, capacity, dueAt } = this.columns;
    if (node[row] === NONE) return;
    const settings = parts.content.node<SkillDefinition>(node[row]).at(level[row] || 1);
    if (period[row] > 0 && cooldown[row] === 0) {
      // The rate and level of the last cast are unknown. The wait stands, unless it is longer than the rules allow.
      const rate = this.rateOf(row) || 1;
      cooldown[row] = Math.min(settings.cooldown, period[row] * rate);
      mostCharges[row] = Math.max(settings.charges, this.cooldowns.chargesMissing(row));
      if (this.cooldowns.followRate(row, this.rateOf(row))) this.scheduleCast(row);
    }
    // A lower capacity may have left it waiting for a reload that never began.
    const isWaiting = roundsSpent[row] > 0 && capacity[row] === 0 && dueAt[row] === Infinity;
    if (isWaiting && parts.core.bodies.isAlive(actor[row]) && !this.refusal(row, settings))
      this.scheduleCast(row);
  }
}
