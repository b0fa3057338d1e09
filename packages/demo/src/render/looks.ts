import type { Content } from 'fusillade';
import type { ProjectileMeta } from 'fusillade/arsenal';
import type { Shape } from './shapes.ts';

export const WHITE = 0xffffff;
export const BLACK = 0x000000;

export interface ActorLook {
  readonly shape: Shape;
  readonly colour: number;
}

const PLAIN: ProjectileMeta = { shape: 'orb', colour: WHITE };

const DAMAGE_COLOURS: Record<string, number | undefined> = {
  fire: 0xffa066,
  frost: 0x9fe5ff,
  lightning: 0xfff275,
  poison: 0xb4f078,
  arcane: 0xd6b0ff,
};

/** Reads `meta` in the arsenal's style. The engine leaves it untyped, and any of it may be missing. */
export function lookOf(
  definition: Content['skills' | 'projectiles' | 'modifiers'][string] | undefined,
): ProjectileMeta {
  return { ...PLAIN, ...(definition?.meta as Partial<ProjectileMeta> | undefined) };
}

export const colourOfDamage = (type: string) => DAMAGE_COLOURS[type] ?? WHITE;
