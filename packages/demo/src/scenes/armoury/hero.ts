import type { Content, Point } from 'fusillade';
import { noDamageSince } from '../../game/recent-damage.ts';
import { headFor } from '../../game/walk.ts';
import type { Armoury, State } from './state.ts';

export const HOME = { x: 420, y: 380 };
const STROLLING_SPEED = 70;
const RESPAWN_SECONDS = 1;

export type Kit = Pick<State, 'weapons' | 'items' | 'level' | 'aim'>;

export interface Orders {
  readonly goal?: Point;
  readonly aimAt?: Point;
}

/** The hero strolls in a figure of eight until the player takes over. */
export function tickHero(game: Armoury, { goal, aimAt }: Orders): void {
  const { combat, state } = game;
  const { hero } = state;
  const actor = combat.getActor(hero.actor);
  if (!actor?.alive || !actor.type) {
    if (combat.time - hero.seenAt > RESPAWN_SECONDS) spawnHero(game);
    return;
  }
  hero.place = { x: actor.x, y: actor.y };
  hero.seenAt = combat.time;
  if (goal) state.isPlayerSteering = true;
  const angle = 0.4 * combat.time;
  const stroll = { x: HOME.x + 120 * Math.sin(angle), y: HOME.y + 60 * Math.sin(2 * angle) };
  if (state.isPlayerSteering) headFor(combat, actor, goal ?? actor);
  else headFor(combat, actor, stroll, STROLLING_SPEED);

  if (state.aim !== 'pointer' || !aimAt) return;
  for (const weapon of weaponsOf(game)) {
    if (combat.getSkill(hero.actor, weapon)?.ready)
      combat.cast(hero.actor, weapon, { at: aimAt, level: state.level });
  }
}

export function spawnHero(game: Armoury, place: Point = HOME): void {
  const { combat, state } = game;
  combat.removeActor(state.hero.actor);
  state.hero.actor = combat.addActor({ ...place, type: 'hero', team: 'player' });
  state.hero.seenAt = combat.time;
  for (const item of itemsOf(game)) combat.addModifier(state.hero.actor, item);
  equipWeapons(game);
}

/** A living actor keeps its body and equipment under an edit, so a hero that has been redefined is made anew. */
export function renewHero(game: Armoury, before: Content): void {
  const { combat, state } = game;
  const [was, is] = [before, combat.content].map(({ actors }) =>
    JSON.stringify({ ...actors.hero, meta: null }),
  );
  const hero = combat.getActor(state.hero.actor);
  if (was !== is && hero?.alive) spawnHero(game, { x: hero.x, y: hero.y });
}

/** Changes what the hero carries, and starts the figures afresh. */
export function refit(game: Armoury, changes: Partial<Kit>): void {
  const { combat, state } = game;
  const { actor } = state.hero;
  const { weapons, aim } = { ...state, ...changes };
  for (const weapon of weaponsOf(game)) {
    if (aim === 'pointer' || !weapons.includes(weapon)) combat.unequip(actor, weapon);
  }
  for (const item of itemsOf(game)) combat.removeModifier(actor, item);
  Object.assign(state, changes, { kills: 0, damage: noDamageSince(combat.time) });
  for (const item of itemsOf(game)) combat.addModifier(actor, item);
  equipWeapons(game);
}

/** A link or a file may name one that the content lacks. */
export const weaponsOf = ({ combat, state }: Armoury) =>
  state.weapons.filter((name) => Object.hasOwn(combat.content.skills, name));

const itemsOf = ({ combat, state }: Armoury) =>
  state.items.filter((name) => Object.hasOwn(combat.content.modifiers, name));

function equipWeapons(game: Armoury): void {
  const { hero, aim, level } = game.state;
  if (aim === 'automatic')
    for (const weapon of weaponsOf(game)) game.combat.equip(hero.actor, weapon, { level });
}
