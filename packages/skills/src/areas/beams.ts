import {
  Angle,
  clamp,
  field,
  floats,
  groupBits,
  Handles,
  NONE,
  nodeWith,
  type SettingsOf,
  wholePart,
} from '@fusillade/ecs-core';
import type { Sweep } from '@fusillade/level';
import { UNLIMITED_PIERCE } from '@fusillade/projectiles';
import { AIM_ACTOR, NO_AIM } from '../casting/aim.ts';
import { applyAim } from '../casting/cast.ts';
import { isInterrupted, isInterruptible } from '../casting/cast-rate.ts';
import { Pulses } from '../casting/pulses.ts';
import { StoredUses } from '../casting/stored-uses.ts';
import { AT_TARGET, UNAIMED, type Use } from '../casting/use.ts';
import { type EffectPart, effectsField, hitsField } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import { Stat } from '../modifiers/stats.ts';
import { announceStrike } from './strike.ts';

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

const EVERY_ACTOR = 1 << 29;

/** Instant and sustained beams. */
export class Beams {
  readonly live;
  readonly pulses: Pulses;
  private readonly handles: Handles;
  private readonly angle = new Angle();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.live = new StoredUses(fight, 'Beam', { handle: floats() }, nodeWith(...Object.keys(beamFields)));
    this.handles = new Handles(fight.core.generations, this.live.table);
    this.pulses = new Pulses(fight.core, 'Beam', this.live.rows, {
      pulse: (beam) => this.pulse(beam),
      end: (beam) => this.end(beam),
    });
  }

  fire(cause: Use, settings: BeamSettings): void {
    const { fight } = this;
    const use = fight.uses.branch(cause);
    fight.targeting.faceTarget(use);
    if (settings.duration === undefined) {
      const sweep = this.trace(use, settings);
      announceStrike(fight, use, 'beam', sweep.end)
        ?.number(2 * sweep.radius)
        .number(0);
      this.affect(use, settings);
    } else this.sustain(use, settings);
    fight.uses.close();
  }

  end(beam: number): void {
    this.handles.retire(beam);
    this.live.remove(beam);
  }

  /** Ends the beams that an actor holds. */
  endAllOf(actor: number): void {
    for (let beam = this.nextOf(actor, 0); beam !== NONE; beam = this.nextOf(actor, beam)) this.end(beam);
  }

  /** Ends the actor's beams that a stun interrupts. */
  endStunned(actor: number): void {
    for (let beam = this.nextOf(actor, 0); beam !== NONE; beam = this.nextOf(actor, beam)) {
      if (isInterrupted(this.fight, actor, this.live.Use.cast[beam])) this.end(beam);
    }
  }

  /** Ends the actor's beams of a skill, unless that is not interruptible. */
  interrupt(actor: number, skill: number): void {
    const { fight } = this;
    for (let beam = this.nextOf(actor, 0); beam !== NONE; beam = this.nextOf(actor, beam)) {
      const cast = this.live.Use.cast[beam];
      if (fight.casts.Cast.skill[cast] === skill && isInterruptible(fight, cast)) this.end(beam);
    }
  }

  /** Where a sustained beam lies now, in a shared sweep. It changes nothing. */
  locate(beam: number): Sweep {
    const sweep = this.trace(this.open(beam), this.settingsOf(beam));
    this.fight.uses.close();
    return sweep;
  }

  /** The first beam after a given one that the actor holds, or NONE. */
  private nextOf(actor: number, after: number): number {
    const { rows } = this.live;
    let beam = rows.next(after + 1);
    while (beam >= 0 && this.live.anchorOf(beam) !== actor) beam = rows.next(beam + 1);
    return beam < 0 ? NONE : beam;
  }

  private sustain(use: Use, { duration = 0, interval = Infinity }: BeamSettings): void {
    const { pulses } = this;
    const { casts, core } = this.fight;
    if (use.anchored && isInterrupted(this.fight, this.fight.ownerOf(use), use.cast)) return;
    const beam = this.live.add(use, use.effect?.id ?? NONE);
    this.handles.issue(beam);
    pulses.open(beam);
    pulses.columns.interval[beam] = interval;
    pulses.columns.endsAt[beam] = core.clock.now + duration * casts.factor(use.cast, Stat.duration);
    pulses.plan(beam);
  }

  private settingsOf(beam: number): BeamSettings {
    const { node, cast } = this.live.Use;
    return this.fight.node<EffectPart>(node[beam]).at(this.fight.casts.Cast.level[cast[beam]]);
  }

  /** Opens a sustained beam's use, from where its caster is and pointing where it now points. */
  private open(beam: number): Use {
    const { fight, angle } = this;
    const { uses, aims, targeting, core } = fight;
    const { degreesPerSecond } = this.settingsOf(beam);
    const use = this.live.open(beam);
    uses.reanchor(use);
    if (degreesPerSecond !== 0) {
      angle.turns = (degreesPerSecond / 360) * (core.clock.now - this.pulses.columns.startedAt[beam]);
      angle.resolve().rotate(use.heading);
      return use;
    }
    const aim = use.anchored && use.aim !== AT_TARGET ? aims.get(fight.ownerOf(use)) : aims.none;
    if (aim.kind === AIM_ACTOR) {
      const target = core.bodies.find(aim.target);
      if (core.bodies.Body.targetable[target] === 1) uses.aimAt(use, target);
    } else if (aim.kind !== NO_AIM) {
      use.aim = UNAIMED;
      applyAim(use, aim);
    }
    targeting.faceTarget(use);
    return use;
  }

  private pulse(beam: number): void {
    const use = this.open(beam);
    const settings = this.settingsOf(beam);
    use.exempt = true;
    this.trace(use, settings);
    this.affect(use, settings);
    this.fight.uses.close();
  }

  private trace(use: Use, { length, width, pierce, hits }: BeamSettings): Sweep {
    const { fight } = this;
    const { rays, areas, casts } = fight;
    const sweep = rays.sweep.reset();
    sweep.start.copy(use.origin);
    sweep.end.x = use.origin.x + use.heading.x * length;
    sweep.end.y = use.origin.y + use.heading.y * length;
    sweep.end.z = use.origin.z;
    sweep.radius = sweep.halfHeight = (width / 2) * casts.factor(use.cast, Stat.area);
    sweep.meetsGround = fight.level.terrain.exists;
    sweep.team = casts.Cast.team[use.cast];
    const search = areas.around(use, use.origin, groupBits(hits));
    search.except = use.anchored ? fight.ownerOf(use) : NONE;
    search.exceptToo = use.spared;
    const most = clamp(wholePart(casts.stat(use.cast, Stat.pierce, pierce)), 1, UNLIMITED_PIERCE - 1) | 0;
    rays.trace(search, pierce === UNLIMITED_PIERCE ? EVERY_ACTOR : most);
    return sweep;
  }

  private affect(use: Use, { effects }: BeamSettings): void {
    const { rays, found, areas, procs } = this.fight;
    const first = found.length;
    for (let i = 0; i < rays.count; i++) found.push(rays.met.columns.actor[i]);
    procs.spend(use, rays.count);
    for (let i = first, end = found.length; i < end; i++)
      areas.affect(use, use.origin, found.rows[i], effects);
    found.length = first;
  }
}
