import picocolors from 'picocolors';

export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
  readonly columns?: number;
  hasColors?(): boolean;
}

/** All that the command takes from its process. */
export interface Host {
  /** The working folder. */
  readonly folder: string;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly workerUrl: URL;
}

export const EXIT = { success: 0, failure: 1, usage: 2 } as const;

/** The command line asks for something that cannot be done. */
export class UsageError extends Error {}

export type Colours = ReturnType<typeof picocolors.createColors>;

export const coloursOf = (output: Output): Colours => picocolors.createColors(output.hasColors?.() ?? false);
