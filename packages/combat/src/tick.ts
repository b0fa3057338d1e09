import { commitMotion, planMotion } from '@fusillade/ecs-core';
import { flyProjectiles, followTerrain, scheduleRests, steerProjectiles } from '@fusillade/projectiles';
import { pushActors, runAgenda, scheduleTimers, teleportActors } from '@fusillade/skills';
import type { Engine } from './engine.ts';

/** One tick: every system, in order. */
export function runTick({ core, projectiles, fight }: Engine): void {
  core.clock.beginTick();

  // Who will be where.
  planMotion(core);
  pushActors(fight);

  // What would happen, and when.
  steerProjectiles(projectiles);
  flyProjectiles(projectiles);
  scheduleRests(projectiles);
  scheduleTimers(fight);

  // What does happen: hits, despawn skills, pulses, casts and procs, in order of time.
  runAgenda(fight);

  // Where everyone ends up.
  commitMotion(core);
  followTerrain(projectiles);
  teleportActors(fight);

  core.overflow.report();
  core.clock.endTick();
}
