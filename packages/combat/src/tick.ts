import type { Core } from '@fusillade/ecs-core';
import { commitMotion, planMotion, type Task } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { ShotSystems } from '@fusillade/projectiles';
import type { SkillSystems } from '@fusillade/skills';

/** What a tick works on. */
export interface Systems {
  core: Core;
  level: Level;
  projectiles: ShotSystems;
  skills: SkillSystems;
}

/** One tick: every system, in order. */
export function runTick(systems: Systems): void {
  const { core, level, projectiles, skills } = systems;
  const { stages } = projectiles;
  const { crowd } = skills;
  core.clock.beginTick();

  // Who will be where.
  skills.definedActors.clearCorpses();
  skills.modifiers.watcher.pollAll();
  crowd.fields.spreadAll();
  skills.walking.steerAll();
  planMotion(core);
  skills.pushes.moveAll();
  crowd.separation.separateAll();
  crowd.walls.slideAll();
  crowd.moves.recordHeadway();
  projectiles.homing.steerAll();
  projectiles.rests.rememberPositions();

  // What would happen, and when. A chunk of shots goes through every stage while it is in the cache.
  stages.indexBodies();
  while (stages.chunk.advance()) {
    stages.move();
    stages.shortlist();
    stages.findContacts();
  }
  skills.pileSweeps.chargeToNextTick();
  core.agenda.scheduleTimers();
  core.agenda.sort();

  // What does happen, in order of time. All that follows from one moment is settled before the next.
  // Despawns that set nothing off are taken in batches.
  do {
    settle(systems);
    skills.quietEnds.endAll();
  } while (core.agenda.runNext());
  skills.procs.endTick();

  // Where everyone ends up.
  commitMotion(core);
  level.groundSnap.followAll();
  skills.teleports.arriveAll();

  core.overflow.report();
  core.clock.endTick();
}

/** Drains the queues that a contact, a timer or a command has filled. An earlier queue always goes first. */
export function settle({ projectiles, skills }: Systems): void {
  while (
    skills.pileSweeps.chargeNext() ||
    skills.despawnSkills.castNext() ||
    projectiles.pickups.offerNext() ||
    skills.modifiers.cleansing.checkNext() ||
    skills.grantedSkills.updateNext() ||
    skills.followers.retuneNext() ||
    projectiles.supports.checkNext() ||
    skills.procs.runNext(skills.performer) ||
    skills.summons.arriveNext()
  );
}

/** All that can fall due, in the order in which it runs when it is due at the same moment. */
export const tasksInOrder = ({ projectiles, skills }: Systems): Task[] => [
  projectiles.contacts.task,
  projectiles.courses.legEnd,
  projectiles.rests.alarm,
  projectiles.pickups,
  skills.pushes.task,
  skills.flightTimers.pulses.alarm,
  skills.modifiers.pulses.alarm,
  skills.modifiers.stacking.timedStacks.alarm,
  skills.zones.entries,
  skills.zones.pulses.alarm,
  skills.beams.pulses.alarm,
  skills.repeats.pulses.alarm,
  skills.windups.pending.alarm,
  skills.volleys.bursts.pending.alarm,
  skills.slots.alarm,
  skills.loot.task,
  skills.loot.alarm,
  skills.summons.alarm,
  skills.summons.task,
];
