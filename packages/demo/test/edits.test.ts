import { type ContentData, parseContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { Draft } from '../src/content/draft.ts';
import { printContent } from '../src/content/print.ts';
import { statusOf } from '../src/content/status.ts';
import { tickRange } from '../src/scenes/archery/rules.ts';
import { refit } from '../src/scenes/armoury/hero.ts';
import { progressOf, updateProgress } from '../src/scenes/survive/state.ts';
import { rankOf } from '../src/scenes/survive/upgrades.ts';
import { games } from './games.ts';

/** Some content, with more definitions or other ones. */
const edited = (base: ContentData, { projectiles, skills, modifiers, actors }: ContentData) =>
  parseContent(
    printContent({
      ...base,
      projectiles: { ...base.projectiles, ...projectiles },
      skills: { ...base.skills, ...skills },
      modifiers: { ...base.modifiers, ...modifiers },
      actors: { ...base.actors, ...actors },
    }),
  );

describe('a rename', () => {
  const weapon = (cooldown: number) =>
    ({ meta: { role: 'weapon' }, cooldown, effects: [{ type: 'fire', projectile: 'arrow' }] }) as const;
  const item = { meta: { role: 'item' }, maxStacks: 5 };

  test('leaves a run its levels, stacks, offer and tally, at a rewind too', () => {
    const { match, rules, run } = games.survive();
    const { hero } = match.state;
    match.changeContent(edited(rules.content, { skills: { mine: weapon(1) }, modifiers: { charm: item } }));
    match.combat.equip(hero, 'mine', { level: 3 });
    match.combat.addModifier(hero, 'charm', { stacks: 2 });
    run(40);
    updateProgress(match, { offer: [{ kind: 'weapon', name: 'mine' }] });
    match.state.tally = [{ cause: 'mine › arrow', skill: 'mine', amount: 9 }];

    match.changeContent(edited(rules.content, { skills: { zap: weapon(2) }, modifiers: { luck: item } }));
    const ranks = () => [
      rankOf(match, { kind: 'weapon', name: 'zap' }),
      rankOf(match, { kind: 'item', name: 'luck' }),
    ];
    expect(ranks()).toEqual([3, 2]);
    expect(progressOf(match).offer).toEqual([{ kind: 'weapon', name: 'zap' }]);
    expect(match.state.tally).toEqual([{ cause: 'zap › arrow', skill: 'zap', amount: 9 }]);
    match.seek(1);
    expect(ranks()).toEqual([3, 2]);
  });

  test('of two weapons at once tells them apart', () => {
    const { match, rules } = games.armoury();
    match.changeContent(edited(rules.content, { skills: { fast: weapon(1), slow: weapon(2) } }));
    refit(match, { weapons: ['fast'] });
    match.changeContent(edited(rules.content, { skills: { tortoise: weapon(2), hare: weapon(1) } }));
    expect(match.state.weapons).toEqual(['hare']);
  });

  test('of two weapons and what is in them tells them apart by their titles', () => {
    const { match, rules } = games.armoury();
    const titled = (title: string, cooldown: number) => ({
      ...weapon(cooldown),
      meta: { role: 'weapon', title },
    });
    match.changeContent(edited(rules.content, { skills: { a: titled('A', 1), b: titled('B', 1) } }));
    refit(match, { weapons: ['b'] });
    match.changeContent(edited(rules.content, { skills: { c: titled('A', 2), d: titled('B', 2) } }));
    expect(match.state.weapons).toEqual(['d']);
  });

  test('leaves the gun its ammunition', () => {
    const { match, rules } = games.artillery();
    const { shell } = match.combat.content.projectiles;
    match.changeContent(edited(rules.content, { projectiles: { mine: shell } }));
    match.state.ammunition = 'mine';
    match.changeContent(edited(rules.content, { projectiles: { rock: shell } }));
    expect(match.state.ammunition).toBe('rock');
  });
});

describe('the quiver of 12', () => {
  const straight = { path: { type: 'direction', speed: 300 } } as const;

  function range(changes: ContentData) {
    const { match, rules } = games.archery();
    const { archer } = match.state;
    const wait = (ticks: number) => {
      for (let i = 0; i < ticks; i++) match.step(() => tickRange(match));
    };
    match.changeContent(edited(rules.content, changes));
    for (let shot = 0; shot < 5; shot++) {
      expect(match.combat.cast(archer, 'arrow', { direction: { x: 0, y: 0, z: 1 } }).ok).toBe(true);
      wait(13);
    }
    return { match, rules, wait, arrows: () => match.combat.getSkill(archer, 'arrow')?.ammo };
  }

  test('gets back the arrows that an edit drops, and no others', () => {
    const { match, rules, wait, arrows } = range({});
    match.changeContent(edited(rules.content, {}));
    wait(1);
    expect(arrows()).toBe(12 - 5);
    match.changeContent(edited(rules.content, { projectiles: { arrow: straight } }));
    wait(1);
    expect(arrows()).toBe(12);
  });

  test.each([[12], [[12, 20]], [{ base: 12, perLevel: 8 }]])(
    'is not emptied by a bow that fires something else (%j)',
    (capacity) => {
      const bow = { ammo: { capacity }, effects: [{ type: 'fire', projectile: 'bolt' }] } as const;
      expect(range({ projectiles: { bolt: straight }, skills: { arrow: bow } }).arrows()).toBe(12);
    },
  );
});

describe('an edit to an actor', () => {
  test('reaches the armoury’s hero where it stands, and leaves it its kit', () => {
    const { match, rules, run } = games.armoury();
    const hero = () => match.combat.getActor(match.state.hero.actor);
    run(60);
    const { x, y, actor } = hero() ?? {};
    match.changeContent(edited(rules.content, {}));
    expect(hero()?.actor).toBe(actor);
    match.changeContent(
      edited(rules.content, { actors: { hero: { radius: 40, health: 900, skills: ['bite'] } } }),
    );
    expect(hero()).toMatchObject({ x, y, radius: 40, health: 900 });
    for (const skill of ['bite', 'plasma_mortar'])
      expect(match.combat.getSkill(match.state.hero.actor, skill)?.equipped).toBe(true);
    expect(match.combat.getModifiers(match.state.hero.actor)).toMatchObject([
      { name: 'more_projectiles', stacks: 1 },
    ]);
  });

  test.each([
    ['"health": 300', '"health": 900', 'Your edits are running. Soon.'],
    ['"health": 32', '"health": 33', 'New ones take the change.'],
    ['"figure": "knight"', '"figure": "dart"', 'Your edits are running.'],
  ])('says whom it reaches, for %s', (from, to, ending) => {
    const draft = new Draft(
      { ...games.armoury().scene, heroEdits: 'Soon.' },
      { read: () => undefined, write: () => 'stored' },
    );
    draft.replace(draft.text.replace(from, to));
    expect(statusOf(draft).slice(-ending.length)).toBe(ending);
  });
});
