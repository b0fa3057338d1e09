import { NONE, type RowSet, type Section, type Store } from '@fusillade/ecs-core';
import type { Compiled } from '../content/content.ts';
import { ContentError } from '../content/problems.ts';
import { Engine } from '../engine.ts';
import type { SavedNode } from './format.ts';
import type { Dropped } from './patch.ts';
import { malformed, readSave } from './read.ts';
import { restoreSave } from './restore.ts';
import { writeSave } from './write.ts';

/** The least that a definition can be. None of them is ever run. */
const STAND_INS: Record<Section, object> = {
  projectile: { path: { type: 'direction', speed: 1 } },
  skill: { effects: [] },
  modifier: {},
};

/**
 * Restores a save without what it has of definitions that the content lacks. A table cannot hold a row that names
 * nothing, so the save is first opened in a spare engine that has a stand-in for each. There its rows are removed
 * in the ordinary way, which keeps every list and reference count right.
 */
export function restoreWithoutRemoved(
  engine: Engine,
  bytes: Uint8Array | ArrayBuffer,
  isOwn: boolean,
): Dropped[] {
  const { content, options } = engine;
  const isRemoved = ({ section, name }: SavedNode) => !content.definitions[section].has(name);
  const removed = readSave(bytes).nodes.filter(isRemoved);
  if (removed.length === 0) return restoreSave(engine, bytes, isOwn);

  const spare = new Engine(withStandIns(content, removed), { ...options, kernels: 'plain' });
  const standIns = new Set(
    removed.map(({ section, name }) => spare.content.definitions[section].get(name)?.id),
  );
  const isStandIn = (node: number) => standIns.has(node);
  const unmatched = restoreSave(spare, bytes, isOwn);
  spare.core.log.wantAll(false);
  const dropped = spare.run(() => dropHolders(spare, isStandIn));
  forgetMentions(spare.core.store, isStandIn);
  restoreSave(engine, writeSave(spare), true);
  return [...unmatched, ...dropped];
}

function withStandIns(content: Compiled, removed: readonly SavedNode[]): Compiled {
  const sections = Object.entries(STAND_INS).map(([section, standIn]) => {
    const names = removed.filter((node) => node.section === section).map(({ name }) => name);
    return [`${section}s`, Object.fromEntries(names.map((name) => [name, standIn]))];
  });
  try {
    return content.extend(Object.fromEntries(sections));
  } catch (error) {
    if (error instanceof ContentError) malformed('it names definitions that no content could have');
    throw error;
  }
}

/** A table whose rows cannot go on without the piece of content that each points to. */
interface Holder {
  kind: Dropped['kind'];
  rows: RowSet;
  nodeOf(row: number): number;
  handleOf?(row: number): number;
  /** Whether the game would miss the row. It would, unless this says not. */
  isVisible?(row: number): boolean;
  drop(row: number): void;
}

function holdersOf({ core, projectiles, fight }: Engine): Holder[] {
  const { slots, modifiers, zones, windups, bursts, procs } = fight;
  const { held } = modifiers;
  const { Entity } = core.entities;
  return [
    {
      kind: 'skill',
      rows: slots.rows,
      nodeOf: (slot) => slots.columns.node[slot],
      handleOf: (slot) => Entity.handle[slots.columns.actor[slot]],
      isVisible: (slot) => slots.columns.level[slot] > 0,
      drop(slot) {
        slots.unequip(slots.columns.actor[slot], slots.columns.node[slot]);
        slots.detach(slot);
      },
    },
    {
      kind: 'modifier',
      rows: held.rows,
      nodeOf: (row) => held.columns.node[row],
      handleOf: (row) => Entity.handle[held.columns.actor[row]],
      drop(row) {
        // The stand-in has no stats, but the actor's orbs and auras may have had the real one's.
        fight.followers.requestRetune(held.columns.actor[row]);
        modifiers.end(row, 'removed');
      },
    },
    {
      kind: 'projectile',
      rows: projectiles.shots.family.rows,
      nodeOf: (shot) => projectiles.shots.Projectile.id[shot],
      handleOf: (shot) => Entity.handle[shot],
      drop: (shot) => fight.payloads.discard(shot),
    },
    ...(
      [
        ['zone', zones],
        ['beam', fight.beams],
      ] as const
    ).map(([kind, lasting]) => ({
      kind,
      rows: lasting.live.rows,
      nodeOf: (row: number) => lasting.live.Use.node[row],
      handleOf: (row: number) => lasting.live.columns.handle[row],
      drop: (row: number) => lasting.end(row),
    })),
    ...(
      [
        ['windup', windups],
        ['burst', bursts],
      ] as const
    ).map(([kind, { pending }]) => ({
      kind,
      rows: pending.rows,
      nodeOf: (row: number) => pending.Use.node[row],
      drop: (row: number) => pending.remove(row),
    })),
    {
      kind: 'proc',
      rows: procs.waiting.rows,
      nodeOf: (row) => procs.waiting.Use.node[row],
      // Each call walks every queue, so it takes all of that skill's procs at once.
      drop: (row) => procs.drop((other) => procs.waiting.Use.node[other] === procs.waiting.Use.node[row]),
    },
  ];
}

/** Also reports what goes with a dropped row, such as the orbs of a skill. */
function dropHolders(engine: Engine, isRemoved: (node: number) => boolean): Dropped[] {
  const { fight, content } = engine;
  const holders = holdersOf(engine);
  const before = holders.flatMap(({ kind, rows, nodeOf, handleOf, isVisible }) =>
    [...rows]
      .filter((row) => isVisible?.(row) ?? true)
      .map((row) => ({ rows, row, kind, key: content.nodes[nodeOf(row)].key, handle: handleOf?.(row) })),
  );
  for (const { rows, nodeOf, drop } of holders) {
    for (const row of [...rows]) if (rows.has(row) && isRemoved(nodeOf(row))) drop(row);
  }
  const dropped = before.filter(({ rows, row }) => !rows.has(row));
  fight.sheets.dropChanges(isRemoved);
  while (fight.followers.retuneNext());
  return dropped.map(({ kind, key, handle }) => ({ kind, key, handle }));
}

/** What still points to a removed definition only has it in its history, as a shot does the skill that fired it. */
function forgetMentions(store: Store, isRemoved: (node: number) => boolean): void {
  for (const { rows, columns } of store.tables.values()) {
    for (const column of Object.values(columns)) {
      if (column instanceof Uint32Array)
        for (const row of rows) if (isRemoved(column[row])) column[row] = NONE;
    }
  }
}
