import { type Handle, NONE } from '@fusillade/ecs-core';
import type { Combat } from '../../combat.ts';
import { type HandleKind, mapHandles, RETURNED } from '../handle-arguments.ts';
import { liveHandles } from '../handle-names.ts';
import type { ScenarioCommand } from '../scenario.ts';
import { shotInEntity } from '../shots.ts';
import { nextActorBlock } from './actor-blocks.ts';
import { BLOCK_SIZE, couldBeIssued, OldRows, rowOf } from './rows.ts';

const REMOVED = { removeActor: 'actor', removeWall: 'wall', removeLiquid: 'liquid' } as const;

/**
 * Turns the raw handles of a 0.1.0 recording into those of the replay. A handle's generation depends on
 * every shot so far, so it is ignored. Its row is enough: an actor, wall or liquid goes only when a command
 * names it, so a handle that has not been seen before means the row's present occupant.
 */
export class RawHandles {
  /** From the recording's handles to the replay's. */
  private readonly known = new Map<Handle, Handle>();
  private readonly claimed = new Set<Handle>();
  private readonly rows = {
    actor: new OldRows(),
    wall: new OldRows(),
    liquid: new OldRows(),
    pickup: new OldRows(),
  };
  private readonly firstActorUses = new Map<Handle, number>();
  private readonly usedShots = new Set<Handle>();
  /** By place in a block: the last shot that a `spawn` command put there. */
  private readonly spawned = new Map<number, Handle>();
  private readonly combat: Combat;
  private readonly commands: readonly ScenarioCommand[];

  /** The combat is at the scenario's start, whose handles are the same in every release. Those below `nextHandle` are live or stale. */
  constructor(combat: Combat, commands: readonly ScenarioCommand[], nextHandle: Handle) {
    this.combat = combat;
    this.commands = commands;
    for (const [handle, kind] of liveHandles(combat)) {
      this.bind(handle, handle);
      if (kind !== 'projectile' && kind !== 'volley') this.rows[kind].add(rowOf(handle), handle);
    }
    for (const [i, { call, args }] of commands.entries()) {
      mapHandles(call, args, (handle, kind) => {
        if (!couldBeIssued(handle) || this.known.has(handle)) return;
        if (handle < nextHandle) this.known.set(handle, NONE);
        else if (kind === 'projectile') this.usedShots.add(handle);
        else if (kind === 'actor' && !this.firstActorUses.has(handle)) this.firstActorUses.set(handle, i);
      });
    }
    if (this.usedShots.size > 0) combat.events.on('spawn', ({ projectile }) => this.noteShot(projectile));
  }

  translate(call: ScenarioCommand['call'], args: readonly unknown[]): unknown[] {
    return mapHandles(call, args, (handle, kind) => {
      if (kind === 'volley' || !couldBeIssued(handle)) return handle;
      return this.known.get(handle) ?? this.bind(handle, this.find(handle, kind));
    });
  }

  /** Follows a command that has just been given, with these arguments. */
  note(index: number, values: readonly unknown[], result: unknown): void {
    const { call } = this.commands[index];
    if (call in REMOVED) this.rows[REMOVED[call as keyof typeof REMOVED]].remove(values[0] as Handle);
    if (typeof result !== 'number') return;
    const kind = RETURNED[call];
    if (kind === 'wall' || kind === 'liquid') this.rows[kind].add(this.rows[kind].lowestFree(), result);
    if (kind === 'actor') this.rows.actor.add(this.nextActorRow(index), result);
    if (kind === 'projectile') {
      this.spawned.set(rowOf(result) % BLOCK_SIZE, result);
      this.noteShot(result);
    }
  }

  private nextActorRow(index: number): number {
    const { actor } = this.rows;
    return (
      actor.lowestFreeInBlocks() ??
      Math.max(1, BLOCK_SIZE * nextActorBlock(this.commands, index, actor.blocks, this.firstActorUses))
    );
  }

  /** A shot that gets the very handle that was recorded is the one meant, even if it has ended by then. */
  private noteShot(handle: Handle): void {
    if (this.usedShots.has(handle) && !this.known.has(handle)) this.bind(handle, handle);
  }

  private find(handle: Handle, kind: Exclude<HandleKind, 'volley'>): Handle {
    const row = rowOf(handle);
    const candidates = kind === 'projectile' ? this.shotsLike(row) : [this.rows[kind].tenantOf(row)];
    return candidates.find((each) => each !== undefined && !this.claimed.has(each)) ?? NONE;
  }

  /** Shots end by themselves, so their rows cannot be followed. These are the likeliest, best first. */
  private shotsLike(row: number): (Handle | undefined)[] {
    const spawned = this.combat.getProjectile(this.spawned.get(row % BLOCK_SIZE) ?? NONE);
    const tenant = shotInEntity(this.combat, row);
    // A game most often holds the handles that `spawn` gave it. Other rules may move those to another block.
    const isTenantSpawned = tenant !== undefined && tenant.volley === undefined;
    return (isTenantSpawned ? [tenant, spawned] : [spawned, tenant]).map((shot) => shot?.projectile);
  }

  private bind(recorded: Handle, replayed: Handle): Handle {
    this.known.set(recorded, replayed);
    this.claimed.add(replayed);
    return replayed;
  }
}
