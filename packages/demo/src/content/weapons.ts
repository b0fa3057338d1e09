import type { Content } from 'fusillade';
import { familyOf, keyOf, REFERENCES, SECTIONS } from '../game/definitions.ts';
import { titleOf } from '../game/meta.ts';
import type { Changes } from './changes.ts';
import { printDefinition } from './print.ts';

export interface NewWeapon {
  /** The skill's. */
  readonly name: string;
  readonly definitions: Changes['definitions'];
}

/** The first of nothing, 2, 3 and so on that leaves every one of some names unused. */
function freeNumber(content: Content, namesWith: (suffix: string) => string[]): string {
  const isTaken = (name: string) => SECTIONS.some((section) => Object.hasOwn(content[section], name));
  for (let n = 1; ; n++) {
    const number = n === 1 ? '' : String(n);
    if (!namesWith(number).some(isTaken)) return number;
  }
}

/** A plain weapon to start from, with notes. */
export function newWeapon(content: Content): NewWeapon {
  const number = freeNumber(content, (n) => [`my_weapon${n}`, `my_shot${n}`]);
  const [name, shot] = [`my_weapon${number}`, `my_shot${number}`];
  const projectile = `{
      // What flies. Hover over a field for help, or
      // type a " on a new line to see what else fits.
      "meta": { "shape": "bolt", "colour": "#4dffd2" },
      "path": { "type": "direction", "speed": 500 },
      "radius": 5,
      "lifetime": 1,
      "onHit": [{ "type": "damage", "amount": 20 }]
    }`;
  const skill = `{
      // What fires it. The role lists it as a weapon.
      "meta": {
        "role": "weapon",
        "title": "${`My weapon ${number}`.trim()}",
        "description": "Fires at the nearest enemy.",
        "colour": "#4dffd2"
      },
      "cooldown": 0.5,
      "target": { "range": 400 },
      "effects": [
        { "type": "fire", "projectile": "${shot}" }
      ]
    }`;
  return {
    name,
    definitions: [
      { section: 'projectiles', name: shot, text: projectile },
      { section: 'skills', name, text: skill },
    ],
  };
}

/** Its shots and the skills that they set off are copied too, so editing them leaves the original alone. Ailments are shared. */
export function copyOfWeapon(content: Content, original: string): NewWeapon {
  const family = familyOf(content, { section: 'skills', name: original }, ['projectiles', 'skills']);
  const keys = new Set(family.map(keyOf));
  const number = freeNumber(content, (n) => family.map(({ name }) => `${name}_copy${n}`));
  const rename = (name: string) => `${name}_copy${number}`;
  const relink = (field: string, name: unknown) => {
    const section = REFERENCES.get(field);
    return section && typeof name === 'string' && keys.has(keyOf({ section, name })) ? rename(name) : name;
  };
  const definitions = family.map(({ section, name, data }, i) => {
    const copy = JSON.parse(JSON.stringify(data, relink));
    if (i === 0)
      copy.meta = { ...copy.meta, title: `${titleOf(content.skills, name)} copy ${number}`.trim() };
    return { section, name: rename(name), text: printDefinition(copy) };
  });
  return { name: rename(original), definitions };
}
