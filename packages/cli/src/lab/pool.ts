import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ContentFiles } from 'fusillade';
import type { Reading } from './meter.ts';
import type { Conditions, Trial } from './trial.ts';

/** Content cannot cross between threads, so each worker parses it again. */
export interface WorkerSetup {
  files: ContentFiles;
  kindsFile: string | undefined;
  conditions: Conditions;
}

/** Gives each worker the next trial as it falls idle. The readings are in the trials' order, whoever ran them. */
export async function runInWorkers(
  trials: readonly Trial[],
  { url, count, setup }: { url: URL; count: number; setup: WorkerSetup },
  onReading: () => void,
): Promise<Reading[]> {
  const readings = new Array<Reading>(trials.length);
  const workers = Array.from({ length: count }, () => new Worker(url, { workerData: setup }));
  const queue = trials.entries();
  try {
    await Promise.all(
      workers.map(async (worker) => {
        for (const [index, trial] of queue) {
          worker.postMessage(trial);
          [readings[index]] = await once(worker, 'message');
          onReading();
        }
      }),
    );
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return readings;
}
