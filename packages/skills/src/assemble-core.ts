import { createCrowd } from '@fusillade/crowd';
import { type Core, type KernelChoice, RowList } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { ShotSystems } from '@fusillade/projectiles';
import { Jumps } from './actors/jumps.ts';
import { Lineage } from './actors/lineage.ts';
import { AreaEffects } from './areas/area-effects.ts';
import { Areas } from './areas/areas.ts';
import { Rays } from './areas/rays.ts';
import { Aims } from './casting/aim.ts';
import { CastRates } from './casting/cast-rates.ts';
import { Casting } from './casting/casting.ts';
import { Casts } from './casting/casts.ts';
import { Performer } from './casting/performer.ts';
import { Ranges } from './casting/ranges.ts';
import { Slots } from './casting/slots.ts';
import { Targeting } from './casting/targeting.ts';
import { Windups } from './casting/windups.ts';
import { Blocks } from './damage/blocks.ts';
import { Damage } from './damage/damage.ts';
import { DamageStats } from './damage/damage-stats.ts';
import { Healing } from './damage/healing.ts';
import { Shields } from './damage/shields.ts';
import { Vitals } from './damage/vitals.ts';
import { type Catalog, ContentIndex } from './definitions/catalog.ts';
import { Repeats } from './effects/repeats.ts';
import { EffectRunner } from './effects/runner.ts';
import { createHooks } from './feature.ts';
import { Invocations } from './invocations/invocations.ts';
import { Chances } from './modifiers/chances.ts';
import { HeldModifiers } from './modifiers/held.ts';
import { Lockouts } from './modifiers/lockouts.ts';
import { Modifiers } from './modifiers/modifiers.ts';
import { Potency } from './modifiers/potency.ts';
import { StatSnapshots } from './modifiers/snapshots.ts';
import { StatTotals } from './modifiers/totals.ts';
import { Triggers } from './modifiers/triggers.ts';
import { type ProcLimits, Procs } from './procs/procs.ts';
import { ActorTags } from './readings/actor-tags.ts';
import { readHeld } from './readings/held-readings.ts';
import { Readings } from './readings/readings.ts';
import { Scopes } from './readings/scopes.ts';
import { StacksAtDeath } from './readings/stacks-at-death.ts';
import { DespawnSkills } from './shots/despawn-skills.ts';
import { HitEffects } from './shots/hits.ts';
import { Payloads } from './shots/payloads.ts';
import { QuietEnds } from './shots/quiet-ends.ts';
import { ShotChanges } from './shots/shot-changes.ts';

/** An interface, so that declaration files can name it instead of spelling out its private parts. */
export interface ProjectileSystems extends ShotSystems {}

export interface SkillLimits extends ProcLimits {
  maxActors: number;
  maxPickups: number;
}

export interface SkillOptions extends SkillLimits {
  kernels: KernelChoice;
}

/** The parts that features are built on. Each feature picks those that it needs. */
export type SkillCore = ReturnType<typeof assembleCore>;

