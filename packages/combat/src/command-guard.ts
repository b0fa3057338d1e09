import { FusilladeError, type Store } from '@fusillade/ecs-core';

/** Keeps commands out of a fight that is running, or that an error has left half changed. */
export class CommandGuard {
  /** How many commands, steps and restores have begun. While it stands still, so does the fight. */
  commands = 0;
  /** `broken` from when an error cuts `run` short until a restore. */
  private status: 'idle' | 'running' | 'broken' = 'idle';
  private readonly drainQueues: () => void;

  constructor(store: Store, drainQueues: () => void) {
    this.drainQueues = drainQueues;
    store.afterRestore(() => {
      this.status = 'idle';
      this.commands++;
    });
  }

  /** Every command starts with this. */
  requireIdle(): void {
    this.commands++;
    if (this.status === 'idle') return;
    this.requireNotRunning();
    throw new FusilladeError(
      'invalid_state',
      "An error from a game's own path, pattern or effect has left the fight half changed. Restore a snapshot to carry on.",
      { given: 'a command after an error', expected: 'a restore' },
    );
  }

  requireNotRunning(): void {
    if (this.status !== 'running') return;
    throw new FusilladeError(
      'invalid_state',
      'A path, pattern or effect may not give commands, and nor may a bitECS observer. Give this one from a listener.',
      { given: 'a command from a path, pattern or effect', expected: 'a command between ticks' },
    );
  }

  /**
   * Runs a tick, or the part of a command that can reach a game's own kinds, after its arguments have been checked.
   * Commands are refused meanwhile, and if it throws, until a restore. `argument` saves a busy caller a closure.
   */
  run<Result>(action: () => Result): Result;
  run<Result, Argument>(action: (argument: Argument) => Result, argument: Argument): Result;
  run(action: (argument: unknown) => unknown, argument?: unknown): unknown {
    this.status = 'running';
    try {
      const result = action(argument);
      this.status = 'idle';
      return result;
    } catch (error) {
      this.status = 'broken';
      throw error;
    }
  }

  /** Runs a game's code that may read the fight but not change it, so that an error in it breaks nothing. */
  readOnly(action: () => void): void {
    const { status } = this;
    this.status = 'running';
    try {
      action();
    } finally {
      this.status = status;
    }
  }

  /** Runs the follow-on work of a command. */
  settle(): void {
    this.run(this.drainQueues);
  }
}
