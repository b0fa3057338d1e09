import type { Core } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import { assembleCore, type ProjectileSystems, type SkillOptions } from './assemble-core.ts';
import type { Catalog } from './definitions/catalog.ts';
import type { ActionsOf, CoreContext } from './effects/context.ts';
import type { EffectKind } from './effects/effect.ts';
import { FightContext } from './effects/fight-context.ts';
import { actionsOf, connectFeatures, type Feature } from './feature.ts';
import { FEATURES } from './features/index.ts';

/** One fight's skills: the core, the features, and what they all declare. None of them knows of this record. */
export type SkillSystems = ReturnType<typeof assembleSkillSystems>;

export function assembleSkillSystems(
  core: Core,
  level: Level,
  projectiles: ProjectileSystems,
  catalog: Catalog,
  options: SkillOptions,
  outerFeatures: readonly Feature[] = [],
) {
  const parts = assembleCore(core, level, projectiles, catalog, options);
  const features = FEATURES.assemble(parts);
  const instances: object[] = Object.values(features);

  const actions = actionsOf(instances);
  for (const kind of catalog.effectKinds as readonly EffectKind[]) {
    const context = Object.assign(new FightContext(parts, kind), actions);
    parts.runner.contexts.set(kind, kind.guard?.(context, kind, parts) ?? context);
  }

  const {
    snapshots,
    casts,
    slots,
    lockouts,
    modifiers,
    payloads,
    healing,
    blocks,
    damage,
    areas,
    performer,
    windups,
    repeats,
    procs,
  } = parts;
  const declared = connectFeatures(parts.hooks, [
    snapshots,
    casts,
    slots,
    lockouts,
    // Before the modifiers, which end the ailments of the dead.
    parts.stacksAtDeath,
    modifiers,
    payloads,
    healing,
    blocks,
    damage,
    areas,
    performer,
    ...instances,
    windups,
    repeats,
    procs,
    parts.lineage,
    parts.jumps,
    ...outerFeatures,
  ]);
  for (const { tables = {} } of declared)
    for (const [name, rules] of Object.entries(tables)) core.store.addRules(name, rules);
  return { ...parts, ...features, declared };
}

/** Every part's channels, by the name of the event. */
export type SkillChannels = Declared<'channels'>;

/** Every part's listings, by the name of the call. */
export type SkillListings = Declared<'listings'>;

export const listingsOf = ({ declared }: SkillSystems): SkillListings =>
  Object.assign({}, ...declared.map(({ listings }) => listings));

type Declared<Key extends keyof Feature> = Intersection<
  Extract<SkillSystems[keyof SkillSystems], Record<Key, object>>[Key]
>;

type Features = ReturnType<typeof FEATURES.assemble>;

/** What an effect works with: the core's methods, and every feature's actions. Actors are entity ids here, not handles. */
export interface EffectContext<State extends string = string>
  extends CoreContext<State>,
    Intersection<ActionsOf<Features[keyof Features]>> {}

type Intersection<Union> = (Union extends unknown ? (member: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
