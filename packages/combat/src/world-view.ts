import { WorldMirror } from '@fusillade/ecs-core';
import type { World } from 'bitecs';
import { COMMANDS } from './commands.ts';
import type { Engine } from './engine.ts';

type Needs = Pick<Engine, 'core' | 'guard'>;
const CHANGING_CALLS = [...COMMANDS, 'restore'] as const;
type Command = (a: never, b: never, c: never, d: never) => unknown;

/** `combat.world`. It is made when a game first asks for it, and from then on follows every step and command. */
export class WorldView {
  private mirror: WorldMirror | undefined;
  private readonly followCommand = () => this.mirror?.update(false);
  private readonly followAndCommit = () => this.mirror?.update(true);
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  get world(): World {
    if (!this.mirror) {
      this.mirror = new WorldMirror(this.parts.core.entities);
      this.update();
    }
    return this.mirror.world;
  }

  /** After a step or a restore, when no loop holds a query. */
  updateAndCommit(): void {
    if (this.mirror) this.parts.guard.readOnly(this.followAndCommit);
  }

  private update(): void {
    if (this.mirror) this.parts.guard.readOnly(this.followCommand);
  }

  /** Has each call that changes a fight bring the world up to date as its last act, since an observer may throw. */
  follow<Calls extends Record<(typeof CHANGING_CALLS)[number], Command>>(calls: Calls): Calls {
    for (const name of CHANGING_CALLS)
      Object.assign(calls, { [name]: this.following(calls[name], name === 'restore') });
    return calls;
  }

  /** No command takes more than four arguments. */
  private following(command: Command, mayCommit: boolean): Command {
    return (a, b, c, d) => {
      const result = command(a, b, c, d);
      if (mayCommit) this.updateAndCommit();
      else this.update();
      return result;
    };
  }
}
