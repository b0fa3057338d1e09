import { applyChanges, changedNames } from '../content/changes.ts';
import type { Draft } from '../content/draft.ts';
import { copyOfWeapon, type NewWeapon, newWeapon } from '../content/weapons.ts';
import type { DefinitionName } from '../game/definitions.ts';
import { ask } from '../ui/dialog.ts';
import { element } from '../ui/element.ts';
import { listOf } from '../ui/format.ts';
import type { Notices } from '../ui/notices.ts';
import { packLink } from './link.ts';
import { addressOf } from './router.ts';
import type { Scene, Workshop } from './scene.ts';

interface Surroundings {
  readonly scene: Scene;
  readonly draft: Draft;
  readonly notices: Notices;
  readBuild(): unknown;
  /** Opens the editor, at a definition if one is given. */
  reveal(definition?: DefinitionName): void;
}

export function workshop({ scene, draft, notices, readBuild, reveal }: Surroundings): Workshop {
  function add(make: () => NewWeapon): string | undefined {
    draft.check();
    if (!draft.verdict.isRunning) {
      notices.tell('The content has a mistake in it. Mend that first.');
      reveal();
      return undefined;
    }
    const { name, definitions } = make();
    draft.replace(applyChanges(draft.text, { definitions }));
    reveal(definitions.find(({ section }) => section === 'projectiles') ?? definitions[0]);
    return draft.verdict.isRunning ? name : undefined;
  }

  async function share(): Promise<void> {
    draft.check();
    const [edits, build] = [draft.changes(), readBuild()];
    const code = packLink({ edits, build });
    if (!code) return notices.complain('There are too many edits for a link. Download them instead.');
    const names = changedNames(edits);
    const cargo = [
      build ? 'this build' : 'this scene',
      ...(names.length > 0 ? [`your edits to ${listOf(names)}`] : []),
    ];
    const caveat = draft.verdict.isRunning ? '' : ' It has the last good content, without the mistake.';
    const value = addressOf(scene, code);
    const link = element('input', {
      type: 'text',
      readOnly: true,
      ariaLabel: 'Link',
      value,
      onfocus: () => link.select(),
    });
    // A page that is not served securely has no clipboard.
    const answers = navigator.clipboard ? ['Copy', 'Close'] : ['Close'];
    if ((await ask([`This link opens ${cargo.join(', with ')}.${caveat}`, link], ...answers)) !== 'Copy')
      return;
    await navigator.clipboard.writeText(value).then(
      () => notices.tell('The link has been copied.'),
      () => notices.complain('The browser would not copy the link. Select it and copy it yourself.'),
    );
  }

  return {
    newWeapon: () => add(() => newWeapon(draft.content)),
    copyWeapon(name) {
      draft.check();
      if (name !== undefined && Object.hasOwn(draft.content.skills, name))
        return add(() => copyOfWeapon(draft.content, name));
      notices.tell('Pick a weapon to copy first.');
      return undefined;
    },
    share,
  };
}
