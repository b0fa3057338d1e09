import {
  type Channel,
  field,
  floats,
  groupBits,
  Handles,
  ints,
  NONE,
  NOT_NEGATIVE,
  nodeWith,
  type SettingsOf,
  Vector,
} from '@fusillade/ecs-core';
import { Pulses } from '../casting/pulses.ts';
import { StoredUses } from '../casting/stored-uses.ts';
import { UNAIMED, type Use } from '../casting/use.ts';
import { type EffectPart, effectsField, hitsField, passesWallsField } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import type { Strength } from '../modifiers/lockouts.ts';
import { potencyOf } from '../modifiers/potency.ts';
import { Stat } from '../modifiers/stats.ts';

export const zoneFields = {
  radius: field.length('Its size.'),
  interval: field.interval('The time between its pulses, and before the first.'),
  effects: effectsField('What each pulse does to each actor in it.'),
  stacks: field
    .flag('If false, overlapping zones of this effect affect an actor as one: the strongest.')
    .default(true),
  hits: hitsField,
  passesWalls: passesWallsField,
};

type ZoneSettings = SettingsOf<typeof zoneFields> & { duration: number | undefined };

/** Ground zones, and auras, which are zones that follow an actor. */
export class Zones {
  readonly live;
  readonly pulses: Pulses;
  private readonly handles: Handles;
  private readonly place = new Vector();
  private readonly strength: Strength = { level: 0, potency: 0 };
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    // `owner` is the actor that an aura follows.
    this.live = new StoredUses(
      fight,
      'Zone',
      { handle: floats(), radius: floats(NOT_NEGATIVE), owner: ints() },
      nodeWith(...Object.keys(zoneFields)),
    );
    this.handles = new Handles(fight.core.generations, this.live.table);
    this.pulses = new Pulses(fight.core, 'Zone', this.live.rows, {
      pulse: (zone) => this.pulse(zone),
      end: (zone) => this.end(zone),
    });
  }

  /** Starts the running effect's zone, at the spot or on the caster. */
  start(cause: Use, follows: boolean): number {
    const { live, fight } = this;
    const use = fight.uses.branch(cause);
    use.origin.copy(use.spot);
    use.aim = UNAIMED;
    use.anchored = follows;
    use.chained = use.phantom = false;
    use.target = use.spared = NONE;
    const zone = live.add(use, use.effect?.id ?? NONE);
    fight.uses.close();
    this.handles.issue(zone);
    live.columns.owner[zone] = follows ? fight.ownerOf(cause) : NONE;
    this.pulses.open(zone);
    this.pulses.columns.interval[zone] = this.settingsOf(zone).interval;
    this.measure(zone, true);
    this.announce(fight.channels.zoneStart, zone);
    return zone;
  }

  /** Gives an aura a newer cast, taking over the caller's reference, and maybe its whole duration again. */
  renew(zone: number, cast: number, restarts: boolean): void {
    this.live.recast(zone, cast);
    this.pulses.retime(zone, this.settingsOf(zone));
    this.measure(zone, restarts);
  }

  end(zone: number): void {
    const { live, fight } = this;
    this.announce(fight.channels.zoneEnd, zone);
    if (live.columns.owner[zone] !== NONE)
      fight.followers.dropAura(live.columns.owner[zone], live.Use.node[zone]);
    this.handles.retire(zone);
    live.remove(zone);
  }

  /** The centre, in a shared vector. */
  locate(zone: number): Vector {
    const { live, place } = this;
    if (live.columns.owner[zone] !== NONE) this.fight.core.bodies.locate(live.columns.owner[zone], place);
    else {
      place.x = live.Use.spotX[zone];
      place.y = live.Use.spotY[zone];
      place.z = live.Use.spotZ[zone];
    }
    return place;
  }

  private settingsOf(zone: number): ZoneSettings {
    const { node, cast } = this.live.Use;
    return this.fight.node<EffectPart>(node[zone]).at(this.fight.casts.Cast.level[cast[zone]]);
  }

  private measure(zone: number, restarts: boolean): void {
    const { casts, core } = this.fight;
    const { radius, duration } = this.settingsOf(zone);
    const cast = this.live.Use.cast[zone];
    this.live.columns.radius[zone] = radius * casts.factor(cast, Stat.area);
    if (restarts && duration !== undefined) {
      this.pulses.columns.endsAt[zone] = core.clock.now + duration * casts.factor(cast, Stat.duration);
    }
    this.pulses.plan(zone);
  }

  private pulse(zone: number): void {
    const { live, strength, fight } = this;
    const { areas, casts, found, lockouts, uses, core } = fight;
    const { effects, hits, stacks, interval, passesWalls } = this.settingsOf(zone);
    const effect = live.Use.node[zone];
    const use = live.open(zone);
    use.exempt = true;
    const search = areas.around(use, use.spot.copy(this.locate(zone)), groupBits(hits));
    search.range = live.columns.radius[zone];
    search.flat = true;
    search.sight = areas.sightFrom(use, use.spot, passesWalls);
    if (!stacks) {
      strength.level = casts.Cast.level[use.cast];
      strength.potency = potencyOf(casts, use.cast, effects, strength.level);
    }
    const first = areas.gather(use);
    for (let i = first, end = found.length; i < end; i++) {
      const victim = found.rows[i];
      if (!stacks) {
        if (lockouts.shutsOff(victim, effect, strength)) continue;
        const lockout = lockouts.lock(victim, effect);
        lockouts.columns.until[lockout] = core.clock.now + interval;
        lockouts.columns.level[lockout] = strength.level;
        lockouts.columns.potency[lockout] = strength.potency;
      }
      areas.affect(use, use.spot, victim, effects);
    }
    found.length = first;
    uses.close();
  }

  private announce(channel: Channel, zone: number): void {
    if (!channel.wanted) return;
    const { columns, Use } = this.live;
    const { core, casts } = this.fight;
    const queue = core.log.write(channel).number(columns.handle[zone]).text(casts.skillName(Use.cast[zone]));
    queue.point(this.locate(zone)).number(columns.radius[zone]);
  }
}
