import { parentPort, workerData } from 'node:worker_threads';
import { parseContent } from 'fusillade';
import { importKinds } from './content/kinds.ts';
import type { WorkerSetup } from './lab/pool.ts';
import { runTrial, type Trial } from './lab/trial.ts';

const { files, kindsFile, conditions } = workerData as WorkerSetup;
const content = parseContent(files, { kinds: await importKinds(kindsFile) });

parentPort?.on('message', (trial: Trial) => parentPort?.postMessage(runTrial(content, trial, conditions)));
