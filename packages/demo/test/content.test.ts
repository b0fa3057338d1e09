import { parseContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { applyChanges, changedNames, changesBetween } from '../src/content/changes.ts';
import { Draft, type Texts } from '../src/content/draft.ts';
import { printContent } from '../src/content/print.ts';
import { review } from '../src/content/review.ts';
import { copyOfWeapon, newWeapon } from '../src/content/weapons.ts';
import { listed } from '../src/game/meta.ts';
import { addRecent, noDamageSince, ratesAt } from '../src/game/recent-damage.ts';
import { totalOf } from '../src/game/tally.ts';
import { writeScenarioFile } from '../src/play/scenario-file.ts';
import { content as shipped } from '../src/scenes/armoury/content.ts';
import { refit } from '../src/scenes/armoury/hero.ts';
import { FIRST_WEAPONS } from '../src/scenes/armoury/kit.ts';
import { packLink, unpackLink } from '../src/shell/link.ts';
import { games, type Unattended, unreachable } from './games.ts';

const stockText = printContent(shipped);
const stock = parseContent(stockText);
const ownText = applyChanges(stockText, newWeapon(stock));

/** Each finding, with the text that it marks. */
const marks = (text: string, running = stock) =>
  review(text, { shipped, running }).findings.map(({ offset, length, message, severity }) => [
    severity,
    text.slice(offset, offset + length),
    message,
  ]);

describe.each(Object.entries(games))('%s', (_, create) => {
  test('ships content with no findings, which its own scenarios do not count as edited', () => {
    const { rules, run, scene, match } = create() as Unattended;
    const text = printContent(rules.content);
    expect(review(text, { shipped: rules.content }).findings).toEqual([]);
    run(1);
    const { content } = JSON.parse((writeScenarioFile(scene, match) ?? unreachable()).text);
    expect(changedNames(changesBetween(text, printContent(content)))).toEqual([]);
  });
});

describe('a review', () => {
  test('marks a misspelt name where it is defined, as well as where it is used', () => {
    expect(marks(ownText.replace('"my_shot": {', '"my_shto": {'))).toEqual([
      ['error', '"my_shto"', expect.stringContaining('"my_shot"')],
      ['error', '"my_shot"', expect.stringContaining('unknown projectile')],
    ]);
  });

  test('marks a new name that came as a used one went, however unlike', () => {
    const [first] = marks(ownText.replace('"my_shot": {', '"pebble": {'), parseContent(ownText));
    expect(first.slice(0, 2)).toEqual(['error', '"pebble"']);
  });

  test('refuses to lose a name that the scene relies on', () => {
    const text = stockText.replace('"bite": {', '"chew": {');
    expect(review(text, { shipped }).content).toBeUndefined();
    expect(marks(text)[0]).toEqual(['error', '"chew"', expect.stringContaining('relies on "bite"')]);
  });

  test.each([
    ['"role": "weapon"', '"role": "wepon"', '"wepon"', 'Did you mean "weapon"?'],
    ['"role": "weapon"', '"role": "item"', '"item"', '"weapon"'],
    ['"role": "weapon"', '"rol": "weapon"', '"rol"', 'Did you mean "role"?'],
    ['"shape": "bolt"', '"shape": "blot"', '"blot"', '"bolt"'],
    ['"colour": "#4dffd2"', '"color": "#4dffd2"', '"color"', 'Did you mean "colour"?'],
    ['"colour": "#4dffd2"', '"colour": "teal"', '"teal"', '"#ffc94d"'],
  ])('warns of %s written as %s', (right, wrong, marked, advice) => {
    expect(marks(ownText.replace(right, wrong))).toEqual([
      ['warning', marked, expect.stringContaining(advice)],
    ]);
  });

  test('leaves alone what else a user keeps in meta', () => {
    expect(marks(ownText.replace('"role": "weapon"', '"role": "weapon", "price": 5'))).toEqual([]);
  });
});

describe('making a weapon', () => {
  test('twice gives two, with no findings', () => {
    const text = applyChanges(ownText, newWeapon(parseContent(ownText)));
    expect(marks(text)).toEqual([]);
    expect(changedNames(changesBetween(stockText, text)).sort()).toEqual([
      'projectiles.my_shot',
      'projectiles.my_shot2',
      'skills.my_weapon',
      'skills.my_weapon2',
    ]);
  });

  test('by copying takes its parts along, and shares its ailments', () => {
    const text = applyChanges(stockText, copyOfWeapon(stock, 'plasma_mortar'));
    const { skills, projectiles } = parseContent(text);
    expect(skills.plasma_mortar_copy).toMatchObject({
      meta: { title: 'Plasma mortar copy' },
      effects: [{ projectile: 'plasma_shell_copy' }],
    });
    expect(projectiles.plasma_shell_copy.onDespawn).toMatchObject([
      { skill: 'plasma_blast_copy' },
      { skill: 'plasma_fire_copy' },
    ]);
    expect(skills.plasma_fire_copy.effects).toEqual(stock.skills.plasma_fire.effects);
  });

  test('by copying works for every weapon', () => {
    const weapons = [...listed(stock.skills, 'weapon').keys()];
    const definitions = weapons.flatMap((weapon) => copyOfWeapon(stock, weapon).definitions);
    const { content, findings } = review(applyChanges(stockText, { definitions }), { shipped });
    expect([findings, listed(content?.skills ?? {}, 'weapon').size]).toEqual([[], 2 * weapons.length]);
  });
});

describe('a weapon of one’s own', () => {
  function armed() {
    const game = games.armoury();
    game.match.changeContent(parseContent(ownText));
    refit(game.match, { weapons: ['my_weapon'] });
    game.run(60);
    expect(
      game.match.combat.liveProjectiles('my_shot').length + game.match.state.damage.seconds.length,
    ).toBeGreaterThan(0);
    return game;
  }

  test('gives way to the stock kit when it is deleted, and at a rewind to when it was held', () => {
    const { match, run } = armed();
    expect(match.changeContent(stock)).toContainEqual(expect.objectContaining({ key: 'skills.my_weapon' }));
    expect(match.state.weapons).toEqual(FIRST_WEAPONS);
    run(30);
    expect(match.seek(2)).toContainEqual(expect.objectContaining({ key: 'skills.my_weapon' }));
    expect([match.combat.tick, match.state.weapons]).toEqual([30, FIRST_WEAPONS]);
  });

  test('stays in hand when it is renamed, and the figures begin afresh', () => {
    const { match } = armed();
    match.changeContent(parseContent(ownText.replace('"my_weapon"', '"zapper"')));
    expect(match.combat.getSkill(match.state.hero.actor, 'zapper')?.equipped).toBe(true);
    expect(match.state).toMatchObject({ weapons: ['zapper'], kills: 0, damage: { since: 1, seconds: [] } });
  });
});

test('the rate of damage forgets all but the last few seconds', () => {
  const recent = noDamageSince(0);
  const hit = (from: number, to: number, amount: number) => {
    for (let time = from + 0.25; time < to; time += 0.5) addRecent(recent, { cause: ['bow'], amount, time });
  };
  hit(0, 60, 15);
  expect(totalOf(ratesAt(recent, 60))).toBeCloseTo(30);
  hit(60, 66, 30);
  expect(totalOf(ratesAt(recent, 66))).toBeCloseTo(60);
  expect(ratesAt(recent, 72)).toEqual([]);
});

test('edits that were stored before a definition was shipped gain it, and lose nothing', () => {
  const { bite, ...skills } = shipped.skills ?? {};
  const old = applyChanges(printContent({ ...shipped, skills }), newWeapon(stock));
  const saved: Texts = { text: old, goodText: old };
  const { content, text } = new Draft(games.armoury().scene, { read: () => saved, write: unreachable });
  expect([content.skills.bite, Object.hasOwn(content.skills, 'my_weapon')]).toEqual([bite, true]);
  expect(text).toContain('// What fires it.');
});

describe('a link', () => {
  const edited = applyChanges(ownText.replace('"cooldown": 0.45', '"cooldown": 0.2'), { stats: ['lück'] });
  const code = packLink({ edits: changesBetween(stockText, edited) }) ?? '';

  test('is short, and carries edits with their comments', () => {
    expect(code).toMatch(/^[\w-]{1,1500}$/);
    const text = applyChanges(stockText, unpackLink(code).edits);
    expect(changedNames(changesBetween(edited, text))).toEqual([]);
    expect([parseContent(text).stats.includes('lück'), text.includes('// What fires it.')]).toEqual([
      true,
      true,
    ]);
  });

  test.each([code.slice(0, -20), '!', 'AAAA', 'A'.repeat(100_001)])(
    'that is damaged is refused (%#)',
    (damaged) => {
      expect(() => unpackLink(damaged)).toThrow(/damaged|too long/);
    },
  );
});
