import type { Content } from 'fusillade';
import { listed } from '../../game/meta.ts';
import type { Workshop } from '../../shell/scene.ts';
import { Controls } from '../../ui/controls.ts';
import { buttons, element, mount, type Widget } from '../../ui/element.ts';
import { picker } from '../../ui/picker.ts';
import { refit, weaponsOf } from './hero.ts';
import { type Armoury, MAX_LEVEL } from './state.ts';

export function settings(game: Armoury, signal: AbortSignal): Widget {
  return new Controls(signal)
    .slider('Level', {
      min: 1,
      max: MAX_LEVEL,
      step: 1,
      get: () => game.state.level,
      set: (level) => refit(game, { level }),
    })
    .choice(
      'Aim',
      { 'By itself': 'automatic', 'At the pointer': 'pointer' },
      { get: () => game.state.aim, set: (aim) => refit(game, { aim }) },
    )
    .toggle('Aim preview', {
      get: () => game.state.showsAim,
      set: (showsAim) => Object.assign(game.state, { showsAim }),
    })
    .toggle('Attackers', {
      get: () => game.state.hasHunters,
      set: (hasHunters) => Object.assign(game.state, { hasHunters }),
    });
}

/** Buttons that make a weapon and put it in the hero's hands. "This one" is the weapon that was picked last. */
export function weaponMakers(game: Armoury, workshop: Workshop): Record<string, () => void> {
  const wield = (weapon: string | undefined) => weapon && refit(game, { weapons: [weapon] });
  return {
    'New weapon': () => wield(workshop.newWeapon()),
    'Copy this one': () => wield(workshop.copyWeapon(weaponsOf(game).at(-1))),
  };
}

/** The pickers that arm the hero. They list whatever the content has, so a weapon added in the editor appears. */
export function kitPickers(game: Armoury, actions: Record<string, () => void>): Widget {
  const root = element('div', { className: 'pickers' });
  let listedFrom: Content | undefined;
  let refreshPickers = () => {};
  return {
    root,
    refresh() {
      if (game.combat.content !== listedFrom) {
        listedFrom = game.combat.content;
        const caption = element(
          'p',
          { className: 'caption' },
          'Pick a weapon to try it alone, or press + to combine it. Items stack.',
        );
        root.replaceChildren(buttons(actions));
        refreshPickers = mount(root, weaponPicker(game, caption), itemPicker(game, caption));
        root.append(caption);
      }
      refreshPickers();
    },
  };
}

function weaponPicker(game: Armoury, caption: HTMLElement): Widget {
  const wield = (weapons: string[]) => refit(game, { weapons });
  return picker({
    title: 'Weapons',
    choices: listed(game.combat.content.skills, 'weapon'),
    caption,
    count: (weapon) => Number(game.state.weapons.includes(weapon)),
    pick: (weapon) => wield([weapon]),
    add: (weapon) => wield([...game.state.weapons, weapon]),
    remove: (weapon) => wield(game.state.weapons.filter((held) => held !== weapon)),
    clear: () => wield([]),
  });
}

function itemPicker(game: Armoury, caption: HTMLElement): Widget {
  const hold = (items: string[]) => refit(game, { items });
  const count = (item: string) => game.state.items.filter((held) => held === item).length;
  function add(item: string): void {
    if (count(item) !== game.combat.content.modifiers[item].maxStacks) hold([...game.state.items, item]);
  }
  return picker({
    title: 'Items',
    choices: listed(game.combat.content.modifiers, 'item'),
    caption,
    count,
    pick: add,
    add,
    remove: (item) => hold(game.state.items.filter((_, i, items) => i !== items.indexOf(item))),
    clear: () => hold([]),
  });
}
