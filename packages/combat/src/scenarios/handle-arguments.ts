import { isPlainObject } from '@fusillade/ecs-core';
import type { ScenarioCommand } from './scenario.ts';

export type HandleKind = 'actor' | 'projectile' | 'wall' | 'liquid' | 'pickup' | 'volley';
type Call = ScenarioCommand['call'];

/** The kind of handle that a command returns. */
export const RETURNED: Partial<Record<Call, HandleKind>> = {
  addActor: 'actor',
  spawn: 'projectile',
  addWall: 'wall',
  addBox: 'wall',
  addLiquid: 'liquid',
  drop: 'pickup',
};

/** Every command is listed, so that a new one cannot be overlooked. */
const FIRST_ARGUMENT: Record<Call, HandleKind | undefined> = {
  addActor: undefined,
  updateActor: 'actor',
  removeActor: 'actor',
  damage: 'actor',
  heal: 'actor',
  spawn: undefined,
  spawnMany: undefined,
  despawn: 'projectile',
  despawnVolley: 'volley',
  clear: undefined,
  cast: 'actor',
  hold: 'actor',
  release: 'actor',
  equip: 'actor',
  unequip: 'actor',
  reload: 'actor',
  addModifier: 'actor',
  removeModifier: 'actor',
  addWall: undefined,
  addBox: undefined,
  removeWall: 'wall',
  setTiles: undefined,
  setTile: undefined,
  setTerrain: undefined,
  addLiquid: undefined,
  removeLiquid: 'liquid',
  drop: undefined,
  removePickup: 'pickup',
  random: undefined,
  setData: undefined,
};

/** The last four are in what the getters return, which a game may hand back as options. */
const OPTIONS = new Map<string, HandleKind>([
  ['target', 'actor'],
  ['source', 'actor'],
  ['owner', 'actor'],
  ['actor', 'actor'],
  ['projectile', 'projectile'],
  ['wall', 'wall'],
  ['liquid', 'liquid'],
]);

/** A copy of a command's JSON arguments, with each raw handle in them replaced. */
export function mapHandles(
  call: Call,
  args: readonly unknown[],
  replace: (handle: number, kind: HandleKind) => unknown,
): unknown[] {
  const mapValue = (value: unknown, kind: HandleKind | undefined) =>
    kind && Number.isInteger(value) ? replace(value as number, kind) : value;
  const mapOptions = (options: object, isNested: boolean): object =>
    Object.fromEntries(
      Object.entries(options).map(([key, value]) => [
        key,
        key === 'aim' && !isNested && isPlainObject(value)
          ? mapOptions(value, true)
          : mapValue(value, OPTIONS.get(key)),
      ]),
    );
  return args.map((value, i) =>
    isPlainObject(value)
      ? mapOptions(value, false)
      : mapValue(value, i === 0 ? FIRST_ARGUMENT[call] : undefined),
  );
}
