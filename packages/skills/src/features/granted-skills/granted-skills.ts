import { ActorRecords, NONE, RowSet } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { isModifier } from '../../definitions/modifier.ts';
import { levelOf, skillOf } from '../../definitions/skill.ts';
import type { Feature, Holding } from '../../feature.ts';

type Needs = Pick<SkillCore, 'core' | 'content' | 'held' | 'slots'>;

/** Equips the skills of an actor's modifiers while those last. A skill that the actor has anyway is left alone. */
export class GrantedSkills implements Feature {
  readonly tables: Feature['tables'] = { GrantedSkill: { definitions: { node: 'skill' } } };
  readonly holdings: Holding[] = [
    { table: 'GrantedSkill', field: 'node', drop: (row) => this.granted.detach(row) },
  ];
  private readonly granted;
  /** Empty between commands and ticks. */
  private readonly outdated = new RowSet();
  private readonly modifiersHaveSkills: boolean;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.granted = new ActorRecords(parts.core, 'GrantedSkill', {});
    this.modifiersHaveSkills = parts.content.catalog.nodes.some(
      (node) => isModifier(node) && node.at(1).skills.length > 0,
    );
    parts.core.store.afterRestore(() => this.outdated.clear());
  }

  /** Brings one actor's skills up to date. False if all are. */
  updateNext(): boolean {
    const { outdated, granted } = this;
    if (outdated.size === 0) return false;
    const { slots } = this.parts;
    const actor = outdated.next(0);
    outdated.delete(actor);
    const wanted = this.levelsWanted(actor);
    for (let row = granted.first(actor); row !== NONE; row = granted.columns.next[row]) {
      if (wanted.has(granted.columns.node[row])) continue;
      slots.unequip(actor, granted.columns.node[row]);
      granted.detach(row);
    }
    for (const [skill, level] of wanted) {
      const equipped = slots.equippedLevel(actor, skill);
      if (equipped === 0 && granted.find(actor, skill) === NONE) granted.attach(actor, skill);
      if (equipped !== level && granted.find(actor, skill) !== NONE) slots.equip(actor, skill, level);
    }
    return true;
  }

  /** The game has equipped a skill, which is the actor's own from now on. */
  markEquippedByGame(actor: number, skill: number): void {
    const row = this.granted.find(actor, skill);
    if (row !== NONE) this.granted.detach(row);
  }

  /** The game is giving up a skill. If a modifier grants it, it stays as that one's, and this is true. */
  keepIfGranted(actor: number, skill: number): boolean {
    if (!this.levelsWanted(actor).has(skill)) return false;
    if (this.granted.find(actor, skill) === NONE) this.granted.attach(actor, skill);
    this.outdated.add(actor);
    return true;
  }

  modifiersChanged(actor: number): void {
    if (this.modifiersHaveSkills || this.granted.first(actor) !== NONE) this.outdated.add(actor);
  }

  actorRemoved(actor: number): void {
    this.outdated.delete(actor);
    this.granted.detachAll(actor);
  }

  contentChanged(): void {
    while (this.updateNext());
  }

  definitionsRemoved(): void {
    this.contentChanged();
  }

  /** By skill: the highest level that any modifier gives it. */
  private levelsWanted(actor: number): Map<number, number> {
    const { held } = this.parts;
    const levels = new Map<number, number>();
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      if (!held.isOn(row)) continue;
      for (const entry of held.settingsOf(row).skills) {
        const { id } = skillOf(entry);
        levels.set(id, Math.max(levels.get(id) ?? 0, levelOf(entry) ?? held.columns.level[row]));
      }
    }
    return levels;
  }
}
