import type { Content, ModifierData } from 'fusillade';
import { type Data, familyOf, objectsIn, type Section } from '../../game/definitions.ts';
import { ENEMY_TYPES } from './waves.ts';

const UNLIMITED_PIERCE = 255;
const AREAS = ['aoe_finish', 'splash', 'ground_zone', 'aura', 'beam', 'melee_arc', 'chain_lightning'];

/** What some skills or actors do between them, with all that they set off. */
function traitsOf(content: Content, names: readonly string[], section: Section = 'skills') {
  const family = names.flatMap((name) => familyOf(content, { section, name }));
  const named = (section: string) =>
    family.filter((each) => each.section === section).map(({ name }) => name);
  const shots = named('projectiles').map((name) => content.projectiles[name]);
  // A mortar's shell passes over everyone, in a fixed time.
  const striking = shots.filter(({ path }) => path.type !== 'arc_mortar');
  const objects = family.flatMap(({ data }) => objectsIn(data));
  return {
    has: (...types: string[]) => objects.some(({ type }) => types.includes(String(type))),
    deals: (damageType: string) =>
      objects.some((each: Data) => each.type === 'damage' && (each.damageType ?? 'physical') === damageType),
    ailmentTags: named('modifiers').flatMap((name) => content.modifiers[name].tags ?? []),
    fires: shots.length > 0,
    strikes: striking.length > 0,
    steers: striking.some(({ path }) => path.type !== 'circle'),
    isStopped: striking.some(({ pierce }) => pierce !== UNLIMITED_PIERCE),
  };
}
type Traits = ReturnType<typeof traitsOf>;

/** What a weapon needs for a stat to matter. Any other stat always does. */
const NEEDS: Record<string, ((weapons: Traits) => boolean) | undefined> = {
  projectileCount: ({ fires }) => fires,
  doubleShotChance: ({ fires }) => fires,
  projectileSpeed: ({ strikes }) => strikes,
  projectileSize: ({ strikes }) => strikes,
  pierce: ({ isStopped }) => isStopped,
  forks: ({ isStopped }) => isStopped,
  chains: ({ isStopped, has }) => isStopped || has('chain_lightning'),
  area: ({ has }) => has(...AREAS),
  duration: ({ strikes, has }) => strikes || has('ground_zone', 'beam', 'apply', 'summon'),
};

/** Whether any part of an item would do something for a hero with these weapons, against this scene's enemies. */
export function isUseful(content: Content, item: ModifierData, weapons: readonly string[]): boolean {
  const { stats = [], triggers = [], immuneTo = [], shots, periodic, invulnerable, intangible } = item;
  const tagged = (tags: readonly string[] = []) =>
    weapons.filter(
      (name) => tags.length === 0 || content.skills[name].tags?.some((tag) => tags.includes(tag)),
    );
  const enemies = () => traitsOf(content, ENEMY_TYPES, 'actors');

  const helps = ({ stat, tags }: (typeof stats)[number]) => {
    const resisted = /^(.+)Resistance$/.exec(stat)?.[1];
    if (resisted) return enemies().deals(resisted);
    return tagged(tags).length > 0 && (NEEDS[stat]?.(traitsOf(content, tagged(tags))) ?? true);
  };
  const changed = traitsOf(content, tagged(shots?.tags));
  // A trigger on death is left out, since that ends the run.
  return Boolean(
    stats.some(helps) ||
      ((shots?.homing || shots?.bounce) && changed.steers) ||
      (shots?.onHit && changed.strikes) ||
      (shots?.onDespawn && changed.fires) ||
      triggers.some(({ on, tags }) => on !== 'death' && tagged(tags).length > 0) ||
      immuneTo.some((tag) => enemies().ailmentTags.includes(tag)) ||
      periodic ||
      item.absorb ||
      item.skills?.length ||
      invulnerable ||
      intangible,
  );
}
