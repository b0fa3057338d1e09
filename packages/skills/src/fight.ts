import {
  type ContentNode,
  type Core,
  ENEMIES,
  FusilladeError,
  NONE,
  RowList,
  show,
  suggest,
} from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { ShotSystems } from '@fusillade/projectiles';
import { Followers } from './actors/followers.ts';
import { Pushes } from './actors/pushes.ts';
import { Teleports } from './actors/teleports.ts';
import { Vitals } from './actors/vitals.ts';
import { Areas } from './areas/areas.ts';
import { Beams } from './areas/beams.ts';
import { Earthworks } from './areas/earthworks.ts';
import { Rays } from './areas/rays.ts';
import { Swings } from './areas/swings.ts';
import { Zones } from './areas/zones.ts';
import { Aims } from './casting/aim.ts';
import { Casts } from './casting/casts.ts';
import { type ProcLimits, Procs } from './casting/procs.ts';
import { Slots } from './casting/slots.ts';
import { Targeting } from './casting/targeting.ts';
import { type Use, Uses } from './casting/use.ts';
import { Windups } from './casting/windups.ts';
import type { Catalog } from './definitions/catalog.ts';
import type { SkillDefinition } from './definitions/shared.ts';
import { EffectContext } from './effects/context.ts';
import type { EffectKind } from './effects/effect.ts';
import { skillChannels } from './events.ts';
import { Lockouts } from './modifiers/lockouts.ts';
import { Modifiers } from './modifiers/modifiers.ts';
import { Sheets } from './modifiers/sheets.ts';
import { NO_TAGS, StatSum } from './modifiers/stats.ts';
import { Triggers } from './modifiers/triggers.ts';
import { Bursts } from './shots/bursts.ts';
import { FlightTimers } from './shots/flight-timers.ts';
import { Payloads } from './shots/payloads.ts';
import { Salvos } from './shots/salvos.ts';

/** One fight's skill state: the parts that hold it, and the few questions that they all ask. */
export class Fight {
  readonly core: Core;
  readonly level: Level;
  readonly projectiles: ShotSystems;
  readonly catalog: Catalog;
  readonly channels;
  /** A stack of the actors that running areas have found. */
  readonly found = new RowList();
  readonly statSum = new StatSum(this);
  readonly triggers = new Triggers(this);
  readonly targeting = new Targeting(this);
  readonly areas = new Areas(this);
  readonly swings = new Swings(this);
  readonly earthworks = new Earthworks(this);
  readonly uses: Uses;
  readonly teleports: Teleports;
  readonly rays: Rays;
  readonly casts: Casts;
  readonly sheets: Sheets;
  readonly procs: Procs;
  readonly vitals: Vitals;
  readonly aims: Aims;
  readonly lockouts: Lockouts;
  readonly pushes: Pushes;
  readonly followers: Followers;
  readonly payloads: Payloads;
  readonly salvos: Salvos;
  readonly flightTimers: FlightTimers;
  readonly modifiers: Modifiers;
  readonly zones: Zones;
  readonly beams: Beams;
  readonly windups: Windups;
  readonly bursts: Bursts;
  readonly slots: Slots;
  private readonly contexts: Map<EffectKind, EffectContext>;

  constructor(core: Core, level: Level, projectiles: ShotSystems, catalog: Catalog, limits: ProcLimits) {
    this.core = core;
    this.level = level;
    this.projectiles = projectiles;
    this.catalog = catalog;
    this.channels = skillChannels(this.core.log);
    this.core.store.afterRestore(() => {
      this.found.length = 0;
    });
    this.uses = new Uses(this);
    this.teleports = new Teleports(this);
    this.rays = new Rays(this);
    this.casts = new Casts(this);
    this.sheets = new Sheets(this);
    this.procs = new Procs(this, limits);
    this.vitals = new Vitals(this);
    this.aims = new Aims(this.core);
    this.lockouts = new Lockouts(this.core);
    this.pushes = new Pushes(this);
    this.followers = new Followers(this);
    this.payloads = new Payloads(this);
    this.salvos = new Salvos(this);
    this.flightTimers = new FlightTimers(this);
    this.modifiers = new Modifiers(this);
    this.zones = new Zones(this);
    this.beams = new Beams(this);
    this.windups = new Windups(this);
    this.bursts = new Bursts(this);
    this.slots = new Slots(this);
    this.contexts = new Map(catalog.effectKinds.map((kind) => [kind, new EffectContext(this, kind)]));
  }

  /** The content node that a column names. */
  node<T extends ContentNode>(id: number): T {
    return this.catalog.nodes[id] as T;
  }

  contextOf(kind: EffectKind): EffectContext {
    return this.contexts.get(kind) as EffectContext;
  }

  tagsOf(skill: number): readonly string[] {
    return skill === NONE ? NO_TAGS : this.node<SkillDefinition>(skill).at(1).tags;
  }

  statIndex(name: string): number {
    const { stats } = this.catalog;
    const index = stats.indexOf(name);
    if (index >= 0) return index;
    throw new FusilladeError('unknown_name', `Unknown stat ${show(name)}. ${suggest(name, stats)}`, {
      given: name,
      expected: 'the name of a stat',
    });
  }

  /** The actor behind a use, alive or dead, or NONE. */
  ownerOf(use: Use): number {
    return this.core.bodies.findIn(this.casts.Cast.owner, use.cast);
  }

  /** Whether the target is an invulnerable enemy, which takes no ailment or push and earns no proc. */
  isRefused(use: Use): boolean {
    const { teams, bodies } = this.core;
    return (
      use.shielded && teams.relation(this.casts.Cast.team[use.cast], bodies.Body.team[use.target]) === ENEMIES
    );
  }

  /** Stops all that needs an actor to be alive and present. */
  standDown(actor: number): void {
    this.followers.abandon(actor);
    this.windups.pending.cancelAllOf(actor);
    this.bursts.pending.cancelAllOf(actor);
    this.beams.endAllOf(actor);
    this.pushes.table.remove(actor);
  }

  /** Cancels an actor's windups, bursts and sustained beams of a skill, unless they are not interruptible. */
  interrupt(actor: number, skill: number): void {
    this.windups.pending.interrupt(actor, skill);
    this.bursts.pending.interrupt(actor, skill);
    this.beams.interrupt(actor, skill);
  }

  /** Has all that an actor has under way take up its present `castRate`, which may be a stun. */
  followCastRate(actor: number): void {
    this.slots.followCastRate(actor);
    this.windups.pending.followCastRate(actor);
    this.bursts.pending.followCastRate(actor);
    this.beams.endStunned(actor);
  }
}
