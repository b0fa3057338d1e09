import { BodyCells, type Core, type KernelChoice } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import { ContactQueue } from './collision/contact-queue.ts';
import { ContactResolver } from './collision/contact-resolver.ts';
import { type HitRules, Hits } from './collision/hits.ts';
import { Resweep } from './collision/resweep.ts';
import { SweepShaper } from './collision/sweep-shaper.ts';
import { Sweeper } from './collision/sweeper.ts';
import type { FlightDefinition } from './definition.ts';
import type { ShotFeature } from './feature.ts';
import { Ballistics } from './features/ballistics/ballistics.ts';
import { Bouncing } from './features/bouncing/bouncing.ts';
import { Homing } from './features/homing/homing.ts';
import { type PreviewPlan, previewTrajectories } from './features/previews/trajectory-preview.ts';
import { Pickups } from './features/sticking/pickups.ts';
import { Rests } from './features/sticking/rests.ts';
import { Supports } from './features/sticking/supports.ts';
import { Courses } from './flight/courses.ts';
import { Legs } from './flight/legs.ts';
import { Seeker } from './flight/seeker.ts';
import { Despawns } from './lifecycle/despawns.ts';
import { LastMoments } from './lifecycle/last-moments.ts';
import { Repeater } from './lifecycle/repeater.ts';
import { Spawner } from './lifecycle/spawner.ts';
import { Shots } from './shots/shots.ts';
import { FlightStages } from './stages/flight-stages.ts';

export interface ShotOptions {
  /** In order of ProjectileID, from 1. */
  definitions: readonly FlightDefinition[];
  maxProjectiles: number;
  kernels: KernelChoice;
  rules: HitRules;
}

/** The parts that fly one fight's shots. None of them knows of this record. */
export type ShotSystems = ReturnType<typeof assembleShotSystems>;

/** Makes each part from those before it. */
export function assembleShotSystems(core: Core, level: Level, options: ShotOptions) {
  const { agenda, bodies, clock, store } = core;
  const { terrain, cover } = level;
  const features: ShotFeature[] = [];

  const shots = new Shots(core, terrain, options.definitions, options.maxProjectiles);
  const cells = new BodyCells(bodies);
  const legs = new Legs(shots, clock);
  const shaper = new SweepShaper(shots, terrain);
  const seeker = new Seeker({ bodies, cover, shots, shaper });
  const despawns = new Despawns({ core, shots, legs });
  const contacts: ContactQueue = new ContactQueue({ agenda, bodies, flying: shots.flying }, (contact) =>
    resolver.resolve(contact, options.rules),
  );
  const sweeper = new Sweeper({ core, level, cells, shots, legs, shaper, contacts, features });
  const courses = new Courses({ agenda, clock, shots, legs, contacts, sweeper, despawns });
  const spawner = new Spawner({ core, level, shots, legs, shaper, courses, features });
  const repeater = new Repeater({ entities: core.entities, terrain, shots });
  const hits = new Hits({ core, shots, legs, courses, seeker, spawner, features });
  const resolver = new ContactResolver({
    core,
    terrain,
    shots,
    legs,
    contacts,
    sweeper,
    courses,
    hits,
    despawns,
    features,
  });
  const lastMoments = new LastMoments({ core, shots, contacts, courses, despawns, features });
  const resweep = new Resweep({ bodies, shots, contacts, sweeper, courses });
  const stages = new FlightStages(
    { core, level, cells, shots, legs, contacts, sweeper, courses, features },
    options.kernels,
  );

  const homing = new Homing({
    core,
    level,
    shots,
    legs,
    seeker,
    kernelSwitch: stages.kernelSwitch,
    rules: options.rules,
  });
  const bouncing = new Bouncing({ clock, shots, legs, courses });
  const rests = new Rests({ core, shots, legs, courses, despawns, homingTable: homing.table });
  const supports = new Supports({ store, level, shots, shaper, rests });
  const pickups = new Pickups({ core, shots, index: rests.index, despawns });
  const ballistics = new Ballistics({ level, shots, legs, courses, bouncing, rests });
  const preview = (plan: PreviewPlan) =>
    previewTrajectories({ core, shots, contacts, resolver, courses, despawns, homing, rests }, plan);
  // At an obstacle, a shot does the first that it can of floating, bouncing and sticking.
  features.push(homing, ballistics, bouncing, rests);

  return {
    shots,
    cells,
    legs,
    despawns,
    contacts,
    courses,
    spawner,
    repeater,
    hits,
    lastMoments,
    resweep,
    stages,
    homing,
    rests,
    supports,
    pickups,
    ballistics,
    preview,
  };
}
