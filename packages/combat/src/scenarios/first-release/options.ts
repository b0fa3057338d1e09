import { isPlainObject, show } from '@fusillade/ecs-core';
import type { Scenario, ScenarioCommand } from '../scenario.ts';

// Release 0.1.0 ignored options that it did not know, and recorded them. These lists are what it knew, so they never change.

const CALLS =
  'addActor updateActor removeActor damage heal spawn despawn despawnVolley clear cast equip unequip reload addModifier removeModifier addWall addBox removeWall setTiles setTile setTerrain addLiquid removeLiquid';

const FIELDS = '$schema scenario content seed options start commands checkpoints ticks meta';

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

/** A notice names no more of the ignored options than this. */
const MOST_NAMED = 8;

const hasEntries = (section: unknown) => isPlainObject(section) && Object.keys(section).length > 0;

/** False if it has a field, a command, or actors or pickups in its content, that 0.1.0 would have refused. */
export function fitsFirstRelease(scenario: Scenario): boolean {
  const [fields, calls] = [FIELDS, CALLS].map((list) => new Set(list.split(' ')));
  const { content } = scenario;
  return (
    Object.entries(scenario).every(([key, value]) => fields.has(key) || value === undefined) &&
    scenario.commands.every(({ call }) => calls.has(call)) &&
    !(isPlainObject(content) && (hasEntries(content.actors) || hasEntries(content.pickups)))
  );
}

/** A scenario without the options that 0.1.0 ignored, and their names. */
export function dropIgnoredOptions(scenario: Scenario): { scenario: Scenario; ignored: string[] } {
  const ignored = new Set<string>();

  function keep(keys: string, options: unknown): unknown {
    if (!isPlainObject(options)) return options;
    const known = keys.split(' ');
    const kept: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(options)) {
      const nested = NESTED.get(key);
      if (known.includes(key)) kept[key] = nested ? keep(nested, value) : value;
      else ignored.add(key);
    }
    return kept;
  }

  const options = keep(SETTINGS, scenario.options) as Scenario['options'];
  const commands = scenario.commands.map((command) => {
    const [place, keys = ''] = OPTIONS[command.call] ?? [];
    return { ...command, args: command.args.map((value, i) => (i === place ? keep(keys, value) : value)) };
  });
  return { scenario: { ...scenario, options, commands }, ignored: [...ignored] };
}

/** For a scenario that may have been written by hand, for `release`, and only lacks that field. */
export function describeIgnored(ignored: readonly string[], release: string): string {
  const names =
    ignored.slice(0, MOST_NAMED).map(show).join(', ') + (ignored.length > MOST_NAMED ? ' and more' : '');
  return `This scenario names no release, so it is read as 0.1.0 read it, without the options ${names}. To use them, add "release": "${release}".`;
}
