import type { Core } from '@fusillade/ecs-core';
import { commitMotion, planMotion, type Task } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { ShotSystems } from '@fusillade/projectiles';
import { castNextDespawnSkills, type Fight } from '@fusillade/skills';

/** What a tick works on. */
export interface Systems {
  core: Core;
  level: Level;
  projectiles: ShotSystems;
  fight: Fight;
}

/** One tick: every system, in order. */
export function runTick(systems: Systems): void {
  const { core, level, projectiles, fight } = systems;
  const { stages } = projectiles;
  core.clock.beginTick();

  // Who will be where.
  planMotion(core);
  fight.pushes.moveAll();
  projectiles.homing.steerAll();
  projectiles.rests.rememberPositions();

  // What would happen, and when. A chunk of shots goes through every stage while it is in the cache.
  stages.indexBodies();
  while (stages.chunk.advance()) {
    stages.move();
    stages.shortlist();
    stages.findContacts();
  }
  core.agenda.scheduleTimers();
  core.agenda.sort();
  stages.preloadHits(fight.payloads.Payload.cast);

  // What does happen, in order of time. All that follows from one moment is settled before the next.
  do settle(systems);
  while (core.agenda.runNext());
  fight.procs.endTick();

  // Where everyone ends up.
  commitMotion(core);
  level.groundSnap.followAll();
  fight.teleports.arriveAll();

  core.overflow.report();
  core.clock.endTick();
}

/** Drains the queues that a contact, a timer or a command has filled. An earlier queue always goes first. */
export function settle({ projectiles, fight }: Systems): void {
  while (
    castNextDespawnSkills(fight) ||
    projectiles.pickups.offerNext() ||
    fight.followers.retuneNext() ||
    projectiles.supports.checkNext() ||
    fight.procs.runNext()
  );
}

/** All that can fall due, in the order in which it runs when it is due at the same moment. */
export const tasksInOrder = ({ projectiles, fight }: Systems): Task[] => [
  projectiles.contacts.task,
  projectiles.courses.legEnd,
  projectiles.rests.alarm,
  projectiles.pickups,
  fight.pushes.task,
  fight.flightTimers.pulses.alarm,
  fight.modifiers.pulses.alarm,
  fight.zones.pulses.alarm,
  fight.beams.pulses.alarm,
  fight.windups.alarm,
  fight.bursts.alarm,
  fight.slots.alarm,
];
