import { type Command, InvalidArgumentError, Option } from 'commander';
import { declareSources, type SourceOptions } from '../content/sources.ts';
import { ENCOUNTER_NAMES, HERO } from '../lab/encounters.ts';
import { MOST_LEVELS } from '../lab/notation.ts';
import type { Conditions } from '../lab/trial.ts';

export interface Sweep {
  /** Every skill that has no level of its own, if left out. */
  name: string | undefined;
  levels: number[];
}

export interface SimulateOptions extends SourceOptions, Omit<Conditions, 'hero' | 'arrival'> {
  build?: string[];
  encounter?: string[];
  hero?: string;
  sweep?: Sweep;
  rank?: boolean;
  scenario?: string;
  seeds?: number;
  firstSeed: number;
  distance?: number;
  workers?: number;
  json?: boolean;
  csv?: boolean;
  out?: string;
  html?: string;
}

const MOST_SWEPT = 100;
/** A scenario brings its own content, actors and seed. */
const NOT_FOR_SCENARIOS =
  'arsenal build encounter hero heroHealth sweep rank seeds firstSeed seconds health distance scale tickRate'.split(
    ' ',
  );

const EXAMPLES = `
Examples:
  fusillade simulate                                 every weapon in the arsenal
  fusillade simulate content -b bow -b bow@3+quiver  compare two builds of your own
  fusillade simulate -b arrow --sweep 1..5           a weapon at each level
  fusillade simulate -b arrow --rank --html r.html   what each modifier adds
  fusillade simulate -b arrow -e 'zombie*6' --rank   which of them keep you alive`;

export function declareSimulate(command: Command): Command {
  return declareSources(command)
    .description(
      'Measure builds against stock encounters or your own actors, or play a scenario. With no paths it uses the arsenal.',
    )
    .optionsGroup('What to run:')
    .option(
      '-b, --build <build>',
      'skills and modifiers, as in "arrow@3+whetstone*2"; repeat it to compare',
      collect,
    )
    .option(
      '-e, --encounter <list>',
      `any of ${ENCOUNTER_NAMES.join(', ')} (default: all), or waves of actors that fight back, as in "bat*8+lich@2"`,
      collect,
    )
    .option(
      '--sweep <levels>',
      'run each level: "1..5" for the skills, or "name=1..5" for one part or enemy',
      readSweep,
    )
    .option('--rank', 'rank each permanent modifier by what it adds to the build')
    .addOption(new Option('--scenario <file>', 'play a recorded fight instead').conflicts(NOT_FOR_SCENARIOS))
    .optionsGroup('The fights:')
    .option(
      '--seeds <count>',
      'fights for each build and encounter (default: 20, or 3 with no --build)',
      whole(1, 10_000),
    )
    .option('--first-seed <seed>', 'the seed of the first', whole(0, 1e9), 1)
    .option('--seconds <seconds>', 'the length of each', decimal(0.1, 3600), 20)
    .option('--health <amount>', "every enemy's health", decimal(0.001, 1e100))
    .option('--hero <actor>', 'against actors: the one that carries the build, as in "knight@2"')
    .option(
      '--hero-health <amount>',
      `against actors: the hero's health (default: its own, or ${HERO.health})`,
      decimal(0.001, 1e100),
    )
    .option(
      '--distance <length>',
      'from the hero to the first enemy (default: to suit the build)',
      decimal(0, 1e9),
    )
    .option('--scale <length>', 'your length for one pixel, such as 0.03 for metres', decimal(1e-6, 1e6), 1)
    .option('--tick-rate <rate>', 'ticks a second', whole(10, 1000), 60)
    .option('--workers <count>', 'threads (default: one a core, for a long run)', whole(1, 256))
    .optionsGroup('Output:')
    .addOption(new Option('--json', 'print JSON').conflicts('csv'))
    .option('--csv', 'print CSV')
    .option('-o, --out <file>', 'write to a file instead of printing')
    .option('--html <file>', 'also write a report with charts', htmlFile)
    .addHelpText('after', EXAMPLES);
}

function refuse(expected: string): never {
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

function number(form: RegExp, noun: string) {
  return (min: number, max: number) => (text: string) => {
    const fits = form.test(text) && Number(text) >= min && Number(text) <= max;
    return fits ? Number(text) : refuse(`${noun} from ${min} to ${max}`);
  };
}

const whole = number(/^\d+$/, 'a whole number');
const decimal = number(/^\d*\.?\d+(e[-+]?\d+)?$/i, 'a number, with a point for any decimals,');

const collect = (text: string, earlier: string[] = []) => [...earlier, text];

function readSweep(text: string): Sweep {
  const { name, from, to } = /^(?:(?<name>.+)=)?(?<from>\d+)(?:\.\.|-)(?<to>\d+)$/s.exec(text)?.groups ?? {};
  const [first, last] = [Number(from), Number(to)];
  if (!(first >= 1 && last >= first && last <= MOST_LEVELS && last - first < MOST_SWEPT)) {
    refuse(`up to ${MOST_SWEPT} rising levels, as in "1..5" or "arrow=1..5"`);
  }
  return { name, levels: Array.from({ length: last - first + 1 }, (_, i) => first + i) };
}

/** So that `--html content.json`, a slip for `--html report.html content.json`, overwrites nothing. */
const htmlFile = (file: string) => (/\.html?$/i.test(file) ? file : refuse('a file name that ends in .html'));
