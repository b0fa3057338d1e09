import { type Condition, type Core, NONE, Reads, Vector } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { DamageInfo } from '../damage/damage-info.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import { ANY_ALTERNATIVE, type Readings } from './readings.ts';
import { type Attack, OWN, type Scope } from './scope.ts';

const NO_ATTACK: Attack = { target: NONE, flown: 0, hits: 0 };

interface Needs {
  core: Core;
  content: ContentIndex;
  casts: Casts;
  readings: Readings;
}

/** Opens the scopes in which effects and damage take their readings. `readings.close` closes them. */
export class Scopes {
  private readonly course = new Vector();
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Whether a condition holds for an invocation's caster and target. */
  allows(condition: Condition | undefined, use: EffectInvocation): boolean {
    if (condition === undefined) return true;
    const { readings } = this.parts;
    const holds = readings.holds(condition, this.ofInvocation(use));
    readings.close();
    return holds;
  }

  /** False if what a condition reads of the caster rules it out, whatever the target. */
  mayAllow(condition: Condition | undefined, use: EffectInvocation): boolean {
    if (condition === undefined) return true;
    const { readings } = this.parts;
    const alternatives = readings.narrow(condition, this.ofInvocation(use), OWN, ANY_ALTERNATIVE);
    readings.close();
    return alternatives !== 0;
  }

  ofInvocation(use: EffectInvocation): Scope {
    const { core, casts } = this.parts;
    const scope = this.open(core.bodies.findIn(casts.Cast.owner, use.cast), use.cast, use);
    scope.behind = +this.isBehind(use);
    return scope;
  }

  /** Before an effect turns on its caster: notes what its amounts are to read as `target`. */
  keepTarget(use: EffectInvocation): void {
    use.formerTarget = use.target;
    use.wasBehind = this.isBehind(use);
  }

  /** As `ofInvocation`, with the target that was kept. */
  ofFormerTarget(use: EffectInvocation): Scope {
    const scope = this.ofInvocation(use);
    scope.target = use.formerTarget;
    scope.behind = +use.wasBehind;
    return scope;
  }

  /** Starts the invocation's record of damage to its target, with no amount. */
  damageOf(use: EffectInvocation, type: string | undefined): DamageInfo {
    const info = use.damage.reset(use.target, use.cast, type, use.periodic);
    info.scale = use.scale;
    info.flown = use.flown;
    info.hits = use.hits;
    info.isBehind = this.isBehind(use);
    info.isBlockable &&= !use.rolledBlock;
    return info;
  }

  /** As one of the two parties sees it. */
  ofDamage(info: DamageInfo, self: number, other: number): Scope {
    const scope = this.open(self, info.cause, info);
    scope.target = other;
    scope.behind = +info.isBehind;
    scope.incoming = info.amount;
    scope.damageType = info.type;
    return scope;
  }

  /** For one stack of what a cast has put on a holder. If that is NONE, `self` is nobody too. */
  ofOneStack(cast: number, holder: number): Scope {
    const { core, casts } = this.parts;
    const scope = this.open(
      holder === NONE ? NONE : core.bodies.findIn(casts.Cast.owner, cast),
      cast,
      NO_ATTACK,
    );
    scope.target = holder;
    scope.stacks = 1;
    scope.behind = 0;
    return scope;
  }

  /** With no cast or shot behind it. */
  between(self: number, target: number): Scope {
    const scope = this.open(self, NONE, NO_ATTACK);
    scope.target = target;
    scope.behind = +this.isBehindActor(self, target);
    return scope;
  }

  isBehindActor(attacker: number, victim: number): boolean {
    this.parts.core.bodies.locate(attacker, this.place);
    return this.isBackTo(this.place, victim);
  }

  /** A shot or an area comes along its heading, and anything else from its origin. */
  isBehind(use: EffectInvocation): boolean {
    if (!this.parts.content.reads(Reads.behind)) return false;
    return use.onContact
      ? this.isAlongFacing(use.heading, use.target)
      : this.isBackTo(use.origin, use.target);
  }

  isBackTo(place: Vector, actor: number): boolean {
    const { course } = this;
    this.parts.core.bodies.locate(actor, course);
    return course.pointAlong(place, course) && this.isAlongFacing(course, actor);
  }

  isAlongFacing({ x, y }: Vector, actor: number): boolean {
    const { facingX, facingY } = this.parts.core.bodies.Body;
    return actor !== NONE && x * facingX[actor] + y * facingY[actor] > 0;
  }

  private open(self: number, cast: number, { target, flown, hits }: Attack): Scope {
    const scope = this.parts.readings.open(self, 0);
    this.parts.casts.facts.read(cast, scope);
    scope.target = target;
    scope.flown = flown;
    scope.hits = hits;
    scope.incoming = 0;
    scope.damageType = '';
    return scope;
  }
}
