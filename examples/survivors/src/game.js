import { createCombat } from 'fusillade';
import { boss, content, gates, home, map, upgrades, waves } from './content.js';

export const gemsNeeded = (level) => 2 + 2 * level;

/** A new run from a seed, or the one in a snapshot. All that it remembers is in the fight. */
export function createGame({ seed, snapshot }) {
  const combat = createCombat({ content, seed });
  const run = () => combat.getData('run');
  const update = (changes) => combat.setData('run', { ...run(), ...changes });
  const takeAny = (list) => list.splice(Math.floor(combat.random() * list.length), 1)[0];
  const addEnemy = (type) => combat.addActor({ ...takeAny([...gates]), type, team: 'enemy' });

  if (snapshot) combat.restore(snapshot);
  else {
    combat.setTiles(map);
    const hero = combat.addActor({ ...home, type: 'hero', team: 'player' });
    update({ hero, level: 1, gems: 0, offer: [], result: null });
  }
  const { hero } = run();

  combat.events.on('pickup', ({ pickup }) => {
    update({ gems: run().gems + (content.pickups[pickup]?.meta.experience ?? 0) });
  });
  combat.events.on('kill', ({ kind }) => {
    if (kind === 'hero') update({ result: 'You fell' });
    if (kind === boss.type) update({ result: 'You won' });
  });

  /** Gives the commands for a tick, with the hero walking along (x, y). False while the fight must wait. */
  function beforeTick({ x, y }) {
    const { level, gems, offer, result } = run();
    if (result || offer.length > 0) return false;
    if (gems >= gemsNeeded(level)) {
      const pile = [...upgrades];
      const offer = Array.from({ length: 3 }, () => takeAny(pile));
      update({ level: level + 1, gems: gems - gemsNeeded(level), offer });
      return false;
    }
    const pace = combat.getActor(hero).speed / (Math.hypot(x, y) || 1);
    combat.updateActor(hero, { vx: x * pace, vy: y * pace });
    const { every, types } = waves.findLast(({ from }) => combat.time >= from);
    if (combat.tick % every === 0) addEnemy(takeAny([...types]));
    if (combat.tick === boss.tick) addEnemy(boss.type);
    return true;
  }

  function choose(index) {
    const name = run().offer[index];
    if (!name) return;
    if (name in content.skills) {
      const { equipped, level } = combat.getSkill(hero, name);
      combat.equip(hero, name, { level: equipped ? level + 1 : 1 });
    } else combat.addModifier(hero, name);
    combat.heal(hero, 20);
    update({ offer: [] });
  }

  return { combat, run, beforeTick, choose };
}

/** The saved run, if `readSnapshot` gives one. A save that is damaged, or from other content, gives way to a new run. */
export function openGame(seed, readSnapshot) {
  try {
    return createGame({ seed, snapshot: readSnapshot() });
  } catch {
    return { ...createGame({ seed }), notice: 'The saved run could not be read, so this is a new one.' };
  }
}
