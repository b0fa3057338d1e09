import { type Core, floats, ints, type Kind, NONE, type NodeRange, Part, Vector } from '@fusillade/ecs-core';
import type { CastRates } from '../casting/cast-rates.ts';
import type { Casts } from '../casting/casts.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { Feature } from '../feature.ts';
import { type EffectInvocation, UNAIMED } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import { OngoingCasts } from '../invocations/ongoing.ts';
import { Pulses } from '../invocations/pulses.ts';
import { Stat } from '../modifiers/stats.ts';
import type { Budget } from '../procs/budget.ts';
import type { Repetition } from './context.ts';
import type { EffectRunner } from './runner.ts';

const anyEffect: NodeRange = (node) => node instanceof Part && (node.kind as Kind).family === 'effect';

interface Needs {
  core: Core;
  content: ContentIndex;
  casts: Casts;
  invocations: Invocations;
  castRates: CastRates;
  budget: Budget;
  runner: EffectRunner;
}

/** The timers of `context.repeat`, which make an effect last. They end as a sustained beam does. */
export class Repeats implements Feature {
  readonly pulses: Pulses;
  readonly includes;
  private readonly live;
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.live = new OngoingCasts(parts, {
      name: 'Repeat',
      kind: 'timer',
      // The last position of a target that it has lost. Its areas still go off at the spot.
      columns: { hasLostTarget: ints(), x: floats(), y: floats(), z: floats() },
      nodes: anyEffect,
      loseTarget: (row, place) => this.noteLoss(row, place),
    });
    this.includes = [this.live];
    this.pulses = new Pulses(parts.core, 'Repeat', this.live.rows, {
      pulse: (row) => this.pulse(row),
      end: (row) => this.live.remove(row),
    });
  }

  start(use: EffectInvocation, effect: EffectPart, { interval, duration }: Repetition): void {
    const { pulses } = this;
    const { casts, core } = this.parts;
    const seconds = duration * casts.factor(use.cast, Stat.duration);
    if (seconds === 0) return;
    const row = this.live.begin(use, effect.id);
    if (row === NONE) return;
    pulses.start(row, interval, core.clock.now + seconds);
  }

  private noteLoss(row: number, place: Vector): void {
    this.live.columns.hasLostTarget[row] = 1;
    place.write(this.live.columns, row);
  }

  private pulse(row: number): void {
    const { content, invocations, runner } = this.parts;
    const { columns, Invocation } = this.live;
    const use = this.live.open(row);
    if (invocations.reanchor(use)) {
      if (columns.hasLostTarget[row] === 1) {
        use.aim = UNAIMED;
        use.heading.pointAlong(use.origin, this.place.read(columns, row));
      }
      runner.pulse(content.node(Invocation.node[row]), use, this.pulses.columns.count[row]);
    }
    invocations.close();
  }
}
