import { type Core, ENEMIES, NONE, Vector } from '@fusillade/ecs-core';
import type { Jumps } from '../actors/jumps.ts';
import type { Casts } from '../casting/casts.ts';
import type { Vitals } from '../damage/vitals.ts';
import { AT_TARGET, EffectInvocation, HIT_FLAGS, UNAIMED } from './invocation.ts';

/** Triggers that run at once can nest. Beyond this many invocations, more work goes through the queue. */
export const DEEPEST_NESTING = 100;

interface Needs {
  core: Core;
  vitals: Vitals;
  jumps: Jumps;
  casts: Casts;
}

/** Lends out invocations as a stack. Its depth is that of the content's nesting. */
export class Invocations {
  private readonly stack: EffectInvocation[] = [];
  /** How many are open. */
  depth = 0;
  private readonly blank = new EffectInvocation();
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    parts.core.store.afterRestore(() => {
      this.depth = 0;
    });
  }

  /** Takes over the caller's reference to `cast`, until `close`. */
  open(cast: number, like = this.blank): EffectInvocation {
    if (this.depth === this.stack.length) this.stack.push(new EffectInvocation());
    const use = this.stack[this.depth++];
    use.copy(like);
    use.cast = cast;
    return use;
  }

  /** The cast of the invocation that was opened last, or NONE if all are closed. */
  get innermostCast(): number {
    return this.depth === 0 ? NONE : this.stack[this.depth - 1].cast;
  }

  /** Outermost first. */
  listOpen(): EffectInvocation[] {
    return this.stack.slice(0, this.depth);
  }

  branch(parent: EffectInvocation): EffectInvocation {
    return this.open(this.parts.casts.retain(parent.cast), parent);
  }

  close(): void {
    this.parts.casts.release(this.stack[--this.depth].cast);
  }

  /** Closes a copy of `hit` that had the same target, and keeps the outcome of its block for the rest of the hit. */
  rejoin(hit: EffectInvocation): void {
    const { rolledBlock, wasBlocked } = this.stack[this.depth - 1];
    hit.rolledBlock = rolledBlock;
    hit.wasBlocked = wasBlocked;
    this.close();
  }

  /**
   * For a game's effect that has changed `use.target`: a copy with that actor's own invulnerability and block.
   * Calls in a row on one actor are one hit, if `closeOnOther` closes each.
   */
  openOnOther(use: EffectInvocation): EffectInvocation {
    const copy = this.branch(use);
    this.setTarget(copy, use.target);
    copy.onContact = false;
    if (use.other === use.target) copy.ints[0] = (copy.ints[0] & ~HIT_FLAGS) | use.otherFlags;
    return copy;
  }

  closeOnOther(use: EffectInvocation): void {
    const copy = this.stack[this.depth - 1];
    use.other = use.target;
    use.otherFlags = copy.ints[0] & HIT_FLAGS;
    // A teleport may have moved it.
    use.origin.copy(copy.origin);
    this.close();
  }

  /** Whether a hit that found an actor vulnerable is under way on it. */
  isHitting(actor: number): boolean {
    for (let i = 0; i < this.depth; i++)
      if (this.stack[i].reached === actor && !this.stack[i].wasInvulnerable) return true;
    return false;
  }

  /** What is left of every hit that is under way on an actor is lost, as if it had been invulnerable. */
  cutHitsShort(actor: number): void {
    for (let i = 0; i < this.depth; i++)
      if (this.stack[i].reached === actor) this.stack[i].wasInvulnerable = true;
  }

  /** The actor behind an invocation, alive or dead, or NONE. */
  casterOf(use: EffectInvocation): number {
    return this.parts.core.bodies.findIn(this.parts.casts.Cast.owner, use.cast);
  }

  /** Whether the target is an invulnerable enemy or has blocked, so that it takes no ailment or push and earns no proc. */
  isRefused(use: EffectInvocation): boolean {
    const { casts, core } = this.parts;
    if (!use.wasInvulnerable) return use.wasBlocked;
    return core.teams.relation(casts.Cast.team[use.cast], core.bodies.Body.team[use.target]) === ENEMIES;
  }

  /** Puts the origin and the spot on an actor, heading where it faces. */
  standAt(use: EffectInvocation, actor: number): void {
    this.parts.jumps.locate(actor, use.origin);
    this.parts.core.bodies.face(actor, use.heading);
    use.spot.copy(use.origin);
  }

  /** Shots leave from an actor, along the heading, and do not hit it. */
  leaveFrom(use: EffectInvocation, actor: number): void {
    this.parts.core.bodies.locate(actor, use.origin);
    use.spared = actor;
    use.rise = use.unaimedDistance = 0;
    use.aim = UNAIMED;
    use.anchored = use.isAtCorpse = false;
  }

  setTarget(use: EffectInvocation, actor: number): void {
    use.target = use.reached = actor;
    use.other = NONE;
    use.rolledBlock = use.wasBlocked = false;
    use.wasInvulnerable = actor !== NONE && this.parts.vitals.isInvulnerable(actor);
  }

  /** Turns the whole invocation on an actor: direct effects, areas and shots. */
  aimAt(use: EffectInvocation, actor: number): void {
    this.setTarget(use, actor);
    use.aim = AT_TARGET;
    this.spotOn(use, actor);
    use.heading.pointAlong(use.origin, use.spot);
  }

  /** Moves the spot to an actor's feet, and leaves the target and the aim as they are. */
  spotOn(use: EffectInvocation, actor: number): void {
    this.parts.core.bodies.locate(actor, this.place);
    use.moveSpot(this.place);
  }

  /** Brings an anchored invocation's origin and team up to date after a delay. False if the caster has died or left. */
  reanchor(use: EffectInvocation): boolean {
    if (!use.anchored) return true;
    const { casts, core } = this.parts;
    const { bodies } = core;
    const caster = this.casterOf(use);
    if (!bodies.isAlive(caster)) return false;
    const { origin, spot } = use;
    const isAtCaster = !use.isSecondary || (spot.x === origin.x && spot.y === origin.y);
    this.parts.jumps.locate(caster, origin);
    if (use.aim === UNAIMED && isAtCaster) use.moveSpot(origin);
    if (casts.Cast.team[use.cast] !== bodies.Body.team[caster]) {
      const former = use.cast;
      use.cast = casts.clone(former, bodies.Body.team[caster]);
      casts.release(former);
    }
    return true;
  }
}
