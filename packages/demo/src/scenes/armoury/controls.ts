import { arsenal, type ListedMeta, type ModifierMeta, type SkillMeta } from 'fusillade/arsenal';
import { element } from '../../ui/element.ts';
import { picker } from '../../ui/picker.ts';
import type { Hero } from './hero.ts';

const MAX_LEVEL = 5;

/** The definitions of a section that have one role, in the order of their titles. */
function listed<Name extends string>(
  section: Record<Name, { readonly meta: SkillMeta | ModifierMeta }>,
  role: ListedMeta['role'],
): Map<Name, ListedMeta> {
  const found: [Name, ListedMeta][] = [];
  for (const name in section) {
    const { meta } = section[name];
    if (meta.role === role) found.push([name, meta]);
  }
  return new Map(found.sort(([, a], [, b]) => a.title.localeCompare(b.title)));
}

function levelSlider(hero: Hero): HTMLElement {
  const shown = element('span', {}, '1');
  const slider = element('input', { type: 'range', min: '1', max: String(MAX_LEVEL), value: '1' });
  slider.addEventListener('input', () => {
    hero.setWeaponLevel(slider.valueAsNumber);
    shown.textContent = slider.value;
  });
  return element('label', {}, 'Level', slider, shown);
}

/** The pickers that arm the hero, and the caption that they share. */
export function controls(hero: Hero): HTMLElement[] {
  const caption = element(
    'p',
    { className: 'caption' },
    'Pick a weapon to try it alone, or press + to combine it. Items stack, and work with any weapon.',
  );
  const weapons = picker({
    title: 'Weapons',
    choices: listed(arsenal.skills, 'weapon'),
    caption,
    tools: [levelSlider(hero)],
    count: (weapon) => Number(hero.wields(weapon)),
    pick(weapon) {
      hero.unequipAll();
      hero.equip(weapon);
    },
    add: (weapon) => hero.equip(weapon),
    remove: (weapon) => hero.unequip(weapon),
    clear: () => hero.unequipAll(),
  });
  const items = picker({
    title: 'Items',
    choices: listed(arsenal.modifiers, 'item'),
    caption,
    count: (item) => hero.stacksOf(item),
    pick: (item) => hero.take(item),
    add: (item) => hero.take(item),
    remove: (item) => hero.drop(item),
    clear: () => hero.dropAll(),
  });
  return [weapons, items, caption];
}
