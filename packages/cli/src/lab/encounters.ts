import { exact } from 'fusillade';

export interface Spot {
  x: number;
  y: number;
}

/** A wave of enemies. Lengths are pixels, before `--scale`. */
export interface Encounter {
  readonly about: string;
  readonly health: number;
  readonly radius: number;
  /** Whether they close in and bite. Otherwise they hold their places. */
  readonly advances: boolean;
  /** Their centres, around a hero at the origin. `nearest` is how far off the first should be. */
  place(nearest: number, random: () => number): Spot[];
}

/** Only against the content's own actors has it a reach for loot. */
export const HERO = { team: 'player', radius: 12, speed: 150, health: 100, pickupRadius: 40 } as const;
export const ENEMY_TEAM = 'enemy';
export const TURN = 2 * Math.PI;

export const around = (centre: Spot, distance: number, angle: number): Spot => ({
  x: centre.x + distance * exact.cos(angle),
  y: centre.y + distance * exact.sin(angle),
});

export const ENCOUNTERS = {
  boss: {
    about: 'one large enemy',
    health: 400,
    radius: 32,
    advances: false,
    place: (nearest) => [{ x: nearest, y: 0 }],
  },
  line: {
    about: 'five in single file',
    health: 60,
    radius: 12,
    advances: false,
    place: (nearest) => Array.from({ length: 5 }, (_, i) => ({ x: nearest + 30 * i, y: 0 })),
  },
  pack: {
    about: 'seven in a huddle',
    health: 60,
    radius: 12,
    advances: false,
    place(nearest, random) {
      const middle = { x: nearest + 30, y: 0 };
      const turn = random();
      return [middle, ...Array.from({ length: 6 }, (_, i) => around(middle, 30, (TURN * (i + turn)) / 6))];
    },
  },
  swarm: {
    about: 'twenty closing in from all sides',
    health: 20,
    radius: 10,
    advances: true,
    place: (_, random) =>
      Array.from({ length: 20 }, () => around({ x: 0, y: 0 }, 200 + 200 * random(), TURN * random())),
  },
} satisfies Record<string, Encounter>;

export type EncounterName = keyof typeof ENCOUNTERS;
export const ENCOUNTER_NAMES = Object.keys(ENCOUNTERS) as EncounterName[];

/** Numbers from 0 up to 1, apart from the fight's own, so that every build meets the same waves. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
