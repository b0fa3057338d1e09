import { type Core, floats, ints, NONE, Vector } from '@fusillade/ecs-core';
import { AT_SPOT, type EffectInvocation } from '../invocations/invocation.ts';

export const NO_AIM = 0;
export const AIM_DIRECTION = 1;
export const AIM_POINT = 2;
export const AIM_ACTOR = 3;

/** What the game asked a cast to be aimed at. */
export class Aim {
  kind = NO_AIM;
  /** A direction, or a point. */
  readonly vector = new Vector();
  /** A handle. */
  target = NONE;
}

/** Each actor's standing aim, which steers its equipped skills that have no `target`. */
export class Aims {
  private readonly Aim;
  private readonly loaded = new Aim();
  readonly none = new Aim();
  private readonly core: Core;

  constructor(core: Core) {
    this.core = core;
    const columns = { kind: ints(), x: floats(), y: floats(), z: floats(), target: floats() };
    this.Aim = core.bodies.family.component('Aim', columns);
  }

  set(actor: number, aim: Aim): void {
    this.Aim.kind[actor] = aim.kind;
    // A scenario cannot name every actor that has left, and a recorded fight must hash as any other does.
    this.Aim.target[actor] = this.core.bodies.find(aim.target) === NONE ? NONE : aim.target;
    aim.vector.write(this.Aim, actor);
  }

  has(actor: number): boolean {
    return this.Aim.kind[actor] !== NO_AIM && this.get(actor).kind !== NO_AIM;
  }

  /** An aim at an actor that has died or left is no aim. */
  get(actor: number): Aim {
    const { Aim, loaded } = this;
    loaded.kind = Aim.kind[actor];
    loaded.target = Aim.target[actor];
    loaded.vector.read(Aim, actor);
    return loaded.kind === AIM_ACTOR && this.core.bodies.findLiving(loaded.target) === NONE
      ? this.none
      : loaded;
  }
}

/** For an aim along a direction or at a point. */
export function applyAim(use: EffectInvocation, { kind, vector }: Aim): void {
  if (kind === AIM_DIRECTION) {
    use.heading.setHorizontal(vector);
    use.rise = vector.z === 0 ? 0 : vector.z / vector.length;
  } else {
    use.aim = AT_SPOT;
    use.moveSpot(vector);
    use.heading.pointAlong(use.origin, use.spot);
  }
}
