import { defineContent, parseContent } from 'fusillade';
import { describe, expect, it } from 'vitest';
import { addBat, addHero, expectAt, fightOf, listen, run } from './tools.ts';

const hurt = (amount) => ({ cooldown: 1, target: {}, effects: [{ type: 'damage', amount }] });
const CONTENT = {
  skills: { bite: hurt({ base: 1, perLevel: 1 }), bow: hurt({ base: 10, perLevel: 10 }) },
  modifiers: { swift: { stats: [{ stat: 'moveSpeed', increase: 0.5 }] } },
  actors: {
    bat: {
      radius: 10,
      health: [20, 35],
      speed: 90,
      move: { type: 'chase' },
      skills: ['bite'],
      modifiers: ['swift'],
    },
    archer: {
      extends: 'bat',
      move: { type: 'keep_distance', min: 150, max: 250 },
      skills: [{ skill: 'bow', level: 2 }],
    },
    turret: { box: { width: 24, depth: 10 }, health: 50, mass: 'fixed', keepCorpse: true, kind: 'gun' },
  },
};

describe('an actor with a type', () => {
  it('has what its definition says, at its level', () => {
    const combat = fightOf(CONTENT);
    const [bat, elder] = [addBat(combat, 0, 0), addBat(combat, 0, 99, { level: 2 })];
    const archer = addBat(combat, 0, 200, { type: 'archer' });
    const turret = addBat(combat, 0, 300, { type: 'turret' });

    expect(combat.getActor(bat)).toMatchObject({
      type: 'bat',
      kind: 'bat',
      radius: 10,
      height: 20,
      health: 20,
      speed: 90,
      solid: true,
      mass: 1,
      level: 1,
    });
    expect(combat.getActor(elder)).toMatchObject({ health: 35, maxHealth: 35, level: 2 });
    expect(combat.getSkill(elder, 'bite').level).toBe(2);
    expect(combat.getModifiers(bat)).toMatchObject([{ name: 'swift', stacks: 1 }]);
    expect([combat.getSkill(archer, 'bow').level, combat.getSkill(archer, 'bite').equipped]).toEqual([
      2,
      false,
    ]);
    expect(combat.getActor(turret)).toMatchObject({
      kind: 'gun',
      box: { width: 24, depth: 10 },
      height: 24,
      mass: 'fixed',
    });
  });

  it('takes any other field over its definition', () => {
    const combat = fightOf(CONTENT);
    addHero(combat, { x: 500 });
    const own = { radius: 4, health: 7, speed: 10, kind: 'pup', solid: false };
    const modifiers = [{ modifier: 'swift', stacks: 2 }];
    const pup = addBat(combat, 0, 0, { ...own, move: { type: 'flee' }, skills: ['bow'], modifiers });
    const statue = addBat(combat, 0, 100, { move: null, vx: 4 });
    run(combat, 1);

    expect(combat.getActor(pup)).toMatchObject({ ...own, maxHealth: 7, height: 8 });
    expectAt(combat, pup, -20, 0);
    expect([combat.getSkill(pup, 'bow').equipped, combat.getSkill(pup, 'bite').equipped]).toEqual([
      true,
      false,
    ]);
    expectAt(combat, statue, 6, 100);
  });

  it('can still be looked up by whoever hears of its death, and is gone in the next step', () => {
    const combat = fightOf(CONTENT);
    const [bat, turret] = [
      addBat(combat, 0, 0, { data: { bounty: 3 } }),
      addBat(combat, 0, 99, { type: 'turret' }),
    ];
    const heard = [];
    combat.events.on('kill', ({ target, kind }) => heard.push([kind, combat.getActor(target).data]));
    const removed = listen(combat, 'actorRemoved');
    for (const actor of [bat, turret]) combat.damage(actor, 99);
    combat.step();
    expect(heard).toEqual([
      ['bat', { bounty: 3 }],
      ['gun', undefined],
    ]);

    combat.step();
    expect(combat.actors()).toMatchObject([{ actor: turret, alive: false }]);
    expect(removed).toMatchObject([{ actor: bat, type: 'bat', kind: 'bat', team: 'enemy', reason: 'death' }]);
  });

  it('has its kind in the events about it', () => {
    const shot = { path: { type: 'direction', speed: 6000 }, damage: 1 };
    const combat = fightOf({ ...CONTENT, projectiles: { shot } });
    const names = [
      'actorAdded',
      'modifierStart',
      'cast',
      'hit',
      'damage',
      'heal',
      'kill',
      'modifierEnd',
      'actorRemoved',
    ];
    const kinds = {};
    addHero(combat, { x: 500 });
    const bat = addBat(combat, 0, 0);
    for (const name of names) {
      combat.events.on(name, (event) => {
        if ((event.actor ?? event.caster ?? event.target) === bat) kinds[name] = event.kind;
      });
    }
    combat.spawn('shot', { x: -50, y: 0, team: 'player', direction: { x: 1, y: 0 } });
    combat.step();
    combat.heal(bat, 1);
    combat.damage(bat, 99);
    run(combat, 0.1);
    expect(kinds).toEqual(Object.fromEntries(names.map((name) => [name, 'bat'])));
  });

  it('is refused whole if anything about it is wrong', () => {
    const combat = fightOf(CONTENT);
    const before = combat.hash();
    const cases = [
      [{ type: 'bta' }, 'addActor: unknown actor "bta". Did you mean "bat"?'],
      [{ mass: 'heavy' }, 'mass must be "fixed"'],
      [{ mass: -1 }, 'mass must be a number'],
      [{ level: 0 }, 'level must be a whole number'],
      [{ skills: ['bwo'] }, 'skills[0]: unknown skill "bwo"'],
      [{ move: { type: 'chse' } }, 'move.type: unknown move type "chse"'],
      [{ move: { type: 'keep_distance', min: 9, max: 1 } }, 'min must not be above max'],
      [{ data: new Date(0) }, 'data must be plain JSON'],
    ];
    for (const [fields, message] of cases) expect(() => addBat(combat, 0, 0, fields)).toThrow(message);
    expect(combat.hash()).toBe(before);
  });
});

