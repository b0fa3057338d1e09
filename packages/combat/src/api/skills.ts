import { type ActorHandle, NONE } from '@fusillade/ecs-core';
import { Aim, type Refusal } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';
import { type CastOptions, readCast, type SlotOptions } from './aim.ts';
import { Undo } from './undo.ts';

type Needs = Pick<Engine, 'core' | 'skills' | 'guard' | 'lookUp'>;

export type CastResult = { readonly ok: true } | { readonly ok: false; readonly reason: Refusal };

/** What a skill bar shows. Times are seconds from now at the present `castRate`, or during a stun, at a rate of 1. */
export interface SkillState {
  equipped: boolean;
  level: number;
  /** It has a charge, and a round if it needs one. */
  ready: boolean;
  /** Until the next charge is back; 0 if all are. */
  cooldownLeft: number;
  /** The whole of that wait, or else of the next, with `castRate` counted. */
  cooldown: number;
  charges: number;
  /** Undefined for a skill that needs none. */
  ammo: number | undefined;
  /** Undefined unless it is reloading. */
  reloadLeft: number | undefined;
  /** From 0 to 1 while it is held, and otherwise undefined. */
  charge: number | undefined;
}

const READ_ONLY_KEYS = [
  'equipped',
  'ready',
  'cooldownLeft',
  'cooldown',
  'charges',
  'ammo',
  'reloadLeft',
  'charge',
];

export interface EquipOptions extends SlotOptions {
  readonly level?: number;
}

export interface SkillApi<N extends Names> {
  /** With no aim, the skill picks its target. A refused cast spends nothing. */
  cast(actor: ActorHandle, skill: N['skill'], options?: CastOptions): CastResult;
  /** Begins to charge a skill that has a `charge` and is ready. Nothing is spent yet. */
  hold(actor: ActorHandle, skill: N['skill'], options?: SlotOptions): CastResult;
  /** Casts a held skill with the charge that it has. The hold ends even if the cast is refused. */
  release(actor: ActorHandle, skill: N['skill'], options?: CastOptions): CastResult;
  /** It casts by itself whenever it is ready and, if it has a `target`, one is in range. Equipping again sets the level. */
  equip(actor: ActorHandle, skill: N['skill'], options?: EquipOptions): void;
  /** Ends its hold, orbs and auras and, if it is `interruptible`, its windups, bursts and beams. Its cooldown carries on. */
  unequip(actor: ActorHandle, skill: N['skill'], options?: SlotOptions): void;
  /** Gives a skill some rounds of ammunition, or fills it. */
  reload(
    actor: ActorHandle,
    skill: N['skill'],
    rounds?: number | (SlotOptions & { readonly rounds?: number }),
  ): void;
  /** Undefined for a stale handle. Give the `level` of a skill that you cast by hand. It is otherwise the equipped one, or 1. */
  getSkill(actor: ActorHandle, skill: N['skill'], options?: EquipOptions): SkillState | undefined;
}

