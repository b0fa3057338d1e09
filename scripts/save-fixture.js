// Writes the version 1 save that every later release must open, from the built package.
// Players have saves like it from the day that the format is released, so after that it is never run again.
import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineContent, recordCombat } from '../dist/index.js';
import { BUSY_CONTENT, BUSY_OPTIONS, startBusyFight } from '../packages/combat/test/saves/busy-fight.js';
import { decode } from '../packages/combat/test/saves/byte-format.js';
import { visibleState } from '../packages/combat/test/saves/visible-state.js';

const FOLDER = 'packages/combat/test/saves/version-1';
/** These come and go, so the fight runs until it has them all at once. */
const FLEETING = ['Proc', 'Burst', 'Beam', 'Windup', 'FlightTimer', 'Rest', 'Push', 'Orb', 'Homing'];
const LATEST_TICK = 3600;
const hasAll = ({ tables }) => FLEETING.every((name) => name in tables);

const content = defineContent(BUSY_CONTENT);
const { combat, scenario } = recordCombat({ ...BUSY_OPTIONS, content, checkpointEvery: 60 });
const step = startBusyFight(combat);
while (!hasAll(decode(combat.snapshot()))) {
  if (combat.tick === LATEST_TICK) throw new Error(`The fight never had all of ${FLEETING} at once.`);
  step();
}
// Its event is still pending in the save.
combat.heal(combat.actors()[0].actor, 1);

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/save.bin`, combat.snapshot());
const files = { content: BUSY_CONTENT, scenario: scenario(), state: visibleState(combat) };
for (const [name, data] of Object.entries(files))
  writeFileSync(`${FOLDER}/${name}.json`, JSON.stringify(data));
execSync(`npx biome format --write ${FOLDER}`, { stdio: 'inherit' });
console.log(`Saved tick ${combat.tick} in ${FOLDER}`);
