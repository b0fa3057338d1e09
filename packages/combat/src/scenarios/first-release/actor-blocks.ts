import type { Handle } from '@fusillade/ecs-core';
import type { ScenarioCommand } from '../scenario.ts';
import { BLOCK_SIZE, blockOf, rowOf } from './rows.ts';

/**
 * The block that 0.1.0 gave to actors when command `now` found theirs full. It took the lowest one that no
 * shots held, which only that release could say, so it is read from the handles that later commands use.
 * @param firstUses By raw actor handle, the first command that has it.
 */
export function nextActorBlock(
  commands: readonly ScenarioCommand[],
  now: number,
  held: readonly number[],
  firstUses: ReadonlyMap<Handle, number>,
): number {
  let lowestFree = 0;
  while (held.includes(lowestFree)) lowestFree++;
  // Handles were issued in ascending order, so the lowest is from the first of these blocks to be taken.
  const later = [...firstUses]
    .filter(([handle, use]) => use > now && !held.includes(blockOf(rowOf(handle))))
    .sort(([a], [b]) => a - b);
  // Low blocks are filled first, so one that is never mentioned again is most likely the highest.
  if (later.length === 0) return Math.max(-1, ...held) + 1;
  const blocks = later.map(([handle]) => blockOf(rowOf(handle)));
  const neededBy = later.reduce(
    (soonest, [, use], i) => (blocks[i] === blocks[0] ? Math.min(soonest, use) : soonest),
    Infinity,
  );
  // A block whose actors no command ever mentions leaves no trace, except that there are too few to go round.
  const mayBeUnmentioned =
    blocksAdded(commands.slice(now, neededBy)) > 1 && blocksAdded(commands.slice(now)) > new Set(blocks).size;
  return mayBeUnmentioned ? lowestFree : blocks[0];
}

/** How many blocks the crowd's greatest growth over these commands fills. */
function blocksAdded(commands: readonly ScenarioCommand[]): number {
  const removed = new Set<unknown>();
  let [added, peak] = [0, 0];
  for (const { call, args } of commands) {
    if (call === 'removeActor') removed.add(args[0]);
    if (call === 'addActor') peak = Math.max(peak, ++added - removed.size);
  }
  // The first block is one short.
  return Math.ceil((peak + 1) / BLOCK_SIZE);
}
