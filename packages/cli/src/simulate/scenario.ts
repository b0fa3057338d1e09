import { resolve } from 'node:path';
import { type Handle, openScenario, type ScenarioCommand } from 'fusillade';
import { readText, requireFile, requireSize } from '../content/files.ts';
import { importKinds } from '../content/kinds.ts';
import type { Host } from '../host.ts';
import { figuresOf } from '../lab/figures.ts';
import { Meter } from '../lab/meter.ts';
import type { Report } from '../report/report.ts';
import { Progress } from './progress.ts';

const MOST_BYTES = 200e6;
/** These can change the health, team or presence of the actor that they are given, with no event. */
const SILENT: readonly ScenarioCommand['call'][] = [
  'updateActor',
  'removeActor',
  'addModifier',
  'removeModifier',
];

/** Plays a recorded fight to its end. Each team that takes damage is reported as an encounter would be. */
export async function simulateScenario(
  path: string,
  kindsPath: string | undefined,
  host: Host,
): Promise<Report> {
  const file = requireFile(path, host.folder);
  requireSize([file], MOST_BYTES);
  const kinds = await importKinds(kindsPath && resolve(host.folder, kindsPath));
  let meter!: Meter;
  const player = openScenario(readText(file), {
    kinds,
    watch(combat) {
      meter = new Meter(combat);
      meter.takeRollCall();
      return (call, [actor], result) => {
        if (call === 'addActor') meter.reread(result as Handle);
        else if (SILENT.includes(call)) meter.reread(actor as Handle);
      };
    },
  });
  const { combat } = player;
  const start = combat.time;
  const progress = new Progress(host.stderr, player.ticks - combat.tick, 'ticks');
  try {
    for (; player.step(); meter.takeRollCall()) progress.advance();
  } finally {
    progress.finish();
  }
  const against = meter.victims.map((team) => ({ encounter: team, ...figuresOf([meter.against(team)]) }));
  return {
    seconds: combat.time - start,
    tickRate: combat.tickRate,
    seeds: 1,
    firstSeed: null,
    encounters: meter.victims.map((name) => ({ name, about: 'the damage done to this team' })),
    builds: [
      { build: path, level: null, distance: null, distances: null, gain: null, against, modifiers: [] },
    ],
    divergence: player.divergence ?? null,
    release: player.release,
    checkpointsSetAside: player.checkpointsSetAside,
    notices: player.notice ? [player.notice] : [],
  };
}
