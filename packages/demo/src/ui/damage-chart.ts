import type { Content } from 'fusillade';
import { cssColour, metaOf } from '../game/meta.ts';
import { RECENT_SECONDS } from '../game/recent-damage.ts';
import { type Tally, totalOf } from '../game/tally.ts';
import type { Game } from '../shell/scene.ts';
import { element, type Widget } from './element.ts';
import { wholeNumber } from './format.ts';

/** A bar for each cause, largest first, in the colour of the skill that began it. */
export function damageBars(tally: Tally, content: Content): HTMLElement[] {
  const rows = [...tally].sort((a, b) => b.amount - a.amount);
  const total = totalOf(tally) || 1;
  return rows.map(({ cause, skill, amount }) => {
    const row = element(
      'li',
      { title: cause },
      element('span', { className: 'cause' }, element('bdi', {}, cause)),
      element('b', {}, wholeNumber(amount)),
      element('span', { className: 'share' }, `${wholeNumber((100 * amount) / total)}%`),
    );
    row.style.setProperty(
      '--colour',
      cssColour(metaOf(content.skills[skill] ?? content.modifiers[skill]).colour),
    );
    row.style.setProperty('--filled', `${(100 * amount) / (rows[0].amount || 1)}%`);
    return row;
  });
}

export const damageChart = (...bars: HTMLElement[]) =>
  element('ol', { className: 'chart', ariaLabel: 'Damage by cause' }, ...bars);

/** `read` gives damage a second. */
export function liveChart(game: Game<unknown>, read: () => Tally): Widget {
  const chart = damageChart();
  const heading = element(
    'h2',
    { title: `Over the last ${RECENT_SECONDS} seconds` },
    'Damage a second, by cause',
  );
  return {
    root: element('section', { className: 'live-chart' }, heading, chart),
    refresh: () => chart.replaceChildren(...damageBars(read(), game.combat.content)),
  };
}
