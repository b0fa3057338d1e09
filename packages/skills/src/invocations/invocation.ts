import { NONE, Search, type Vector } from '@fusillade/ecs-core';
import { DamageInfo } from '../damage/damage-info.ts';
import { type EffectPart, NO_SPEED } from '../definitions/shared.ts';
import { FALLBACK_DISTANCE } from '../definitions/skill.ts';
import { InvocationLayout } from './layout.ts';

/** What shots are aimed at: along the heading, at the spot, or at the target, with lead. */
export const UNAIMED = 0;
export const AT_SPOT = 1;
export const AT_TARGET = 2;

export const LAYOUT = new InvocationLayout();

const Fields = LAYOUT.classWith({
  /** The effect that is running. */
  effect: LAYOUT.reference<EffectPart>(),
  aim: LAYOUT.int('saved', UNAIMED),
  /** The actor that direct effects apply to, or NONE. */
  target: LAYOUT.actor('saved'),
  /** The actor that the flags about invulnerability and blocks are for. It is `target`, unless a game's effect has changed that. */
  reached: LAYOUT.actor('transient'),
  /** The last other actor that a game's effect turned to, and that actor's `HIT_FLAGS`. */
  other: LAYOUT.actor('transient'),
  otherFlags: LAYOUT.int('transient', 0),
  /** For `to: 'self'`: the target before the effect turned on its caster, which its amounts still read. */
  formerTarget: LAYOUT.actor('saved'),
  /** An actor that new shots count as hit already. */
  spared: LAYOUT.actor('saved'),
  /** Where shots and beams leave from. */
  origin: LAYOUT.vector('saved'),
  /** Where areas go off. */
  spot: LAYOUT.vector('saved'),
  /** A horizontal unit vector: the aim, a shot's course, or outwards from the centre of an area. */
  heading: LAYOUT.vector('saved', { isHorizontal: true }),
  /** Within an area: its centre, towards which a pull draws. */
  centre: LAYOUT.vector('transient'),
  /** The upward part of the unit direction that the game gave, for shots that have gravity. */
  rise: LAYOUT.float(0),
  /** The skill's `target.range`, if it has one. */
  range: LAYOUT.float(Infinity),
  /** The speed of the shot behind it, or negative if there is none. */
  speed: LAYOUT.float(NO_SPEED),
  /** How far ahead an unaimed volley goes. It is 0 from a shot or a victim. */
  unaimedDistance: LAYOUT.float(FALLBACK_DISTANCE, 'reach'),
  /** Of what is at the spot: a zone in its pulse, or a shot that has ended against a wall. */
  radius: LAYOUT.float(0),
  /** How far craters have lowered the ground at the spot. A zone there still reaches their rims. */
  sunk: LAYOUT.float(0),
  /** In a zone's pulse: the zone's handle, so that one that does not stack never shuts itself off. */
  zone: LAYOUT.float(NONE),
  /** Multiplies damage and healing: falloff, or stacks. */
  scale: LAYOUT.float(1),
  /** For a pulse of a lasting effect that has yet to run: its number, from 1. Otherwise 0. */
  pulse: LAYOUT.float(0),
  /** How far the shot behind it had come, and how many it had hit before. They are 0 unless the content reads them. */
  flown: LAYOUT.float(0),
  hits: LAYOUT.float(0),
  /** While a cast is being checked: the shots that its effects so far will need room for. */
  promisedShots: LAYOUT.int('transient', 0),
  /** The origin is the caster, so it moves with the caster and death or a stun cancels what is still to come. */
  anchored: LAYOUT.flag('saved'),
  /** It was set off by a shot, an area or a trigger, so its spot moves with the caster only if it is there. */
  isSecondary: LAYOUT.flag('saved'),
  /** It comes from a shot that expired without a hit. */
  expiredWithoutHit: LAYOUT.flag('saved'),
  /** These are a modifier's periodic effects. */
  periodic: LAYOUT.flag('saved'),
  /** It comes from a modifier that nobody applied, so damage to the holder is nobody's. */
  sourceless: LAYOUT.flag('saved'),
  /** The target was invulnerable when it was reached. */
  wasInvulnerable: LAYOUT.flag('transient'),
  /** These are the effects of a shot or an area on one victim. */
  onContact: LAYOUT.flag('transient'),
  /** It is a cast's own work, by hand or equipped, and not follow-on work that the budget limits. */
  ignoresBudget: LAYOUT.flag('transient'),
  /** These are the effects of an area on one victim. */
  inArea: LAYOUT.flag('transient'),
  /** The target has had its one chance to block these effects, and whether it did. */
  rolledBlock: LAYOUT.flag('transient'),
  wasBlocked: LAYOUT.flag('transient'),
  /** The skill that is about to be cast picks its own target. */
  retargets: LAYOUT.flag('saved'),
  /** It is part of a lasting effect's pulse. */
  inPulse: LAYOUT.flag('transient'),
  /** The reading `behind` for `formerTarget`. */
  wasBehind: LAYOUT.flag('saved'),
  /** The origin is where the caster died, which stands in for it once the game has removed it. */
  isAtCorpse: LAYOUT.flag('saved'),
  /** It replaces orbs that the caster already had, so a stun does not cancel it. */
  ignoresStun: LAYOUT.flag('saved'),
  /** The spot was on the terrain until an earlier effect dug a crater there. */
  isUndermined: LAYOUT.flag('saved'),
  /** In a trajectory preview: where its shots are listed. They all leave at once, and start no timers. */
  preview: LAYOUT.reference<number[]>(),
});

