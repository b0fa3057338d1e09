import { type ActorHandle, NONE } from '@fusillade/ecs-core';
import { Aim, type Refusal } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';
import { type CastOptions, readCast } from './aim.ts';
import { Undo } from './undo.ts';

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
}

const READ_ONLY_KEYS = ['equipped', 'ready', 'cooldownLeft', 'cooldown', 'charges', 'ammo', 'reloadLeft'];

export interface SkillApi<N extends Names> {
  /** With no aim, the skill picks its target. A refused cast spends nothing. */
  cast(actor: ActorHandle, skill: N['skill'], options?: CastOptions): CastResult;
  /** It casts by itself whenever it is ready and, if it has a `target`, one is in range. Equipping again sets the level. */
  equip(actor: ActorHandle, skill: N['skill'], options?: { readonly level?: number }): void;
  /** Ends its orbs and auras and, if it is `interruptible`, its windups, bursts and beams. Its cooldown carries on. */
  unequip(actor: ActorHandle, skill: N['skill']): void;
  /** Gives a skill some rounds of ammunition, or fills it. */
  reload(actor: ActorHandle, skill: N['skill'], rounds?: number): void;
  /** Undefined for a stale handle. */
  getSkill(actor: ActorHandle, skill: N['skill']): SkillState | undefined;
}

export function skillApi(engine: Engine): SkillApi<Names> {
  const { skills, core } = engine;
  const { slots } = skills;
  const casting = new Arguments('cast', ['at', 'direction', 'target', 'level']);
  const equipping = new Arguments('equip', ['level'], READ_ONLY_KEYS);
  const unequipping = new Arguments('unequip');
  const reloading = new Arguments('reload');
  const getting = new Arguments('getSkill');
  const aim = new Aim();
  const undo = new Undo(skills);

  return {
    cast(handle, name, options = {}) {
      engine.requireIdle();
      const actor = engine.actor(casting, handle);
      const skill = engine.skill(casting, name);
      const level = readCast(engine, casting, actor, skill, options, aim);
      if (actor === NONE) return { ok: false, reason: 'stale' };
      undo.mark(actor, skill.id);
      const reason = engine.run(() => skills.casting.castByHand(actor, skill, level, aim));
      if (reason) {
        undo.revert();
        return { ok: false, reason };
      }
      engine.settle();
      return { ok: true };
    },

    equip(handle, name, options = {}) {
      engine.requireIdle();
      const actor = engine.actor(equipping, handle);
      const skill = engine.skill(equipping, name);
      const { level = 1 } = equipping.options(options);
      equipping.level(level);
      if (actor === NONE) return;
      engine.skills.grantedSkills.disown(actor, skill.id);
      slots.equip(actor, skill.id, level);
      engine.settle();
    },

    unequip(handle, name) {
      engine.requireIdle();
      const actor = engine.actor(unequipping, handle);
      const skill = engine.skill(unequipping, name);
      engine.run(() => slots.unequip(actor, skill.id));
    },

    reload(handle, name, rounds) {
      engine.requireIdle();
      const slot = slots.find(engine.actor(reloading, handle), engine.skill(reloading, name).id);
      if (rounds !== undefined) reloading.integer('rounds', rounds, 0, 1e9);
      if (slot !== NONE && rounds !== 0) slots.reload(slot, rounds ?? Infinity);
    },

    getSkill(handle, name) {
      const actor = engine.actor(getting, handle);
      const skill = engine.skill(getting, name);
      if (actor === NONE) return undefined;
      const slot = slots.find(actor, skill.id);
      const { level, period, reloadedAt } = slots.columns;
      const settings = skill.at(level[slot] || 1);
      const ammo = settings.ammo && slots.magazines.roundsLeft(slot, settings.ammo);
      const charges = slots.chargesLeft(slot, settings.charges);
      const cooldownLeft = slots.recharge(slot, settings.charges);
      const rate = skills.castRates.of(actor, skill.id);
      return {
        equipped: level[slot] > 0,
        level: level[slot] || 1,
        ready: ammo !== 0 && charges > 0,
        cooldownLeft,
        cooldown: cooldownLeft > 0 ? period[slot] : settings.cooldown / (rate || 1),
        charges,
        ammo,
        reloadLeft: ammo === 0 && reloadedAt[slot] < Infinity ? reloadedAt[slot] - core.clock.now : undefined,
      };
    },
  };
}
