import { isPlainObject } from '@fusillade/ecs-core';
import type { ScenarioCommand } from '../scenario.ts';

// Release 0.1.0 ignored options that it did not know, and recorded them. These lists are what it knew, so they never change.

const ACTOR =
  'x y z vx vy radius box height team health maxHealth facing aim kind driven targetable intangible invulnerable invulnerableAfterHit pickupRadius onBridge aircraft';

const OPTIONS: Partial<Record<ScenarioCommand['call'], readonly [place: number, keys: string]>> = {
  addActor: [0, ACTOR],
  updateActor: [1, ACTOR],
  damage: [2, 'source type'],
  spawn: [1, 'x y z owner team direction at velocity level arcing lobber'],
  clear: [0, 'team'],
  cast: [2, 'at direction target level'],
  equip: [2, 'level'],
  addModifier: [2, 'level source'],
  addWall: [0, 'x1 y1 x2 y2 thickness height team tall'],
  addBox: [0, 'x y width depth height team tall'],
  setTiles: [0, 'data width height tileSize tileWidth tileHeight x y solid wallHeight'],
  setTerrain: [0, 'heights width spacing x y bedrock'],
  addLiquid: [0, 'x y width depth surface bottom'],
};

const NESTED = new Map([
  ['box', 'width depth'],
  ['aim', 'x y z at direction target'],
  ...['facing', 'at', 'direction', 'velocity'].map((key) => [key, 'x y z'] as const),
]);

const SETTINGS = 'tickRate maxProjectiles allies procBudget maxWaitingProcs maxCatchUp';

function keep(keys: string, options: unknown): unknown {
  if (!isPlainObject(options)) return options;
  const kept = keys.split(' ').filter((key) => Object.hasOwn(options, key));
  const read = (key: string) => {
    const nested = NESTED.get(key);
    return nested ? keep(nested, options[key]) : options[key];
  };
  return Object.fromEntries(kept.map((key) => [key, read(key)]));
}

export function dropIgnoredOptions(command: ScenarioCommand): ScenarioCommand {
  const options = OPTIONS[command.call];
  if (!options) return command;
  const [place, keys] = options;
  return { ...command, args: command.args.map((value, i) => (i === place ? keep(keys, value) : value)) };
}

export const dropIgnoredSettings = (settings: object | undefined) =>
  keep(SETTINGS, settings) as object | undefined;
