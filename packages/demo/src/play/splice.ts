import type { Handle, Scenario, ScenarioCommand } from 'fusillade';
import { toBase64 } from './base64.ts';
import type { Moment } from './moment.ts';
import { MAKERS, type Take } from './recorder.ts';

/** One scenario from the takes that lead from one moment to a later one, under the same content. */
export function splice(first: Moment<unknown>, last: Moment<unknown>): Scenario {
  const takes = [last.take];
  while (takes[0] !== first.take && takes[0].previous) takes.unshift(takes[0].previous);

  const names = new HandleNames();
  const commands: ScenarioCommand[] = [];
  const checkpoints: NonNullable<Scenario['checkpoints']> = [];
  const scenarios = takes.map((take) => take.read());
  for (const [i, take] of takes.entries()) {
    // The first moment's snapshot has had its own tick's commands.
    const from = i === 0 ? first.tick + 1 : take.startTick;
    const to = takes[i + 1]?.startTick ?? last.tick;
    const isInside = ({ tick }: { tick: number }) => tick >= from && tick <= to;
    for (const command of names.translate(take, scenarios[i], isInside)) commands.push(command);
    // The next take may have given more commands in the tick where the two meet.
    const isSettled = ({ tick }: { tick: number }) => tick < to || take === last.take;
    checkpoints.push(...(scenarios[i].checkpoints ?? []).filter(isInside).filter(isSettled));
  }
  const { startHandles } = names;
  return {
    ...scenarios[0],
    start: toBase64(first.bytes),
    startHandles,
    commands,
    checkpoints,
    ticks: last.tick,
  };
}

/**
 * Each take names handles in its own way. This gives a handle one name throughout, which comes from the command
 * that made it if the scenario has that. A later release, which may issue other numbers, then still plays it.
 */
class HandleNames {
  readonly startHandles: Record<string, Handle> = {};
  private readonly makers = new Map<Handle | undefined, ScenarioCommand>();

  /** Copies of some of a take's commands. */
  *translate(
    take: Take,
    { commands, startHandles = {} }: Pick<Scenario, 'commands' | 'startHandles'>,
    isWanted: (command: ScenarioCommand) => boolean,
  ): Generator<ScenarioCommand> {
    const handles = new Map<unknown, Handle | undefined>(Object.entries(startHandles));
    const rename = (key: string, value: unknown) =>
      key === '$handle' ? this.nameOf(handles.get(value)) : value;
    const results = take.made.values();
    for (const command of commands) {
      const { tick, call, args, as } = command;
      const made = MAKERS.some((maker) => maker === call) ? results.next().value : undefined;
      if (as !== undefined) handles.set(as, made);
      if (!isWanted(command)) continue;
      const copy = { tick, call, args: JSON.parse(JSON.stringify(args, rename)) };
      this.makers.set(made, copy);
      yield copy;
    }
  }

  private nameOf(handle: Handle | undefined): string | null {
    if (handle === undefined) return null;
    const name = `h${handle.toString(36)}`;
    const maker = this.makers.get(handle);
    if (maker) maker.as = name;
    else this.startHandles[name] = handle;
    return name;
  }
}