/** The circumstances in which effects run: by whom, from where, and at what. It is valid only during the call. */
export class EffectInvocation extends Fields {
  cast = NONE;
  /** Scratch for the effect that is running. */
  readonly search = new Search();
  readonly damage = new DamageInfo();

  /** `effect`, for code that only an effect's hooks call. */
  get running(): EffectPart {
    return this.effect as EffectPart;
  }

  /** Whether the running effect has `to: 'self'`. */
  get isToSelf(): boolean {
    return this.effect?.common.at(1).to === 'self';
  }

  /** Whether the spot is still that of the shot behind it, and has not moved to a target, a victim, a zone or the caster. */
  get isAtShot(): boolean {
    const isAtCaster = this.anchored || this.isAtCorpse;
    return this.speed >= 0 && this.aim === UNAIMED && !isAtCaster && !this.inArea && this.zone === NONE;
  }

  /** What craters have done at the old spot does not hold for another. */
  moveSpot(to: Vector): void {
    if (to.x !== this.spot.x || to.y !== this.spot.y) {
      this.sunk = 0;
      this.isUndermined = false;
    }
    this.spot.copy(to);
  }

  /** All but the cast and the scratch. */
  copy(from: EffectInvocation): void {
    const { ints, floats, vectors, references } = this;
    for (let i = 0; i < ints.length; i++) ints[i] = from.ints[i];
    for (let i = 0; i < floats.length; i++) floats[i] = from.floats[i];
    for (let i = 0; i < vectors.length; i++) vectors[i].copy(from.vectors[i]);
    for (let i = 0; i < references.length; i++) references[i] = from.references[i];
  }
}

/** The bits of `ints[0]`, and of a saved `flags` column, that hold some flags. */
function bitsOf(flags: Partial<EffectInvocation>): number {
  return Object.assign(new EffectInvocation(), flags).ints[0];
}

export const ANCHORED = bitsOf({ anchored: true });
export const IGNORES_STUN = bitsOf({ ignoresStun: true });
/** What the target has made of this hit so far. */
export const HIT_FLAGS = bitsOf({ wasInvulnerable: true, rolledBlock: true, wasBlocked: true });

/** What new shots are part of. `effect` is the `fire` behind them, if any. */
export type ShotSource = Pick<EffectInvocation, 'cast' | 'effect' | 'preview'>;
