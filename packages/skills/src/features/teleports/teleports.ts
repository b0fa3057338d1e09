import { NONE, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';
import { type EffectInvocation, UNAIMED } from '../../invocations/invocation.ts';
import type { Displacements } from '../displacement/displacements.ts';
import type { Pushes } from '../pushes/pushes.ts';

type Needs = Pick<SkillCore, 'core' | 'level' | 'crowd' | 'jumps' | 'invocations' | 'budget'> & {
  displacements: Displacements;
  pushes: Pushes;
};

/** Teleports. After one in mid-tick the caster acts from the new place at once, and its body follows at the tick's end. */
export class Teleports implements Feature {
  readonly actions = ['teleport'] as const;
  private readonly place = new Vector();
  private readonly shift = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Sends the caster to the spot. A driven caster's jump is only reported. */
  teleport(use: EffectInvocation): void {
    const { parts, place, shift } = this;
    const { bodies, clock } = parts.core;
    const actor = parts.invocations.casterOf(use);
    if (!bodies.isAlive(actor)) return;
    this.findRoom(use, actor);
    bodies.locate(actor, shift);
    parts.displacements.announce(actor, use.cast, 'teleport', shift.span(shift, place));
    if (bodies.Body.driven[actor] === 1) return;
    parts.pushes.cancel(actor);
    if (use.anchored) goOnFrom(use, place);
    parts.jumps.add(actor, place);
    if (!clock.ticking) this.arriveAll();
  }

  arriveAll(): void {
    const { core, crowd, jumps } = this.parts;
    const { rows, columns } = jumps.pending;
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      if (!core.bodies.isAlive(actor)) continue;
      this.place.read(columns, actor).write(core.bodies.Position, actor);
      core.bodies.jumped(actor);
      crowd.walls.eject(actor);
    }
    rows.clear();
  }

  /** Finds room for the body at the spot, and stands it on whatever is below. */
  private findRoom({ spot, heading, cast }: EffectInvocation, actor: number): void {
    const { place } = this;
    const { crowd, level, budget } = this.parts;
    budget.chargeUpkeep(crowd.walls.land(actor, place.copy(spot), heading), actor, cast);

    // A game that keeps no heights leaves the flat ground alone.
    const { height } = level.terrain.measure(place);
    if (place.z > height || level.terrain.exists) level.lower(place, height);
  }
}

/** An aim at an actor holds. A point has been reached, so shots keep their heading instead of turning back to it. */
function goOnFrom(use: EffectInvocation, place: Vector): void {
  use.origin.copy(place);
  if (use.target !== NONE && use.aim !== UNAIMED) return;
  use.moveSpot(place);
  if (use.aim !== UNAIMED) use.unaimedDistance = 0;
  use.aim = UNAIMED;
}
