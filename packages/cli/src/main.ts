#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { EXIT, type Output } from './host.ts';
import { run } from './program.ts';

let hasLostOutput = false;

function reportLostOutput(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe once it has seen enough.
  if (error.code === 'EPIPE' || hasLostOutput) return;
  hasLostOutput = true;
  process.exitCode = EXIT.usage;
  process.stderr.write(`error: the output could not be written: ${error.message}\n`);
}

/** Node's own stream takes a short write to a file for a whole one, which would hide a disk that has just filled. */
const redirected: Output = {
  write(text) {
    try {
      writeFileSync(process.stdout.fd, text);
    } catch (error) {
      reportLostOutput(error as NodeJS.ErrnoException);
    }
  },
};

process.stdout.on('error', reportLostOutput);
// There is nowhere left to report this one, and the exit code still tells how the run went.
process.stderr.on('error', () => {});

const exitCode = await run(process.argv.slice(2), {
  folder: process.cwd(),
  stdout: fstatSync(process.stdout.fd).isFile() ? redirected : process.stdout,
  stderr: process.stderr,
  workerUrl: new URL('./worker.js', import.meta.url),
});
if (!hasLostOutput) process.exitCode = exitCode;
