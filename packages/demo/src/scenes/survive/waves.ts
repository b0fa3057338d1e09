import type { ActorState, Combat, Handle, Point } from 'fusillade';
import { makeRoom, standOff, velocityTowards } from '../../game/crowd.ts';
import { drawFrom, roll } from '../../game/dice.ts';
import { TURN } from '../../game/maths.ts';
import { BREEDS, WAVE_SECONDS, WAVES } from './breeds.ts';
import type { Run } from './state.ts';

const ARRIVAL_DISTANCE = 470;
const MOST_ACTORS = 110;
/** An enemy thinks once in this many ticks, which keeps a crowd cheap and its scenario small. */
const TICKS_A_THOUGHT = 6;
const BOSS_PATTERNS = ['boss_spiral', 'boss_rings', 'boss_fans'];
const PATTERN_SECONDS = 5;

/** From 0. */
export const waveAt = (time: number) => Math.min(WAVES.length - 1, Math.floor(time / WAVE_SECONDS));

export const isBossWave = (time: number) => waveAt(time) === WAVES.length - 1;

export function tickWaves(run: Run, hero: Point): void {
  const { combat, state } = run;
  const { rate, kinds } = WAVES[waveAt(combat.time)];
  const actors = combat.actors();
  for (state.arrivalsDue += rate / combat.tickRate; state.arrivalsDue >= 1; state.arrivalsDue--) {
    if (actors.length < MOST_ACTORS) addEnemy(run, drawFrom(state, [...kinds]), hero);
  }
  if (isBossWave(combat.time) && !state.boss) state.boss = addEnemy(run, 'boss', hero);
  for (const actor of actors) {
    const isItsTurn = (actor.entity + combat.tick) % TICKS_A_THOUGHT === 0;
    if (isItsTurn && actor.team === 'enemy') think(combat, actor, hero);
  }
}

export function addEnemy({ combat, state }: Run, kind: string, hero: Point, away = ARRIVAL_DISTANCE): Handle {
  const { radius, health, skill } = BREEDS[kind];
  const angle = TURN * roll(state);
  const place = { x: hero.x + away * Math.cos(angle), y: hero.y + away * Math.sin(angle) };
  const actor = combat.addActor({ ...place, radius, health, kind, team: 'enemy' });
  combat.equip(actor, skill);
  return actor;
}

function think(combat: Combat, enemy: ActorState, hero: Point): void {
  const { range, speed } = BREEDS[enemy.kind ?? ''];
  const { x: vx, y: vy } = velocityTowards(
    enemy,
    makeRoom(combat, enemy, standOff(enemy, hero, range)),
    speed,
  );
  combat.updateActor(enemy.actor, { vx, vy, facing: { x: hero.x - enemy.x, y: hero.y - enemy.y } });
  if (enemy.kind === 'boss') choosePatterns(combat, enemy);
}

/** The boss takes its patterns in turn, and two at once below half health. */
function choosePatterns(combat: Combat, { actor, health, maxHealth }: ActorState): void {
  const turn = Math.floor(combat.time / PATTERN_SECONDS);
  const atOnce = health < maxHealth / 2 ? 2 : 1;
  for (const [index, pattern] of BOSS_PATTERNS.entries()) {
    const isWanted = (index + turn) % BOSS_PATTERNS.length < atOnce;
    if (isWanted === combat.getSkill(actor, pattern)?.equipped) continue;
    if (isWanted) combat.equip(actor, pattern);
    else combat.unequip(actor, pattern);
  }
}
