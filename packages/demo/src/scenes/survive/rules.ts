import type { KillEvent, Point } from 'fusillade';
import { metaOf } from '../../game/meta.ts';
import { addRecent, noDamageSince } from '../../game/recent-damage.ts';
import { addToTally } from '../../game/tally.ts';
import { headFor } from '../../game/walk.ts';
import type { Rules } from '../../shell/scene.ts';
import { autopilot } from './autopilot.ts';
import { content } from './content.ts';
import { onHealthTaken } from './damage.ts';
import { followRenames } from './follow-renames.ts';
import { addMap } from './map.ts';
import { migrate } from './migration.ts';
import { type Progress, progressOf, type Run, State, updateProgress } from './state.ts';
import { experienceNeeded, gainLevel, takeUpgrade } from './upgrades.ts';
import { addEnemy, tickWaves } from './waves.ts';

const CENTRE = { x: 0, y: 0 };
const OPENING_ENEMIES = 22;
/** How long the autopilot leaves an offer on show, so that it can be read. */
const OFFER_SECONDS = 1.6;

export const rules: Rules<State> = {
  content,
  state: State,

  start(combat, seed) {
    addMap(combat);
    const hero = combat.addActor({ ...CENTRE, type: 'hero', team: 'player' });
    for (let i = 0; i < OPENING_ENEMIES; i++) addEnemy(combat, 'runner', CENTRE, 200 + 12 * i);
    return { seed, hero, boss: 0, isPlayer: false, waited: 0, tally: [], damage: noDamageSince(0) };
  },

  listen(run) {
    const { combat, state } = run;
    onHealthTaken(combat, (event) => {
      if (combat.getActor(event.target)?.team !== 'enemy' || progressOf(run).end) return;
      addToTally(state.tally, event);
      addRecent(state.damage, event);
    });
    combat.events.on('kill', (event) => onKill(run, event));
    combat.events.on('pickup', ({ pickup }) => {
      const worth = pickup ? metaOf(combat.content.pickups[pickup]).experience : 0;
      if (worth > 0) updateProgress(run, { experience: progressOf(run).experience + worth });
    });
  },

  afterEdit(run, before, fightBefore) {
    followRenames(run, before, fightBefore);
    run.state.damage = noDamageSince(run.combat.time);
  },

  isHeld: (run) => progressOf(run).offer.length > 0,
};

/** `goalFrom` gives the player's wish, if there is one. */
export function tick(run: Run, goalFrom: (hero: Point) => Point | undefined): void {
  const { combat, state } = run;
  if (state.old) migrate(run, state.old);
  const progress = progressOf(run);
  const hero = combat.getActor(state.hero);
  if (!hero || progress.end) {
    state.waited++;
    if (progress.end?.isVictory) fellEnemies(run);
    return;
  }
  const goal = goalFrom(hero);
  if (goal) state.isPlayer = true;
  if (progress.offer.length > 0) {
    const isRead = ++state.waited > OFFER_SECONDS * combat.tickRate;
    if (isRead && !state.isPlayer) takeUpgrade(run, autopilotsPick(progress));
    return;
  }
  headFor(combat, hero, state.isPlayer ? (goal ?? hero) : autopilot(run, hero));
  tickWaves(run, hero);
  if (progress.experience >= experienceNeeded(progress.level)) gainLevel(run);
}

export const autopilotsPick = ({ level, offer }: Progress) => (level + 1) % offer.length;

function onKill(run: Run, { target }: KillEvent): void {
  const { combat, state } = run;
  const { end, kills } = progressOf(run);
  if (end) return;
  if (combat.getActor(target)?.team === 'enemy') updateProgress(run, { kills: kills + 1 });
  if (target !== state.hero && target !== state.boss) return;
  updateProgress(run, { end: { isVictory: target === state.boss, time: combat.time }, offer: [] });
  state.waited = 0;
  combat.clear({ team: 'enemy' });
  combat.updateActor(state.hero, { vx: 0, vy: 0 });
}

/** It runs in every tick after a victory, since a slime leaves more behind. */
function fellEnemies({ combat }: Run): void {
  for (const { actor, alive, team } of combat.actors())
    if (alive && team === 'enemy') combat.updateActor(actor, { health: 0 });
}
