import type { ContentData } from '../content/types.ts';

/** How a renderer might draw a projectile. */
export interface ProjectileMeta {
  readonly shape: 'arrow' | 'bolt' | 'orb' | 'blade' | 'shell';
  /** 0xRRGGBB. */
  readonly colour: number;
  readonly trail?: boolean;
}

/** A weapon is equipped and an item is held. Ailments and buffs are applied by effects. */
export interface ListedMeta<Role extends string = 'weapon' | 'item' | 'ailment' | 'buff'> {
  readonly role: Role;
  readonly title: string;
  readonly description: string;
  /** 0xRRGGBB. */
  readonly colour: number;
}

/** A skill or a modifier that only other content uses, such as a shell's blast or a boss's phase. */
export interface PartMeta {
  readonly role: 'part';
  /** 0xRRGGBB. */
  readonly colour: number;
}

export type SkillMeta = ListedMeta<'weapon'> | PartMeta;
export type ModifierMeta = ListedMeta<'item' | 'ailment' | 'buff'> | PartMeta;
export type ActorMeta = ListedMeta<'enemy' | 'boss' | 'summon'>;

export interface PickupMeta {
  readonly title: string;
  /** 0xRRGGBB. */
  readonly colour: number;
  /** What a game might award for it. */
  readonly experience?: number;
}

/** Content in which every definition has its `meta`. */
export type Theme = ContentData & {
  readonly projectiles?: Record<string, { readonly meta: ProjectileMeta }>;
  readonly skills?: Record<string, { readonly meta: SkillMeta }>;
  readonly modifiers?: Record<string, { readonly meta: ModifierMeta }>;
  readonly actors?: Record<string, { readonly meta: ActorMeta }>;
  readonly pickups?: Record<string, { readonly meta: PickupMeta }>;
};
