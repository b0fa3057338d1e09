import {
  type ContentNode,
  conditionField,
  Definition,
  type Derived,
  damageTypeField,
  field,
  referenceField,
  type SettingsOf,
  statField,
} from '@fusillade/ecs-core';
import { bounceFields, homingFields } from '@fusillade/projectiles';
import type { StatLine } from '../readings/scope.ts';
import { onDespawnField } from './projectile.ts';
import { effectsField, moveField, retargetField, tagsField } from './shared.ts';
import { skillField, skillsField } from './skill.ts';

export const TRIGGER_EVENTS = [
  'hit',
  'crit',
  'kill',
  'cast',
  'hurt',
  'death',
  'lethal',
  'block',
  'shieldBreak',
  'healed',
  'gained',
  'expired',
] as const;
export type TriggerEvent = (typeof TRIGGER_EVENTS)[number];

/** Each event's place in TRIGGER_EVENTS. */
export const On = Object.fromEntries(TRIGGER_EVENTS.map((name, i) => [name, i])) as Record<
  TriggerEvent,
  number
>;

/** A death uses up an actor, so a chain of them ends by itself and needs no ancestry. */
export const startsAfresh = (event: number) => event === On.kill || event === On.death;
/** The events that a weapon brings about. A modifier that is fitted to one hears only of its own. */
export const isOffensive = (event: number) =>
  event === On.hit || event === On.crit || event === On.kill || event === On.cast;
/** Whether an event is about the trigger's own modifier. */
export const isOwnEvent = (event: number) => event === On.gained || event === On.expired;

const statLineFields = {
  stat: statField('A value is (base + Σadd) × (1 + Σincrease) × Πmultiply.'),
  add: field.number('Added to the base.').default(0),
  increase: field.number('0.5 is +50%. Increases are summed.').default(0),
  multiply: field.number('Multipliers compound.', { min: 0 }).default(1),
  if: conditionField('It counts only while this holds.'),
  tags: tagsField('Limits it to skills that carry one of these.'),
};

const triggerFields = {
  on: field.choice('`hit` is damage dealt by the holder, and `hurt` is damage taken.', TRIGGER_EVENTS),
  skill: skillField(
    "A new cast by the holder, at the modifier's level, that ignores the skill's cooldown.",
  ).optional(),
  effects: effectsField('What it does, in place of a `skill`.').optional(),
  retarget: retargetField,
  every: field.count('It fires only on each time of this many.', { min: 1, max: 1e9 }).optional(),
  everyDamage: field
    .amount('It fires each time that this much damage has added up.', { min: 1e-9 })
    .optional(),
  consume: field.flag('Firing spends a stack.'),
  if: conditionField('It fires only if this holds. `target` is the other party.'),
  chance: field.fraction("It is multiplied by the damage's `procCoefficient`.").default(1),
  cooldown: field.seconds('The least time between firings.').default(0),
  from: field
    .choice('Where shots leave from: the holder, or the other party.', ['holder', 'other'])
    .default('holder'),
  tags: tagsField('Limits it to skills that carry one of these.'),
};

const shotChangeFields = {
  tags: tagsField('Limits it to skills that carry one of these.'),
  if: conditionField('It applies only if this holds: of the holder at the cast, and of the rest at impact.'),
  homing: field.object('Makes them home. Orbs and mortar shells do not.', homingFields).optional(),
  bounce: field.object('Adds bounces off walls.', bounceFields).optional(),
  onHit: effectsField('More effects on each actor that they hit.').default([]),
  onDespawn: onDespawnField('A skill to cast where the projectile ends.'),
};

const absorbFields = {
  amount: field.amount('The damage that it takes.').optional(),
  hits: field.count('In place of `amount`: how many hits it takes, however large.', { min: 1 }).optional(),
  damageTypes: field.list(damageTypeField('It takes only these. Any if left out.')).optional(),
  rechargeAfter: field.seconds('It refills after this long without damage.').optional(),
  rechargePerSecond: field.amount('How fast it refills. At once if left out.').optional(),
};

export const modifierFields = {
  if: conditionField('While this does not hold, it keeps its stacks, tags and time, and does nothing.'),
  stats: field
    .list(field.object('A change to a stat, counted once for each stack.', statLineFields))
    .default([]),
  duration: field.seconds('How long it lasts. Reapplying refreshes it. Permanent if left out.').optional(),
  maxStacks: field
    .count('1 if it has a duration that its stacks share, and otherwise no limit.', { min: 1, max: 1e6 })
    .optional(),
  stacking: field
    .choice('Whether its stacks share one time and strength, or each has its own.', ['shared', 'independent'])
    .default('shared'),
  absorb: field
    .object(
      'A shield, counted once for each stack. One that cannot recharge ends when it is empty.',
      absorbFields,
    )
    .optional(),
  periodic: field
    .object('Effects on the holder, in the name of the strongest applier.', {
      interval: field.interval('The time between them, and before the first.'),
      effects: effectsField('Damage and healing count once for each stack.'),
    })
    .optional(),
  triggers: field
    .list(field.node('Acts when something happens. It rolls once, however many stacks.', triggerFields))
    .default([]),
  shots: field
    .node("Changes the holder's shots, but never those that descend from what it adds.", shotChangeFields)
    .optional(),
  move: moveField("It replaces the holder's move. Of several, the newest holds."),
  skills: skillsField(
    "Equipped while it lasts and its `if` holds, at the modifier's level unless they have their own.",
  ),
  tags: tagsField('Labels that `immuneTo` can name.'),
  immuneTo: tagsField('The holder sheds, and cannot gain, modifiers with one of these tags.'),
  invulnerable: field.flag('The holder takes contacts, but no damage, ailment or proc.'),
  intangible: field.flag('Shots, areas and the direct effects of enemies pass through the holder.'),
};

export interface ModifierSettings extends SettingsOf<typeof modifierFields> {
  readonly stats: readonly (SettingsOf<typeof statLineFields> & StatLine)[];
  readonly absorb: (SettingsOf<typeof absorbFields> & Derived) | undefined;
  /** Whether its `if`, its lines or its `shots` read the holder. It is worked out at load. */
  readonly readsHolder: boolean;
  /** Whether they read what changes unannounced: its speed, or a shield that refills. */
  readonly needsPolling: boolean;
}
export interface ModifierDefinition extends Definition<ModifierSettings> {}
export type Trigger = ModifierSettings['triggers'][number];
export type ShotChange = NonNullable<ModifierSettings['shots']>;

export const isModifier = (node: unknown): node is ModifierDefinition =>
  node instanceof Definition && node.section === 'modifier';

export const modifierField = (about: string) =>
  referenceField<'modifier', ModifierDefinition>('modifier', about);

/** Faults that involve several of a modifier's fields as they were read, each with its path. */
export function* checkModifier(fields: unknown): Generator<[path: string, message: string]> {
  const { absorb, triggers } = fields as ModifierSettings;
  if (absorb && (absorb.amount === undefined) === (absorb.hits === undefined))
    yield ['absorb', 'it needs either an "amount" or "hits".'];
  for (const [i, trigger] of (triggers as readonly ContentNode[]).entries()) {
    const { on, skill, effects, every, everyDamage } = trigger.fields as SettingsOf<typeof triggerFields>;
    if (!skill === !effects) yield [`triggers[${i}].skill`, 'a trigger needs either a "skill" or "effects".'];
    if (everyDamage && (every || on === 'cast' || isOwnEvent(On[on])))
      yield [
        `triggers[${i}].everyDamage`,
        every ? 'it cannot go with "every".' : `there is no damage on "${on}".`,
      ];
  }
}
