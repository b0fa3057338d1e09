import { type ActorHandle, grown, type Handle, NONE, Vector } from '@fusillade/ecs-core';
import type { PickupDefinition } from '@fusillade/skills';
import { Arguments, type Point } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';

type Needs = Pick<Engine, 'core' | 'skills' | 'guard' | 'lookUp'>;

/** With no z, it lies on the ground. */
export interface DropOptions extends Point {
  readonly level?: number;
}

/** A copy of a pickup's state. */
export interface PickupState<N extends Names = Names> {
  pickup: Handle;
  /** Its index in `components`. */
  entity: number;
  name: N['pickup'];
  x: number;
  y: number;
  z: number;
  radius: number;
  level: number;
  /** Whom it is flying to, unless it lies still. */
  collector: ActorHandle | undefined;
}

export interface LootApi<N extends Names> {
  /** Leaves a pickup lying. Undefined at `maxPickups`. */
  drop(name: N['pickup'], options: DropOptions): Handle | undefined;
  /** It sets nothing off. */
  removePickup(pickup: Handle): void;
  /** Undefined for a stale handle. */
  getPickup(pickup: Handle): PickupState<N> | undefined;
  /** Every pickup, lying or flying. */
  pickups(): PickupState<N>[];
  /** The entities of one kind of pickup, as indexes into `components`. Valid until the next step, command or call of this. */
  livePickups(name: N['pickup']): Int32Array;
}

export function lootApi({ core, skills, guard, lookUp }: Needs): LootApi<Names> {
  const { loot } = skills;
  const { Entity, Position } = core.entities;
  const { Pickup, rows } = loot;
  const dropping = new Arguments('drop', ['x', 'y', 'z', 'level']);
  const removing = new Arguments('removePickup');
  const getting = new Arguments('getPickup');
  const listing = new Arguments('livePickups');
  const place = new Vector();
  const lists = new Map<PickupDefinition, Int32Array>();

  const describe = (pickup: number): PickupState => ({
    pickup: Entity.handle[pickup],
    entity: pickup,
    name: loot.definitionOf(pickup).name,
    ...place.read(Position, pickup),
    radius: Pickup.radius[pickup],
    level: Pickup.level[pickup],
    collector: Pickup.collector[pickup] || undefined,
  });

  return {
    drop(name, options) {
      guard.requireIdle();
      const definition = lookUp.definition<PickupDefinition>(dropping, 'pickup', name);
      const level = dropping.level(dropping.options(options).level ?? 1);
      const pickup = loot.drop(
        definition,
        level,
        lookUp.groundPoint(dropping, 'the options', options, place),
      );
      return pickup === NONE ? undefined : Entity.handle[pickup];
    },

    removePickup(handle) {
      guard.requireIdle();
      const pickup = loot.find(removing.handle('the pickup', handle));
      if (pickup !== NONE) loot.remove(pickup);
    },

    getPickup(handle) {
      const pickup = loot.find(getting.handle('the pickup', handle));
      return pickup === NONE ? undefined : describe(pickup);
    },

    pickups: () => Array.from(rows, describe),

    livePickups(name) {
      const definition = lookUp.definition<PickupDefinition>(listing, 'pickup', name);
      let list = lists.get(definition) ?? new Int32Array(0);
      if (list.length < rows.size) list = grown(list, rows.size);
      lists.set(definition, list);
      let count = 0;
      for (let pickup = rows.next(0); pickup >= 0; pickup = rows.next(pickup + 1))
        if (Pickup.id[pickup] === definition.id) list[count++] = pickup;
      return list.subarray(0, count);
    },
  };
}
