import { NONE, Search, Vector } from '@fusillade/ecs-core';
import type { EffectPart } from '../definitions/shared.ts';
import { FALLBACK_DISTANCE } from '../definitions/skill.ts';
import type { Fight } from '../fight.ts';

/** What shots are aimed at: along the heading, at the spot, or at the target, with lead. */
export const UNAIMED = 0;
export const AT_SPOT = 1;
export const AT_TARGET = 2;

/** The circumstances in which effects run: by whom, from where, and at what. It is valid only during the call. */
export class Use {
  cast = NONE;
  /** The effect that is running. */
  effect: EffectPart | undefined = undefined;
  /** The actor that direct effects apply to, or NONE. */
  target = NONE;
  /** An actor that new shots count as hit already. */
  spared = NONE;
  /** Where shots and beams leave from. */
  readonly origin = new Vector();
  /** Where areas go off. */
  readonly spot = new Vector();
  /** A level unit vector: the aim, a shot's course, or outwards from the centre of an area. */
  readonly heading = new Vector();
  /** The upward part of the unit direction that the game gave, for shots that drop. */
  rise = 0;
  aim = UNAIMED;
  /** The skill's `target.range`, if it has one. */
  range = Infinity;
  /** The speed of the shot behind it, or negative if there is none. */
  speed = -1;
  /** How far ahead an unaimed salvo goes. One that leaves from a shot or a victim is centred there. */
  reach = FALLBACK_DISTANCE;
  /** Multiplies damage and healing: falloff, or stacks. */
  scale = 1;
  /** The origin is the caster, so it moves with the caster and death or a stun cancels what is still to come. */
  anchored = false;
  /** It follows from something else, so its spot does not move with the caster. */
  chained = false;
  /** It comes from a shot that expired without a hit. */
  phantom = false;
  periodic = false;
  /** It comes from a modifier that nobody applied, so damage to the holder is nobody's. */
  sourceless = false;
  /** The target was invulnerable when it was reached. */
  shielded = false;
  /** These are the effects of a shot or an area on one victim. */
  onContact = false;
  /** Its work was bounded before the tick began, so it does not wait for the budget. */
  exempt = false;
  /** Within an area: the centre, towards which a pull draws. */
  inArea = false;
  readonly centre = new Vector();
  /** While it is finite, new shots expire at this time. */
  deadline = Infinity;
  /** In a trajectory preview: where its shots are listed. They all leave at once, and start no timers. */
  preview: number[] | undefined = undefined;
  /** Scratch for the effect that is running. */
  readonly search = new Search();

  /** All but the cast and the scratch. */
  copy(from: Use): void {
    this.effect = from.effect;
    this.target = from.target;
    this.spared = from.spared;
    this.origin.copy(from.origin);
    this.spot.copy(from.spot);
    this.heading.copy(from.heading);
    this.rise = from.rise;
    this.aim = from.aim;
    this.range = from.range;
    this.speed = from.speed;
    this.reach = from.reach;
    this.scale = from.scale;
    this.anchored = from.anchored;
    this.chained = from.chained;
    this.phantom = from.phantom;
    this.periodic = from.periodic;
    this.sourceless = from.sourceless;
    this.shielded = from.shielded;
    this.onContact = from.onContact;
    this.exempt = from.exempt;
    this.inArea = from.inArea;
    this.centre.copy(from.centre);
    this.deadline = from.deadline;
    this.preview = from.preview;
  }
}

/** Lends out `Use` records as a stack. Its depth is that of the content's nesting. */
export class Uses {
  private readonly stack: Use[] = [];
  private depth = 0;
  private readonly blank = new Use();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    fight.core.store.afterRestore(() => {
      this.depth = 0;
    });
  }

  /** Takes over the caller's reference to `cast`, until `close`. */
  open(cast: number, like = this.blank): Use {
    if (this.depth === this.stack.length) this.stack.push(new Use());
    const use = this.stack[this.depth++];
    use.copy(like);
    use.cast = cast;
    return use;
  }

  branch(parent: Use): Use {
    return this.open(this.fight.casts.retain(parent.cast), parent);
  }

  close(): void {
    this.fight.casts.release(this.stack[--this.depth].cast);
  }

  /** Puts the origin and the spot on an actor, heading where it faces. */
  standAt(use: Use, actor: number): void {
    const { bodies } = this.fight.core;
    bodies.locate(actor, use.origin);
    bodies.face(actor, use.heading);
    use.spot.copy(use.origin);
  }

  /** Shots leave from an actor, along the heading, and do not hit it. */
  leaveFrom(use: Use, actor: number): void {
    this.fight.core.bodies.locate(actor, use.origin);
    use.spared = actor;
    use.rise = use.reach = 0;
    use.aim = UNAIMED;
    use.anchored = false;
  }

  setTarget(use: Use, actor: number): void {
    use.target = actor;
    use.shielded = actor !== NONE && this.fight.vitals.isInvulnerable(actor);
  }

  /** Turns the whole use on an actor: direct effects, areas and shots. */
  aimAt(use: Use, actor: number): void {
    this.setTarget(use, actor);
    use.aim = AT_TARGET;
    this.fight.core.bodies.locate(actor, use.spot);
    use.heading.pointAlong(use.origin, use.spot);
  }

  /** Brings an anchored use's origin and team up to date after a delay. False if the caster has died or left. */
  reanchor(use: Use): boolean {
    if (!use.anchored) return true;
    const { casts, core } = this.fight;
    const { bodies } = core;
    const caster = this.fight.ownerOf(use);
    if (!bodies.isAlive(caster)) return false;
    bodies.locate(caster, use.origin);
    if (use.aim === UNAIMED && !use.chained) use.spot.copy(use.origin);
    if (casts.Cast.team[use.cast] !== bodies.Body.team[caster]) {
      const former = use.cast;
      use.cast = casts.withTeam(former, bodies.Body.team[caster]);
      casts.release(former);
    }
    return true;
  }
}
