import { NONE, type Section, type Store } from '@fusillade/ecs-core';
import type { Compiled } from '../content/content.ts';
import { ContentError } from '../content/problems.ts';
import { Engine } from '../engine.ts';
import type { SavedNode } from './format.ts';
import { type Dropped, dropHoldings } from './holdings.ts';
import { malformed, readSave } from './read.ts';
import { restoreSave } from './restore.ts';
import { writeSave } from './write.ts';

type Needs = Pick<Engine, 'content' | 'options' | 'core' | 'projectiles' | 'skills' | 'guard'>;

/** The least that a definition can be. None of them is ever run. */
const STAND_INS: Record<Section, object> = {
  projectile: { path: { type: 'direction', speed: 1 } },
  skill: { effects: [] },
  modifier: {},
  actor: { radius: 0 },
  pickup: { radius: 0 },
};

/**
 * Restores a save without what it has of definitions that the content lacks. A table cannot hold a row that names
 * nothing, so the save is first opened in a spare engine that has a stand-in for each. There its rows are removed
 * in the ordinary way, which keeps every list and reference count right.
 */
export function restoreWithoutRemoved(
  parts: Needs,
  bytes: Uint8Array | ArrayBuffer,
  isOwn: boolean,
): Dropped[] {
  const { content, options } = parts;
  const isRemoved = ({ section, name }: SavedNode) => !content.definitions[section].has(name);
  const removed = readSave(bytes).nodes.filter(isRemoved);
  if (removed.length === 0) return restoreSave(parts, bytes, isOwn);

  const spare = new Engine(withStandIns(content, removed), { ...options, kernels: 'plain' });
  const standIns = new Set(
    removed.map(({ section, name }) => spare.content.definitions[section].get(name)?.id),
  );
  const isStandIn = (node: number) => standIns.has(node);
  const unmatched = restoreSave(spare, bytes, isOwn);
  spare.core.log.wantAll(false);
  const dropped = dropHoldings(
    spare.core.store,
    spare.skills.declared,
    isStandIn,
    (node) => spare.content.nodes[node].key,
    () => spare.skills.hooks.definitionsRemoved(isStandIn),
  );
  forgetMentions(spare.core.store, isStandIn);
  restoreSave(parts, writeSave(spare), true);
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

/** What still points to a removed definition only has it in its history, as a shot does the skill that fired it. */
function forgetMentions(store: Store, isRemoved: (node: number) => boolean): void {
  for (const { rows, columns } of store.tables.values()) {
    for (const column of Object.values(columns)) {
      if (column instanceof Uint32Array)
        for (const row of rows) if (isRemoved(column[row])) column[row] = NONE;
    }
  }
}
