import {
  type Combat,
  type CombatOptions,
  type Dropped,
  type Handle,
  type Recording,
  recordCombat,
  type Scenario,
} from 'fusillade';

const TICKS_BETWEEN_CHECKPOINTS = 120;

/** The commands that return a handle. */
export const MAKERS = ['addActor', 'spawn', 'drop', 'addWall', 'addBox', 'addLiquid'] as const;

/** A stretch of a fight that was recorded in one go. The engine's recorder starts afresh at each restore. */
export interface Take {
  readonly startTick: number;
  /** The take that had led to where this one starts. It may have gone on further, before a rewind. */
  previous: Take | undefined;
  /** What each of its `MAKERS` commands returned, in order. */
  readonly made: (Handle | undefined)[];
  read(): Omit<Scenario, 'start'>;
}

/** Made out here, so that it holds on to nothing but its value. */
const constant =
  <Value>(value: Value) =>
  () =>
    value;

/** A fight that is recorded as a chain of takes, so that its recording outlives a rewind. */
export class Recorder {
  readonly combat: Combat;
  private readonly recording: Recording;
  private take: Take;
  private isTakeKept = false;

  constructor(options: CombatOptions) {
    this.recording = recordCombat({ ...options, checkpointEvery: TICKS_BETWEEN_CHECKPOINTS });
    this.combat = this.recording.combat;
    this.take = this.newTake(undefined);
    for (const call of MAKERS) {
      const make = this.combat[call];
      const noting = (...args: unknown[]) => {
        const handle = Reflect.apply(make, this.combat, args);
        this.take.made.push(handle);
        return handle;
      };
      Object.assign(this.combat, { [call]: noting });
    }
  }

  /** The take in progress, which from now on can still be read after it has ended. */
  keepTake(): Take {
    this.isTakeKept = true;
    return this.take;
  }

  /** Starts a take from a snapshot, without whatever the content no longer has. `previous` is the take that led to it. */
  restore(bytes: Uint8Array, previous?: Take): Dropped[] {
    // Reading a large fight is slow, and dragging the timeline ends a take at every notch.
    const ended = this.isTakeKept ? this.take.read() : undefined;
    const { dropped } = this.combat.restore(bytes, { dropRemoved: true });
    if (ended) this.take.read = constant(ended);
    this.take = this.newTake(previous);
    this.isTakeKept = false;
    return dropped;
  }

  /** When the fight is done with, so that its takes no longer keep it in memory. */
  stop(): void {
    this.take.read = constant(this.take.read());
  }

  private newTake(previous: Take | undefined): Take {
    const read = () => {
      const { start, ...rest } = this.recording.scenario();
      return rest;
    };
    return { startTick: this.combat.tick, previous, made: [], read };
  }
}
