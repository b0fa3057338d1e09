import { floats, ints, LEVEL, NONE, nodeIds, RowSet, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { BY_GAME } from '../../damage/vitals.ts';
import type { ActorDefinition, ActorSettings } from '../../definitions/actor.ts';
import { levelOf, skillOf } from '../../definitions/skill.ts';
import type { Feature, Holding } from '../../feature.ts';
import type { Collectors } from '../loot/collectors.ts';
import { actorEvents, type RemovalReason } from './events.ts';

type Needs = Pick<
  SkillCore,
  'core' | 'content' | 'hooks' | 'crowd' | 'lineage' | 'vitals' | 'actorTags' | 'slots' | 'modifiers'
> & {
  collectors: Collectors;
};

/** Actors that are made from a definition, and cleared away when they die. */
export class DefinedActors implements Feature {
  readonly tables: Feature['tables'] = {
    ActorType: { subsetOf: 'Body', definitions: { node: 'actor' } },
    Corpse: { subsetOf: 'ActorType' },
  };
  readonly holdings: Holding[] = [
    {
      kind: 'actor',
      table: 'ActorType',
      field: 'node',
      handleOf: (actor) => this.parts.core.entities.Entity.handle[actor],
      drop: (actor) => this.remove(actor, 'removed'),
    },
  ];
  readonly channels;
  /** Both by actor. */
  readonly table;
  private readonly corpses;
  private readonly awaited = new RowSet();
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { store, log } = parts.core;
    this.parts = parts;
    this.channels = log.channels(actorEvents);
    this.table = store.table('ActorType', { node: nodeIds(), level: ints(LEVEL), keepsCorpse: ints() });
    /** The tick whose step reports the death. */
    this.corpses = store.table('Corpse', { tick: floats() });
  }

  definitionOf(actor: number): ActorDefinition | undefined {
    const { rows, columns } = this.table;
    return rows.has(actor) ? this.parts.content.node(columns.node[actor]) : undefined;
  }

  /** Makes an actor's body, at the origin. The caller puts it in its place, and then calls `start`. */
  create(definition: ActorDefinition, level: number, team: number): number {
    const { core, vitals, collectors, hooks } = this.parts;
    const settings = definition.at(level);
    const { radius = 0, box, health = Infinity, pickupRadius } = settings;
    const actor = core.bodies.add(team);
    const { Body } = core.bodies;
    Body.radius[actor] = radius;
    Body.halfWidth[actor] = (box?.width ?? 0) / 2;
    Body.halfDepth[actor] = (box?.depth ?? 0) / 2;
    Body.height[actor] = settings.height ?? (box ? Math.max(box.width, box.depth) : 2 * radius);
    Body.kind[actor] = settings.kind ?? definition.name;
    Body.targetable[actor] = Number(settings.targetable);
    Body.intangible[actor] = settings.intangible ? BY_GAME : 0;
    vitals.Health.current[actor] = vitals.Health.max[actor] = health;
    vitals.Guard.invulnerable[actor] = settings.invulnerable ? BY_GAME : 0;
    vitals.Guard.afterHit[actor] = settings.invulnerableAfterHit;
    this.parts.actorTags.set(actor, settings.tags);
    if (pickupRadius !== undefined) collectors.set(actor, pickupRadius);
    this.table.put(actor);
    const { columns } = this.table;
    columns.node[actor] = definition.id;
    columns.level[actor] = level;
    columns.keepsCorpse[actor] = Number(settings.keepCorpse);
    this.enlist(actor, settings);
    // Its definition may give it a move, as a modifier would.
    hooks.modifiersChanged(actor);
    return actor;
  }

  /** Announces a new actor, and gives it its modifiers and skills. */
  start(
    actor: number,
    { modifiers, skills }: Pick<ActorSettings, 'modifiers' | 'skills'>,
    level: number,
  ): void {
    const { parts } = this;
    const { actorAdded } = this.channels;
    if (actorAdded.wanted && this.table.rows.has(actor)) actorAdded.send(this.describe(actor));
    for (const entry of modifiers) {
      if ('modifier' in entry)
        parts.modifiers.add(actor, entry.modifier, entry.level ?? level, NONE, { stacks: entry.stacks });
      else parts.modifiers.add(actor, entry, level, NONE);
    }
    for (const entry of skills) parts.slots.equip(actor, skillOf(entry).id, levelOf(entry) ?? level);
  }

  /** The one way in which any actor leaves the fight. It is announced if it has a definition. */
  remove(actor: number, reason: RemovalReason): void {
    const { actorRemoved } = this.channels;
    const description = actorRemoved.wanted && this.table.rows.has(actor) && this.describe(actor);
    const { core, hooks } = this.parts;
    hooks.actorStopped(actor);
    hooks.actorRemoved(actor);
    core.bodies.remove(actor);
    if (description) actorRemoved.send({ reason, ...description });
  }

  keepCorpse(actor: number, keeps: boolean): void {
    if (!this.table.rows.has(actor)) return;
    this.table.columns.keepsCorpse[actor] = Number(keeps);
    if (!this.parts.core.bodies.isAlive(actor) && !this.corpses.rows.has(actor)) this.actorDied(actor);
  }

  /**
   * At the start of a tick. Listeners have by then heard of these deaths, and could still look the actors up.
   * One stays while a kill or death trigger has yet to read it, so that a wait changes nothing of what that does.
   */
  clearCorpses(): void {
    const { rows, columns } = this.corpses;
    if (rows.size === 0) return;
    const { awaited } = this;
    const { tick } = this.parts.core.clock;
    awaited.clear();
    this.parts.hooks.listNamedByDeaths(awaited);
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      if (this.table.columns.keepsCorpse[actor] === 1) rows.delete(actor);
      else if (columns.tick[actor] < tick && !awaited.has(actor)) this.remove(actor, 'death');
    }
  }

  actorDied(actor: number): void {
    if (!this.table.rows.has(actor)) return;
    const { ticking, tick } = this.parts.core.clock;
    this.corpses.put(actor);
    this.corpses.columns.tick[actor] = ticking ? tick : tick + 1;
  }

  actorRemoved(actor: number): void {
    this.table.remove(actor);
    this.corpses.remove(actor);
  }

  private enlist(actor: number, { speed, mass, solid, passesWalls }: ActorSettings): void {
    const { walkers } = this.parts.crowd;
    walkers.enlist(actor);
    const { columns } = walkers;
    columns.speed[actor] = speed;
    columns.mass[actor] = mass === 'fixed' ? Infinity : mass;
    columns.solid[actor] = Number(solid);
    columns.passesWalls[actor] = Number(passesWalls);
    columns.turns[actor] = 1;
  }

  private describe(actor: number) {
    const { core, lineage } = this.parts;
    const { Body } = core.bodies;
    core.bodies.locate(actor, this.place);
    return {
      actor: core.entities.Entity.handle[actor],
      type: this.definitionOf(actor)?.name ?? '',
      kind: Body.kind[actor],
      team: core.teams.nameOf(Body.team[actor]),
      ...this.place,
      summoner: lineage.summonerHandleOf(actor),
    };
  }
}
