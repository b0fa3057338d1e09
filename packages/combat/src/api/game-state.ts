import { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { DATA_LIMITS, type Json, requireLength, toPlainJson } from '../game-state/plain-json.ts';

type Needs = Pick<Engine, 'game' | 'guard'>;

/** The game's own state, which is saved, hashed, recorded and rolled back with the fight. */
export interface GameStateApi {
  /** Uniform in [0, 1), from a stream of the game's own. Drawing from it changes nothing in the simulation. */
  random(): number;
  /** Keeps a copy of some plain JSON. With `undefined` the key is removed. */
  setData(key: string, value: unknown): void;
  /** A copy of what was set, or undefined. Nothing checks the type that is given for it. */
  getData<Value = Json>(key: string): Value | undefined;
}

export function gameStateApi(parts: Needs): GameStateApi {
  const { game, guard } = parts;
  const setting = new Arguments('setData');
  const getting = new Arguments('getData');

  return {
    random() {
      guard.requireIdle();
      return game.draw();
    },

    setData(key, value) {
      guard.requireIdle();
      if (setting.text('the key', key).length > DATA_LIMITS.keyLength)
        setting.refuse('the key', key, `at most ${DATA_LIMITS.keyLength} characters`);
      game.set(key, value === undefined ? '' : readData(parts, setting, 'the value', value, game.get(key)));
    },

    getData: (key) => parseData(game.get(getting.text('the key', key))),
  };
}

/** The JSON of a value that is to take the place of `replaced`, if the fight has room for it. */
export function readData(
  { game }: Pick<Engine, 'game'>,
  check: Arguments,
  name: string,
  value: unknown,
  replaced: string,
): string {
  const json = toPlainJson(check, name, value);
  requireLength(
    check,
    "all of the fight's data",
    game.length - replaced.length + json.length,
    DATA_LIMITS.total,
  );
  return json;
}

export const parseData = <Value = Json>(json: string): Value | undefined =>
  json === '' ? undefined : JSON.parse(json);