describe('an actor with no type', () => {
  it('walks through walls and others, keeps its facing and its corpse, and is not announced', () => {
    const combat = fightOf();
    const added = listen(combat, 'actorAdded');
    combat.addWall({ x1: -99, y1: 20, x2: 99, y2: 20 });
    const [a, b] = [0, 1].map(() =>
      combat.addActor({ x: 0, y: 0, radius: 10, team: 'a', vy: 60, health: 1 }),
    );
    run(combat, 1);
    combat.damage(b, 1);
    run(combat, 1);
    expectAt(combat, a, 0, 120);
    expect(combat.getActor(b)).toMatchObject({
      alive: false,
      facing: { x: 1, y: 0 },
      solid: false,
      type: undefined,
    });
    expect(added).toEqual([]);
  });
});

describe('the content of actors and pickups', () => {
  it('is checked', () => {
    const data = {
      actors: {
        blob: {},
        both: { radius: 1, box: { width: 1, depth: 1 } },
        lost: { radius: 1, move: { type: 'follow' }, mass: 'huge', skills: [{ skill: 'nope' }] },
      },
      pickups: { gem: { radius: 1, effects: [{ type: 'summon', actor: 'blb' }] } },
    };
    let paths = [];
    try {
      defineContent(data);
    } catch (error) {
      paths = error.problems.map(({ path }) => path);
    }
    expect(paths).toEqual([
      'actors.blob.radius',
      'actors.both.radius',
      'actors.lost.move.distance',
      'actors.lost.mass',
      'actors.lost.skills[0].skill',
      'pickups.gem.effects[0].actor',
    ]);
  });

  it('is read from folders, where a list of skills is no section', () => {
    const content = parseContent({
      'game/actors/bat.json': '{ "radius": 10, "skills": ["bite"], "modifiers": ["angry"] }',
      'game/modifiers/angry.json': '{ "skills": ["bite"] }',
      'game/pickups/gem.json': '{ "radius": 4 }',
      'game/skills/bite.json': '{ "effects": [{ "type": "drop", "pickup": "gem" }] }',
    });
    expect([content.actors.bat.skills, content.modifiers.angry.skills, content.pickups.gem.radius]).toEqual([
      ['bite'],
      ['bite'],
      4,
    ]);
  });

  describe('a file under actors/', () => {
    const parse = (text) =>
      parseContent({
        'actors/bat.json': '{ "radius": 10, "skills": ["bite"] }',
        'actors/other.json': text,
        'skills/bite.json': '{ "effects": [] }',
      });

    it("may remove its parent's skills", () => {
      expect(parse('{ "extends": "bat", "skills": null }').actors.other).toEqual({ radius: 10 });
    });

    it.each(['"skills": "bite"', '"modifiers": { "tough": 2 }'])('is alone to blame for %s', (slip) => {
      expect(() => parse(`{ "radius": 1, ${slip} }`)).toThrow(/1 problem[\s\S]*actors\.other\./);
    });

    it('may hold sections', () => {
      expect(parse('{ "stats": ["luck"] }').stats).toContain('luck');
      expect(parse('{ "name": "Birds", "skills": { "peck": { "effects": [] } } }').skills).toHaveProperty(
        'peck',
      );
    });
  });
});

it.each([10, 7, 3])('a copy of an actor with %i of a doubled health is like it', (health) => {
  const combat = fightOf({
    modifiers: { big: { stats: [{ stat: 'maxHealth', multiply: 2 }] } },
    actors: { rat: { radius: 1, health: 5, modifiers: ['big'] } },
  });
  const rat = combat.addActor({ type: 'rat', x: 0, y: 0, team: 'enemy' });
  combat.damage(rat, 10 - health);
  combat.updateActor(rat, combat.getActor(rat));
  const copy = combat.addActor(combat.getActor(rat));
  expect([rat, copy].map(combat.getActor)).toMatchObject([0, 1].map(() => ({ health, maxHealth: 10 })));
  combat.removeModifier(copy, 'big');
  expect(combat.getActor(copy).maxHealth).toBe(5);
});

it('a copy has its `maxHealth` stat once after its actor has gone, and in another fight', () => {
  const [first, second] = [0, 1].map(() =>
    fightOf({
      modifiers: { big: { stats: [{ stat: 'maxHealth', multiply: 2 }] } },
      actors: { rat: { radius: 1, health: 5, modifiers: ['big'] } },
    }),
  );
  const rat = first.addActor({ type: 'rat', x: 0, y: 0, team: 'enemy' });
  first.damage(rat, 3);
  const copy = JSON.parse(JSON.stringify(first.getActor(rat)));
  first.removeActor(rat);
  // In the second fight the copy's handle names this stranger.
  second.addActor({ x: 9, y: 0, radius: 1, team: 'enemy', health: 10 });
  for (const combat of [first, second])
    expect(combat.getActor(combat.addActor(copy))).toMatchObject({
      health: 7,
      maxHealth: 10,
      baseMaxHealth: 5,
    });
});