/** Makes each part from those before it. Control goes back up only through `hooks`, the proc queue, effects and a few callbacks. */
export function assembleCore(
  core: Core,
  level: Level,
  projectiles: ProjectileSystems,
  catalog: Catalog,
  options: SkillOptions,
) {
  const content = new ContentIndex(catalog);
  const hooks = createHooks();
  /** A stack of the actors that running searches have found. */
  const found = new RowList();
  core.store.afterRestore(() => {
    found.length = 0;
  });

  // What actors have.
  const vitals = new Vitals(core);
  const aims = new Aims(core);
  const jumps = new Jumps(core);
  const lockouts = new Lockouts(core);
  const lineage = new Lineage(core);
  const crowd = createCrowd(core, level, catalog.moveKinds, lineage, options.kernels);
  const actorTags = new ActorTags(core);
  const readings: Readings = new Readings({ core, vitals }, (reading, actor, into) =>
    ofHeld(reading, actor, into),
  );
  const held = new HeldModifiers(core, content);
  const totals = new StatTotals({ held, readings, lineage });
  const shields = new Shields({ core, held, readings }, () => modifiers.pulses.columns.endsAt);
  const stacksAtDeath = new StacksAtDeath({ core, content, held });
  const ofHeld = readHeld({ content, lineage, held, stacksAtDeath, totals, actorTags, shields });
  const snapshots = new StatSnapshots({ core, content, held, totals, lineage, readings });

  // Who is doing what.
  const casts = new Casts({ core, content, snapshots, lineage });
  const scopes = new Scopes({ core, content, casts, readings });
  const chances = new Chances({ core, content, held, totals, casts });
  const potency = new Potency({ casts, readings, scopes });
  const castRates = new CastRates({ content, totals, casts });
  const invocations = new Invocations({ core, vitals, jumps, casts });
  const procs = new Procs({ core, casts, invocations }, options);
  const { budget } = procs;
  const slots: Slots = new Slots({ core, content, hooks, castRates }, (actor, skill, skillLevel, slot) =>
    casting.castEquipped(actor, skill, skillLevel, slot),
  );

  // What it does.
  const triggers: Triggers = new Triggers(
    {
      core,
      content,
      held,
      chances,
      vitals,
      readings,
      scopes,
      casts,
      invocations,
      lockouts,
      budget,
      procs,
      slots,
    },
    {
      consume: (holder, modifier, slot) => modifiers.remove(holder, modifier, 1, slot),
      runProc: (use, node) => performer.runProc(use, node),
    },
  );
  const damageStats = new DamageStats({ core, content, totals, readings, scopes, snapshots, casts });
  const blocks = new Blocks({ core, chances, casts, damageStats, triggers });
  const runner = new EffectRunner({
    core,
    content,
    jumps,
    held,
    chances,
    casts,
    invocations,
    budget,
    procs,
    readings,
    scopes,
    blocks,
  });
  const repeats = new Repeats({ core, content, casts, invocations, castRates, budget, runner });
  const modifiers: Modifiers = new Modifiers({
    core,
    content,
    hooks,
    found,
    readings,
    held,
    totals,
    shields,
    vitals,
    snapshots,
    casts,
    invocations,
    budget,
    runner,
    triggers,
    potency,
  });
  const healing = new Healing({ core, content, held, totals, vitals, casts, modifiers, triggers });
  const damage = new Damage({
    core,
    content,
    hooks,
    held,
    chances,
    vitals,
    scopes,
    damageStats,
    blocks,
    shields,
    modifiers,
    casts,
    invocations,
    triggers,
    healing,
  });
  const rays = new Rays({ core, level });
  const areaEffects = new AreaEffects({ core, content, vitals, scopes, invocations, runner, damage });
  const areas = new Areas({ core, level, found, casts, invocations, budget, rays, areaEffects });

  // What sets it going: a cast, a hit or a despawn.
  const targeting = new Targeting({
    core,
    level,
    found,
    vitals,
    aims,
    casts,
    invocations,
    budget,
    runner,
    readings,
    scopes,
  });
  const ranges = new Ranges({ core, level, casts, invocations, targeting });
  const windups = new Windups({ core, content, casts, invocations, castRates, budget, runner, ranges });
  const performer = new Performer({
    core,
    content,
    found,
    casts,
    invocations,
    castRates,
    budget,
    procs,
    runner,
    scopes,
    triggers,
    targeting,
    ranges,
    windups,
  });
  const casting = new Casting({
    core,
    casts,
    invocations,
    castRates,
    aims,
    slots,
    runner,
    scopes,
    targeting,
    ranges,
    performer,
  });
  const changes = new ShotChanges({ content, snapshots, casts, invocations, readings, scopes });
  const payloads = new Payloads({
    core,
    projectiles,
    content,
    hooks,
    snapshots,
    casts,
    invocations,
    changes,
  });
  const despawnSkills = new DespawnSkills({
    projectiles,
    changes,
    casts,
    invocations,
    runner,
    performer,
    payloads,
  });
  const hitEffects = new HitEffects({
    projectiles,
    content,
    vitals,
    changes,
    casts,
    invocations,
    budget,
    runner,
    damage,
    scopes,
    payloads,
    despawnSkills,
  });
  const quietEnds = new QuietEnds({
    projectiles,
    hooks,
    casts,
    budget,
    damage,
    payloads,
    changes,
    hitEffects,
  });

  return {
    core,
    level,
    projectiles,
    content,
    hooks,
    limits: options as SkillLimits,
    found,
    vitals,
    aims,
    jumps,
    lockouts,
    actorTags,
    readings,
    scopes,
    potency,
    lineage,
    crowd,
    held,
    stacksAtDeath,
    totals,
    snapshots,
    casts,
    castRates,
    invocations,
    budget,
    procs,
    slots,
    runner,
    repeats,
    triggers,
    modifiers,
    healing,
    blocks,
    shields,
    damage,
    rays,
    areaEffects,
    areas,
    targeting,
    ranges,
    windups,
    performer,
    casting,
    payloads,
    despawnSkills,
    hitEffects,
    quietEnds,
  };
}
