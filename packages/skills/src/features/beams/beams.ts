import {
  Angle,
  field,
  floats,
  type Handle,
  Handles,
  NONE,
  nodeWith,
  type Place,
  type SettingsOf,
  type Vector,
} from '@fusillade/ecs-core';
import { UNLIMITED_PIERCE } from '@fusillade/projectiles';
import type { SkillCore } from '../../assemble-core.ts';
import { type EffectPart, effectsField, hitsField } from '../../definitions/shared.ts';
import type { Line } from '../../effects/context.ts';
import type { Feature } from '../../feature.ts';
import { AT_SPOT, type EffectInvocation } from '../../invocations/invocation.ts';
import { OngoingCasts } from '../../invocations/ongoing.ts';
import { Pulses } from '../../invocations/pulses.ts';
import type { LastingState } from '../../invocations/stored.ts';
import { Stat } from '../../modifiers/stats.ts';

export const beamFields = {
  length: field.length('How far it reaches.'),
  width: field.length('It scales with the `area` stat.').default(0),
  pierce: field
    .count('How many actors end it; 255 for no limit.', {
      min: 1,
      max: UNLIMITED_PIERCE,
      maxIsUnlimited: true,
    })
    .default(UNLIMITED_PIERCE),
  effects: effectsField('What it does to each, nearest first.'),
  duration: field.seconds('How long it lasts. It is instant if left out.').optional(),
  interval: field.interval('The time between its pulses, and before the first.').optional(),
  degreesPerSecond: field
    .degreesPerSecond('Sweeps it round from its first aim, in place of following.')
    .default(0),
  hits: hitsField,
};

type BeamSettings = SettingsOf<typeof beamFields>;

/** It runs from the place to `to`, where its length, a wall or its last victim ends it. */
export interface BeamState extends LastingState {
  beam: Handle;
  to: Place;
  width: number;
}

type Needs = Pick<
  SkillCore,
  'core' | 'runner' | 'content' | 'casts' | 'invocations' | 'castRates' | 'budget' | 'areas' | 'targeting'
>;

/** Instant and sustained beams. */
export class Beams implements Feature {
  readonly actions = ['flashBeam', 'sustainBeam'] as const;
  readonly tables = { Beam: { hasHandles: true } };
  readonly live;
  readonly listings = {
    /** Sustained beams. */
    beams: (): BeamState[] => this.list(),
  };
  readonly includes;
  readonly pulses: Pulses;
  private readonly handles: Handles;
  private readonly angle = new Angle();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.live = new OngoingCasts(parts, {
      name: 'Beam',
      kind: 'beam',
      columns: { handle: floats() },
      nodes: nodeWith(...Object.keys(beamFields)),
      end: (beam) => this.end(beam),
      loseTarget: (beam, place) => this.stayOn(beam, place),
    });
    this.includes = [this.live];
    this.handles = new Handles(parts.core.generations, this.live.table);
    this.pulses = new Pulses(parts.core, 'Beam', this.live.rows, {
      pulse: (beam) => this.pulse(beam),
      end: (beam) => this.end(beam),
    });
  }

  /** Turns to the target and runs effects along a line, once, with a `strike` event. */
  flashBeam(cause: EffectInvocation, line: Line, effects: readonly EffectPart[]): void {
    const { areas, invocations, targeting } = this.parts;
    const use = invocations.branch(cause);
    targeting.faceTarget(use);
    const trace = areas.traceLine(use, line);
    areas.announceStrike(use, 'beam', trace.sweep.end, 2 * trace.sweep.radius, 0);
    areas.affectLine(use, trace, effects);
    invocations.close();
  }

  /** Starts a beam that `combat.beams()` lists, and that aims the running effect's `pulse`. That needs the fields of `beam`. */
  sustainBeam(cause: EffectInvocation, duration: number, interval: number): void {
    const { pulses } = this;
    const { casts, core, invocations, targeting } = this.parts;
    const effect = cause.running;
    const use = invocations.branch(cause);
    targeting.faceTarget(use);
    const beam = this.live.begin(use, effect.id);
    invocations.close();
    if (beam === NONE) return;
    this.handles.issue(beam);
    pulses.start(beam, interval, core.clock.now + duration * casts.factor(cause.cast, Stat.duration));
  }

  /** Where each sustained beam lies now. It changes nothing. */
  list(): BeamState[] {
    const { live, pulses } = this;
    const { areas, invocations } = this.parts;
    return Array.from(live.rows, (beam) => {
      const use = this.open(beam);
      const { start, end, radius } = areas.traceLine(use, this.settingsOf(beam, use)).sweep;
      invocations.close();
      const common = live.describe(beam, start, pulses.columns.endsAt[beam]);
      return { beam: live.columns.handle[beam], ...common, to: { ...end }, width: 2 * radius };
    });
  }

  private stayOn(beam: number, place: Vector): void {
    this.live.Invocation.aim[beam] = AT_SPOT;
    this.live.moveSpot(beam, place);
  }

  private end(beam: number): void {
    this.handles.retire(beam);
    this.live.remove(beam);
  }

  private settingsOf(beam: number, use: EffectInvocation): BeamSettings {
    return this.parts.runner.settingsFor(
      this.parts.content.node<EffectPart>(this.live.Invocation.node[beam]),
      use,
    );
  }

  /** Opens a sustained beam's invocation, from where its caster is and pointing where it now points. */
  private open(beam: number): EffectInvocation {
    const { parts, angle } = this;
    const { invocations, targeting, core } = parts;
    const use = this.live.open(beam);
    const { degreesPerSecond } = this.settingsOf(beam, use);
    invocations.reanchor(use);
    if (degreesPerSecond === 0) targeting.followAim(use);
    else {
      angle.turns = (degreesPerSecond / 360) * (core.clock.now - this.pulses.columns.startedAt[beam]);
      angle.resolve().rotate(use.heading);
    }
    return use;
  }

  private pulse(beam: number): void {
    const use = this.open(beam);
    const { content, runner, invocations } = this.parts;
    runner.pulse(content.node(this.live.Invocation.node[beam]), use, this.pulses.columns.count[beam]);
    invocations.close();
  }
}
