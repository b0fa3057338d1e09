import { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { hashState } from '../saves/hash.ts';
import type { Dropped } from '../saves/holdings.ts';
import { restoreWithoutRemoved } from '../saves/removed.ts';
import { restoreSave } from '../saves/restore.ts';
import { writeSave } from '../saves/write.ts';

type Needs = Pick<Engine, 'content' | 'options' | 'core' | 'projectiles' | 'skills' | 'guard'>;

export interface RestoreOptions {
  /** Drops and reports what the save has of definitions that the content lacks, instead of refusing it. */
  readonly dropRemoved?: boolean;
}

export interface RestoreReport {
  /** Empty unless the content has been edited since the save was made. */
  dropped: Dropped[];
}

export interface SaveApi {
  /** The whole fight, with the events that have not been delivered yet. Its size follows what is live. */
  snapshot(): Uint8Array;
  /**
   * Replaces the fight with a snapshot of this combat or another, whose content may since have been
   * edited. Handles from that fight resolve again. A save that is refused changes nothing.
   * From a listener, it abandons the events that are still to be delivered.
   */
  restore(bytes: Uint8Array | ArrayBuffer, options?: RestoreOptions): RestoreReport;
  /** Sixteen hex digits that differ, all but certainly, between any two states of a fight. */
  hash(): string;
}

export function saveApi(parts: Needs): SaveApi {
  const { core, guard } = parts;
  // A rollback restores one of these, and has no time to check its every row.
  const written = new WeakSet<object>();
  const restoring = new Arguments('restore', ['dropRemoved']);
  return {
    snapshot() {
      guard.requireIdle();
      const bytes = writeSave(parts);
      written.add(bytes);
      return bytes;
    },

    restore(bytes, options = {}) {
      guard.requireNotRunning();
      const { dropRemoved = false } = restoring.options(options);
      const restore = restoring.boolean('dropRemoved', dropRemoved) ? restoreWithoutRemoved : restoreSave;
      return { dropped: restore(parts, bytes, written.has(bytes)) };
    },

    hash() {
      guard.requireIdle();
      return hashState(core.store);
    },
  };
}
