import { type Handle, NONE, type RowSet } from '@fusillade/ecs-core';
import type { Fight } from './fight.ts';

/** A row whose effect or entry the content no longer has, and the column that named it. */
export interface Orphan {
  kind: 'zone' | 'beam' | 'burst' | 'proc' | 'timer';
  table: string;
  field: string;
  row: number;
  handle: Handle | undefined;
}

/** Removes what a save has left without a node to run, setting nothing off. */
export function dropOrphans(fight: Fight): Orphan[] {
  const { zones, beams, bursts, procs, flightTimers, lockouts, slots } = fight;
  const lacking = (rows: RowSet, nodes: Uint32Array) => [...rows].filter((row) => nodes[row] === NONE);
  const orphans: Orphan[] = [];
  for (const [kind, table, lasting] of [
    ['zone', 'ZoneUse', zones],
    ['beam', 'BeamUse', beams],
  ] as const) {
    for (const row of lacking(lasting.live.rows, lasting.live.Use.node)) {
      orphans.push({ kind, table, field: 'node', row, handle: lasting.live.columns.handle[row] });
      lasting.end(row);
    }
  }
  for (const row of lacking(bursts.pending.rows, bursts.pending.Use.node)) {
    orphans.push({ kind: 'burst', table: 'BurstUse', field: 'node', row, handle: undefined });
    bursts.pending.remove(row);
  }
  for (const row of lacking(procs.waiting.rows, procs.waiting.Use.node)) {
    orphans.push({ kind: 'proc', table: 'ProcUse', field: 'node', row, handle: undefined });
  }
  procs.drop((row) => procs.waiting.Use.node[row] === NONE);
  const { table: timers } = flightTimers;
  for (const row of lacking(timers.rows, timers.columns.entry)) {
    const isRunning = fight.projectiles.shots.find(timers.columns.shot[row]) !== NONE;
    if (isRunning)
      orphans.push({ kind: 'timer', table: 'FlightTimer', field: 'entry', row, handle: undefined });
    timers.remove(row);
  }
  for (const records of [lockouts, slots]) {
    for (const row of lacking(records.rows, records.columns.node)) records.detach(row);
  }
  return orphans;
}

/** Has actors follow edited modifiers and skills. Shots and zones keep the stats that they were cast with. */
export function takeUpContent(fight: Fight): void {
  const { modifiers, sheets, slots, core } = fight;
  for (const actor of core.bodies.rows) {
    sheets.forget(actor);
    modifiers.reread(actor);
    fight.followCastRate(actor);
  }
  // A skill may be waiting for a round or a charge that it no longer needs.
  const soon = core.clock.now + core.clock.tickSeconds;
  for (const slot of slots.rows) if (slots.columns.dueAt[slot] > soon) slots.rouse(slot);
}
