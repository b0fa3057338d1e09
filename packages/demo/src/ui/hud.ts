import type { Combat, DamageEvent } from 'fusillade';
import { element } from './element.ts';

const REFRESH_SECONDS = 0.2;
const CAUSES_SHOWN = 3;

/** The score over the picture, and the chain of names behind the latest damage to other teams. */
export class Hud {
  readonly root: HTMLElement;
  private readonly figures = element('div', { className: 'figures' });
  private readonly causeList = element('ul', { className: 'causes', ariaLabel: 'Latest causes of damage' });
  private readonly readings = new Map<HTMLOutputElement, () => number>();
  /** Oldest first. */
  private readonly causes = new Set<string>();
  private kills = 0;
  private damage = 0;
  private untilRefresh = 0;

  constructor(combat: Combat, team: string, hint: string) {
    const isOpponent = (actor: number) => combat.getActor(actor)?.team !== team;
    combat.events.on('damage', (event) => isOpponent(event.target) && this.record(event));
    combat.events.on('kill', ({ target }) => isOpponent(target) && this.kills++);
    this.addFigure('Kills', () => this.kills);
    this.addFigure('Damage', () => this.damage);
    this.addFigure('Shots', () => combat.projectileCount);
    const hintLine = element('p', { className: 'hint' }, hint);
    this.root = element('div', { className: 'hud' }, this.figures, hintLine, this.causeList);
  }

  addFigure(label: string, read: () => number): void {
    const output = element('output', { ariaLive: 'off' });
    this.readings.set(output, read);
    this.figures.append(element('label', {}, label, output));
  }

  draw(seconds: number): void {
    this.untilRefresh -= seconds;
    if (this.untilRefresh > 0) return;
    this.untilRefresh = REFRESH_SECONDS;
    for (const [output, read] of this.readings) output.value = Math.round(read()).toLocaleString('en');
    this.causeList.replaceChildren(...Array.from(this.causes, (cause) => element('li', {}, cause)));
  }

  private record({ amount, cause }: DamageEvent): void {
    this.damage += amount;
    // A skill and its projectile often share a name.
    this.causes.add(cause.filter((name, i) => name !== cause[i - 1]).join(' › '));
    const [oldest] = this.causes;
    if (this.causes.size > CAUSES_SHOWN) this.causes.delete(oldest);
  }
}
