import type { Handle, Point } from 'fusillade';
import type { ActorLook } from '../../render/looks.ts';
import type { MoveInput } from '../../shell/move-input.ts';
import type { ArmouryCombat, ModifierName, SkillName } from './content.ts';
import { walk } from './walking.ts';

export const HERO_TEAM = 'player';
export const HERO_LOOK: ActorLook = { shape: 'knight', colour: 0x8fe3ff };

const HOME = { x: 420, y: 380 };
const HEALTH = 300;
const RUNNING_SPEED = 170;
const STROLLING_SPEED = 70;
const RESPAWN_SECONDS = 1;

/** The player's character and all that it carries, which it keeps when it dies and comes back. */
export class Hero {
  /** Where it stands, or where it fell. */
  place: Point = HOME;
  private readonly weapons = new Set<SkillName>();
  private readonly items = new Map<ModifierName, number>();
  private readonly combat: ArmouryCombat;
  private actor: Handle;
  private level = 1;
  /** The last time at which it was alive. */
  private seenAt = 0;

  constructor(combat: ArmouryCombat) {
    this.combat = combat;
    this.actor = this.spawn();
  }

  get health(): number {
    return this.combat.getActor(this.actor)?.health ?? 0;
  }

  /** It strolls in a figure of eight until the player takes over. */
  tick(input: MoveInput): void {
    const { combat } = this;
    const state = combat.getActor(this.actor);
    if (state?.alive) {
      this.place = state;
      this.seenAt = combat.time;
      const angle = 0.4 * combat.time;
      const stroll = { x: HOME.x + 120 * Math.sin(angle), y: HOME.y + 60 * Math.sin(2 * angle) };
      if (input.hasTakenOver) walk(combat, state, input.goal(state), RUNNING_SPEED);
      else walk(combat, state, stroll, STROLLING_SPEED);
    } else if (combat.time - this.seenAt > RESPAWN_SECONDS) {
      combat.removeActor(this.actor);
      this.actor = this.spawn();
      this.seenAt = combat.time;
    }
  }

  wields(weapon: SkillName): boolean {
    return this.weapons.has(weapon);
  }

  equip(weapon: SkillName): void {
    this.weapons.add(weapon);
    this.combat.equip(this.actor, weapon, { level: this.level });
  }

  unequip(weapon: SkillName): void {
    this.weapons.delete(weapon);
    this.combat.unequip(this.actor, weapon);
  }

  unequipAll(): void {
    for (const weapon of this.weapons) this.unequip(weapon);
  }

  setWeaponLevel(level: number): void {
    this.level = level;
    for (const weapon of this.weapons) this.equip(weapon);
  }

  stacksOf(item: ModifierName): number {
    return this.items.get(item) ?? 0;
  }

  take(item: ModifierName): void {
    const { maxStacks } = this.combat.content.modifiers[item];
    if (this.stacksOf(item) === maxStacks) return;
    this.items.set(item, this.stacksOf(item) + 1);
    this.combat.addModifier(this.actor, item);
  }

  drop(item: ModifierName): void {
    this.items.set(item, Math.max(0, this.stacksOf(item) - 1));
    this.combat.removeModifier(this.actor, item);
  }

  dropAll(): void {
    for (const item of this.items.keys()) while (this.stacksOf(item) > 0) this.drop(item);
  }

  private spawn(): Handle {
    const { combat, level } = this;
    const actor = combat.addActor({ ...HOME, radius: 16, health: HEALTH, team: HERO_TEAM, kind: 'hero' });
    for (const [item, stacks] of this.items) for (let i = 0; i < stacks; i++) combat.addModifier(actor, item);
    for (const weapon of this.weapons) combat.equip(actor, weapon, { level });
    return actor;
  }
}
