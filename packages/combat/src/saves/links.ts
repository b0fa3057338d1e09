import { NONE } from '@fusillade/ecs-core';
import { malformed, type Save } from './read.ts';
import type { OpenTable, SavedRows } from './saved-rows.ts';

// The engine follows these links without looking, so a wrong one would have it throw or loop for ever.

type Link = readonly [table: string, field: string, target: string, mayBeNone?: 'or none'];

const LINKS: readonly Link[] = [
  ['Body', 'team', 'Team'],
  ['Projectile', 'team', 'Team'],
  ['Tally', 'victims', 'VictimSet', 'or none'],
  ['Payload', 'cast', 'Cast'],
  ['Wall', 'team', 'Team', 'or none'],
  ['Cast', 'team', 'Team', 'or none'],
  ['Cast', 'parent', 'Cast', 'or none'],
  ['Cast', 'sheet', 'Sheet', 'or none'],
  ['Cast', 'victims', 'VictimSet', 'or none'],
  ['CurrentSheet', 'sheet', 'Sheet'],
  ['Modifier', 'cast', 'Cast', 'or none'],
  ['WaitingModifier', 'cast', 'Cast', 'or none'],
  ['Orb', 'shot', 'Projectile'],
  ['OrbRecord', 'record', 'Orb'],
  ['Aura', 'zone', 'Zone'],
  ['Zone', 'owner', 'Body', 'or none'],
  ...['Zone', 'Beam', 'Burst', 'Windup', 'Proc'].map((name): Link => [`${name}Use`, 'cast', 'Cast']),
];

/** Their rows are freed when `references` reaches 0. */
const COUNTED = ['Cast', 'Sheet', 'VictimSet'];
const ACTOR_LISTS = ['Modifier', 'WaitingModifier', 'SkillSlot', 'Lockout', 'Orb', 'Aura', 'CurrentSheet'];

/** Refuses a save whose rows point at nothing, or round in a circle. */
export function checkLinks(save: Save, open: OpenTable): void {
  for (const [name, field, target, mayBeNone] of LINKS) {
    const values = open(name).column(field);
    const { rows } = open(target);
    if (
      !open(name).every((row) =>
        values[row] > 0 ? rows.has(values[row]) : values[row] === NONE && !!mayBeNone,
      )
    )
      malformed(`${name}.${field} points at nothing`);
  }
  for (const name of COUNTED) checkReferences(name, open);
  checkAncestry(open('Cast'));

  const [shots, records] = [open('Orb').column('shot'), open('OrbRecord').column('record')];
  if (!open('OrbRecord').every((shot) => shots[records[shot]] === shot)) malformed('its orbs are mixed up');

  for (const name of ACTOR_LISTS)
    checkLists(open(`${name}List`).column('first'), open(name), 'next', 'actor');
  checkLists(open('VictimSet').column('first'), open('VictimMark'), 'nextInSet', 'set');
  checkLists(open('Sheet').column('firstChange'), open('SheetChange'), 'next');
  checkProcs(save, open);
}

/** Each proc is either on the list of new ones or in an owner's queue, which knows its length and its end. */
function checkProcs(save: Save, open: OpenTable): void {
  const queues = open('ProcQueue');
  const [first, last, length] = ['first', 'last', 'length'].map((field) => queues.column(field));
  const firsts = new Float64Array(first.length + 1);
  firsts.set(first);
  firsts[first.length] = save.counters.get('Procs')?.first ?? NONE;
  checkLists(firsts, open('Proc'), 'next');
  const next = open('Proc').column('next');
  const addsUp = (queue: number) => {
    let [count, end] = [0, last[queue]];
    for (let proc = first[queue]; proc !== NONE; proc = next[proc]) [count, end] = [count + 1, proc];
    return count === length[queue] && end === last[queue];
  };
  if (!queues.every(addsUp)) malformed('the lists of Proc are broken');
}

function checkReferences(target: string, open: OpenTable): void {
  const spare = open(target).column('references');
  for (const [name, field] of LINKS.filter((link) => link[2] === target)) {
    for (const row of open(name).column(field)) spare[row]--;
  }
  if (!open(target).every((row) => spare[row] >= 0)) malformed(`${target}.references is too low`);
}

/** Each climb marks the casts that it passes, and stops at a mark. If that mark is its own, it has gone round. */
function checkAncestry(casts: SavedRows): void {
  const parents = casts.column('parent');
  const passedBy = new Int32Array(parents.length);
  const reachesRoot = (start: number) => {
    let cast = start;
    for (; cast !== NONE && passedBy[cast] === NONE; cast = parents[cast]) passedBy[cast] = start;
    return passedBy[cast] !== start;
  };
  if (!casts.every(reachesRoot)) malformed('a cast descends from itself');
}

/** Every item must be on exactly one list. `firsts` is by the list's owner, whom an item may name in `ownerField`. */
function checkLists(firsts: Float64Array, items: SavedRows, nextField: string, ownerField?: string): void {
  const next = items.column(nextField);
  const owners = ownerField === undefined ? undefined : items.column(ownerField);
  const isListed = new Uint8Array(next.length);
  const refuse = () => malformed(`the lists of ${items.name} are broken`);
  for (let owner = 0; owner < firsts.length; owner++) {
    for (let row = firsts[owner]; row !== NONE; row = next[row]) {
      if (!items.rows.has(row) || isListed[row] !== 0 || (owners && owners[row] !== owner)) refuse();
      isListed[row] = 1;
    }
  }
  if (!items.every((row) => isListed[row] === 1)) refuse();
}
