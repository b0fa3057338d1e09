import { cssColour, inWords, metaOf } from '../../game/meta.ts';
import { totalOf } from '../../game/tally.ts';
import { damageBars, damageChart } from '../../ui/damage-chart.ts';
import { element, rebuilding, type Widget } from '../../ui/element.ts';
import { clockTime, wholeNumber } from '../../ui/format.ts';
import { menu } from '../../ui/menu.ts';
import { byUpgrade } from './damage.ts';
import { improvementsOf } from './improvements.ts';
import { autopilotsPick } from './rules.ts';
import { progressOf, type Run, type Upgrade } from './state.ts';
import { allUpgrades, definitionOf, rankOf } from './upgrades.ts';

const CAUSES_IN_SUMMARY = 5;

/** What a card or a row says of an upgrade, in its colour. */
function describe<Tag extends 'button' | 'li'>(
  run: Run,
  tag: Tag,
  upgrade: Upgrade,
  note: string,
  text?: string,
) {
  const { title, description, colour } = metaOf(definitionOf(run, upgrade));
  const parts = [
    element('b', {}, title || inWords(upgrade.name)),
    element('small', {}, note),
    element('span', {}, text ?? description),
  ];
  const made = element(tag, {}, ...parts);
  made.style.setProperty('--colour', cssColour(colour));
  return made;
}

export function offerMenu(run: Run, take: (index: number) => void, signal: AbortSignal): Widget {
  function card(upgrade: Upgrade, index: number): HTMLElement {
    const rank = rankOf(run, upgrade);
    const next = upgrade.kind === 'weapon' ? `Level ${rank + 1}` : `Stack ${rank + 1}`;
    const isLevel = upgrade.kind === 'weapon' && rank > 0;
    const gains = isLevel ? improvementsOf(run.combat.content, upgrade.name, rank).join(' · ') : undefined;
    const button = describe(run, 'button', upgrade, rank === 0 ? `New ${upgrade.kind}` : next, gains);
    button.append(element('kbd', {}, String(index + 1)));
    button.classList.toggle('favoured', !run.state.isPlayer && index === autopilotsPick(progressOf(run)));
    button.onclick = () => take(index);
    return button;
  }
  return menu(
    () => JSON.stringify([progressOf(run).offer, progressOf(run).level, run.state.isPlayer]),
    () => {
      const { level, offer } = progressOf(run);
      if (offer.length === 0) return [];
      return [
        element('h2', {}, `Level ${level}`),
        element('section', { className: 'cards', ariaLabel: 'Upgrades' }, ...offer.map(card)),
      ];
    },
    signal,
  );
}

export function summary(run: Run, playAgain: () => void, signal: AbortSignal): Widget {
  return menu(
    () => JSON.stringify(progressOf(run).end),
    () => {
      const { end, level, kills } = progressOf(run);
      const { tally } = run.state;
      if (!end) return [];
      const { content } = run.combat;
      const facts = [
        clockTime(end.time),
        `level ${level}`,
        `${kills} kills`,
        `${wholeNumber(totalOf(tally))} damage`,
      ];
      return [
        element('h2', {}, end.isVictory ? 'The boss is dead' : 'You fell'),
        element(
          'section',
          { className: 'summary', ariaLabel: 'Summary' },
          element('p', {}, facts.join(' · ')),
          damageChart(...damageBars(byUpgrade(tally, content), content).slice(0, CAUSES_IN_SUMMARY)),
          element('button', { className: 'primary', onclick: playAgain }, 'Play again'),
        ),
      ];
    },
    signal,
  );
}

/** What the hero has, as the engine tells it. */
export function buildList(run: Run): Widget {
  const held = () =>
    [...allUpgrades(run, 'weapon'), ...allUpgrades(run, 'item')]
      .map((upgrade) => ({ upgrade, rank: rankOf(run, upgrade) }))
      .filter(({ rank }) => rank > 0);
  const rows = () =>
    held().map(({ upgrade, rank }) =>
      describe(run, 'li', upgrade, upgrade.kind === 'weapon' ? `Level ${rank}` : `×${rank}`),
    );
  return rebuilding(
    'build',
    () => JSON.stringify(held()),
    () => [element('h2', {}, 'Your build'), element('ul', { ariaLabel: 'Your build' }, ...rows())],
  );
}
