import { Angle, type Fields, field, type KindSpec, type Random, type SettingsOf } from '@fusillade/ecs-core';

/**
 * One shot of a volley, in the volley's own axes: forward is along the aim, and the side is towards
 * +y for an aim of +x. It starts as a shot straight at the aim point, now. Patterns add to it, so they combine.
 */
export class Placement {
  /** Which shot this is, from 0, and of how many. */
  index = 0;
  count = 1;
  /** How many times the caster has cast this skill before. */
  serial = 0;
  /** From the muzzle to the aim point. */
  distance = 0;
  /** The volley has no aim, and is centred on the shot or the victim that it leaves from. */
  isCentred = false;
  /** The `area` stat. */
  areaScale = 1;
  /** Whether the shot comes down on its aim point, as a shell does. */
  lands = false;
  /** The volley is aimed along a terrain's profile, so the game has no side for it to stray to. */
  isSideOn = false;

  /** Turns the whole shot about the caster, from +x towards +y. */
  degrees = 0;
  /** Moves the muzzle and the aim point alike. */
  forward = 0;
  side = 0;
  up = 0;
  /** Moves the aim point alone. */
  aimForward = 0;
  aimSide = 0;
  /** Seconds. */
  delay = 0;
  /** Above 0, the shot starts this far over its aim point and falls on it. */
  dropHeight = 0;

  /** The fight's seeded generator. Any other source of chance breaks replays. */
  readonly random: Random;
  /** For sines and cosines that are the same on every JavaScript engine. */
  readonly angle = new Angle();

  constructor(random: Random) {
    this.random = random;
  }

  reset(index: number, count: number): void {
    this.index = index;
    this.count = count;
    this.degrees = this.forward = this.side = this.up = 0;
    this.aimForward = this.aimSide = this.delay = this.dropHeight = 0;
  }

  /** Its place in a centred row: −1, 0, 1 of three. */
  get rank(): number {
    return this.index - (this.count - 1) / 2;
  }

  /** Moves the aim point `distance` in a random direction. */
  stray(distance: number): void {
    const { angle } = this;
    angle.turns = this.random.next();
    angle.resolve();
    if (this.isSideOn) this.aimForward += angle.cos < 0 ? -distance : distance;
    else {
      this.aimForward += distance * angle.cos;
      this.aimSide += distance * angle.sin;
    }
  }
}

export interface PatternSpec<Type extends string, F extends Fields> extends KindSpec<Type, F> {
  /** It sets `dropHeight`, so its shots reach any height. Default false. */
  readonly falls?: boolean;
  /** Runs once for each shot. */
  place(shot: Placement, settings: SettingsOf<F>): void;
}

export interface PatternKind<Type extends string = string, F extends Fields = Fields>
  extends PatternSpec<Type, F> {
  readonly family: 'pattern';
  /** False if it has a field of its own called `count`. */
  readonly nests: boolean;
}

const nestingFields = {
  count: field
    .count('Places of its own, each of which the next pattern arranges. It multiplies the volley.', {
      min: 1,
    })
    .optional(),
};

/** Defines a firing pattern. Pass it to `defineContent` in `kinds`, and use its `type` in a `fire` effect. */
export function definePattern<const Type extends string, F extends Fields>(
  spec: PatternSpec<Type, F>,
): PatternKind<Type, F & Omit<typeof nestingFields, keyof F>> {
  const { type, about, fields, check, falls = false, place } = spec;
  const kind: PatternKind = {
    family: 'pattern',
    type,
    about,
    fields: { ...fields, count: fields.count ?? nestingFields.count },
    check,
    falls,
    nests: !fields.count,
    place,
  };
  return kind as never;
}
