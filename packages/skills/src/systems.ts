import type { Fight } from './fight.ts';

/** Adds knockback and pull to the actors' motion for the tick. */
export function pushActors(fight: Fight): void {
  fight.pushes.moveAll();
}

/** Puts on the agenda every timer that is due in this tick. */
export function scheduleTimers(fight: Fight): void {
  fight.flightTimers.pulses.alarm.scheduleAll();
  fight.modifiers.pulses.alarm.scheduleAll();
  fight.zones.pulses.alarm.scheduleAll();
  fight.beams.pulses.alarm.scheduleAll();
  fight.windups.alarm.scheduleAll();
  fight.bursts.alarm.scheduleAll();
  fight.slots.alarm.scheduleAll();
}

/** Runs the follow-on work of whatever has just happened, as far as the budget allows. */
export function settle(fight: Fight): void {
  while (fight.followers.retuneNext() || fight.projectiles.supports.checkNext() || fight.procs.runNext());
}

/** Runs the waiting procs, then the tick's contacts, ends and timers in order of time. */
export function runAgenda(fight: Fight): void {
  do settle(fight);
  while (fight.core.agenda.runNext());
  fight.procs.endTick();
}

/** Makes the jumps that effects asked for during the tick. */
export function teleportActors(fight: Fight): void {
  fight.teleports.arriveAll();
}
