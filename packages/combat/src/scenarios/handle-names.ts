import { type Handle, NONE } from '@fusillade/ecs-core';
import type { ProjectileState } from '../api/projectiles.ts';
import type { Combat } from '../combat.ts';
import { type HandleKind, RETURNED } from './handle-arguments.ts';
import type { ScenarioCommand } from './scenario.ts';
import { shotInVolley } from './shots.ts';

/** Every handle that is live in a fight, with its kind. */
export function liveHandles(combat: Combat): Map<Handle, HandleKind> {
  const kinds = new Map<Handle, HandleKind>();
  for (const handle of combat.components.Entity.handle) if (handle !== NONE) kinds.set(handle, 'projectile');
  for (const { actor } of combat.actors()) kinds.set(actor, 'actor');
  for (const { pickup } of combat.pickups()) kinds.set(pickup, 'pickup');
  for (const { wall } of combat.walls()) kinds.set(wall, 'wall');
  for (const { liquid } of combat.liquids()) kinds.set(liquid, 'liquid');
  return kinds;
}

/** Names a recording's handles by where they came from, since another release may issue other numbers. */
export class HandleNames {
  /** The handles of the starting snapshot that commands have used, by name. */
  readonly startHandles: Record<string, Handle> = {};
  private readonly makers = new Map<Handle, ScenarioCommand>();
  private readonly names = new Map<Handle, string>();
  private readonly combat: Combat;
  private readonly atStart: ReadonlyMap<Handle, HandleKind>;

  constructor(combat: Combat) {
    this.combat = combat;
    this.atStart = liveHandles(combat);
  }

  /** Notes what a command returned. It is given an `as` only once a later command needs one. */
  note(command: ScenarioCommand, result: unknown): void {
    if (RETURNED[command.call] && typeof result === 'number') this.makers.set(result, command);
  }

  /** The JSON that stands for a handle, or undefined if the handle names nothing in this recording. */
  refer(handle: Handle, kind: HandleKind): unknown {
    if (kind === 'volley') {
      const member = shotInVolley(this.combat, handle);
      return member ? { $volleyOf: this.describe(member) } : handle;
    }
    const name = this.names.get(handle) ?? this.giveName(handle);
    if (name !== undefined) return { $handle: name };
    // No command returned a summon or a drop, so its own number has to do.
    if (this.combat.getActor(handle) || this.combat.getPickup(handle)) return handle;
    const shot = this.combat.getProjectile(handle);
    return shot && { $shot: this.describe(shot) };
  }

  private giveName(handle: Handle): string | undefined {
    const maker = this.makers.get(handle);
    const kind = maker ? RETURNED[maker.call] : this.atStart.get(handle);
    if (!kind) return undefined;
    const name = `${kind}${this.names.size + 1}`;
    this.names.set(handle, name);
    if (maker) maker.as = name;
    else this.startHandles[name] = handle;
    return name;
  }

  private describe({ name, team, owner, x, y, z, entity }: ProjectileState): object {
    return { name, team, owner: owner && this.refer(owner, 'actor'), x, y, z, entity };
  }
}
