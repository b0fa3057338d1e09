import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Starts a script that answers by message. If the script fails, so does the run. */
export function startChild(script, args, execArgv = []) {
  const child = fork(new URL(script, import.meta.url), args, { execArgv });
  child.on('exit', (code, signal) => {
    if (code !== 0) throw new Error(`${args.join(', ')} stopped (${signal ?? `exit code ${code}`}).`);
  });
  return { child, answer: async () => (await once(child, 'message'))[0] };
}