export function skillApi(parts: Needs): SkillApi<Names> {
  const { core, skills, guard, lookUp } = parts;
  const { slots } = skills;
  const { slotNames } = skills.casts;
  const CAST_KEYS = ['at', 'direction', 'target', 'level', 'slot'];
  const casting = new Arguments('cast', CAST_KEYS);
  const holding = new Arguments('hold', ['slot']);
  const releasing = new Arguments('release', CAST_KEYS);
  const equipping = new Arguments('equip', ['level', 'slot'], READ_ONLY_KEYS);
  const unequipping = new Arguments('unequip', ['slot']);
  const reloading = new Arguments('reload', ['rounds', 'slot']);
  const getting = new Arguments('getSkill', ['level', 'slot']);
  const aim = new Aim();
  const undo = new Undo(skills);

  /** Tries a `cast`, `hold` or `release`, and takes back what a refused one has done on the way. */
  function attempt(
    check: Arguments,
    handle: ActorHandle,
    name: string,
    options: CastOptions,
    act: 'castByHand' | 'hold' | 'release',
  ): CastResult {
    guard.requireIdle();
    const actor = lookUp.actor(check, handle);
    const skill = lookUp.skill(check, name);
    const level = readCast(parts, check, actor, skill, options, aim);
    if (act !== 'castByHand' && !skill.at(1).charge) check.refuse('the skill', name, 'one with a "charge"');
    const slot = lookUp.slot(check, options.slot);
    if (actor === NONE) return { ok: false, reason: 'stale' };
    undo.mark(actor, skill.id, slot);
    slotNames.register(options.slot ?? '');
    const reason = guard.run(() =>
      act === 'hold'
        ? skills.casting.hold(actor, skill, level, slot)
        : skills.casting[act](actor, skill, level, aim, slot),
    );
    if (reason) {
      undo.revert();
      return { ok: false, reason };
    }
    guard.settle();
    return { ok: true };
  }

  return {
    cast: (handle, name, options = {}) => attempt(casting, handle, name, options, 'castByHand'),
    hold: (handle, name, options = {}) => attempt(holding, handle, name, options, 'hold'),
    release: (handle, name, options = {}) => attempt(releasing, handle, name, options, 'release'),

    equip(handle, name, options = {}) {
      guard.requireIdle();
      const actor = lookUp.actor(equipping, handle);
      const skill = lookUp.skill(equipping, name);
      const { level = 1, slot = '' } = equipping.options(options);
      equipping.level(level);
      equipping.text('slot', slot);
      if (actor === NONE) return;
      if (slot === '') skills.grantedSkills.markEquippedByGame(actor, skill.id);
      slots.equip(actor, skill.id, level, slotNames.register(slot));
      guard.settle();
    },

    unequip(handle, name, options = {}) {
      guard.requireIdle();
      const actor = lookUp.actor(unequipping, handle);
      const skill = lookUp.skill(unequipping, name);
      const slot = lookUp.slot(unequipping, unequipping.options(options).slot);
      if (slot === NONE && skills.grantedSkills.keepIfGranted(actor, skill.id)) guard.settle();
      else guard.run(() => slots.unequip(actor, skill.id, slot));
    },

    reload(handle, name, given) {
      guard.requireIdle();
      const { rounds, slot } =
        typeof given === 'object' ? reloading.options(given) : { rounds: given, slot: undefined };
      const row = slots.find(
        lookUp.actor(reloading, handle),
        lookUp.skill(reloading, name).id,
        lookUp.slot(reloading, slot),
      );
      if (rounds !== undefined) reloading.integer('rounds', rounds, 0, 1e9);
      if (row !== NONE && rounds !== 0) slots.reload(row, rounds ?? Infinity);
    },

    getSkill(handle, name, options = {}) {
      const actor = lookUp.actor(getting, handle);
      const skill = lookUp.skill(getting, name);
      const slot = lookUp.slot(getting, getting.options(options).slot);
      const asked = options.level === undefined ? undefined : getting.level(options.level);
      if (actor === NONE) return undefined;
      const row = slots.find(actor, skill.id, slot);
      const { period, reloadedAt } = slots.columns;
      const equippedLevel = slots.columns.level[row];
      const level = asked ?? (equippedLevel || 1);
      const settings = skill.at(level);
      const ammo = settings.ammo && slots.magazines.roundsLeft(row, settings.ammo);
      const charges = slots.cooldowns.chargesLeft(row, settings.charges);
      const cooldownLeft = slots.cooldowns.secondsLeft(row, settings.charges);
      const rate = skills.castRates.of(actor, skill.id, slot);
      return {
        equipped: equippedLevel > 0,
        level,
        ready: ammo !== 0 && charges > 0,
        cooldownLeft,
        cooldown: cooldownLeft > 0 ? period[row] : settings.cooldown / (rate || 1),
        charges,
        ammo,
        charge:
          settings.charge && slots.holds.has(row) ? slots.holds.chargeOf(row, settings.charge) : undefined,
        reloadLeft: ammo === 0 && reloadedAt[row] < Infinity ? reloadedAt[row] - core.clock.now : undefined,
      };
    },
  };
}
