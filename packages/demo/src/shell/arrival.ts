import type { ContentData } from 'fusillade';
import * as v from 'valibot';
import { applyChanges, type Changes, changedNames, changesBetween } from '../content/changes.ts';
import { Draft, ownDraft } from '../content/draft.ts';
import { printContent } from '../content/print.ts';
import type { Replay } from '../play/replay.ts';
import { packLink, unpackLink } from './link.ts';
import { setAddress } from './router.ts';
import type { Scene } from './scene.ts';

/** What a scene opens with. */
export interface Arrival {
  readonly scene: Scene;
  readonly draft: Draft;
  /**
   * Set if the content and the game are borrowed, to where from. They are then kept in the address,
   * and the visitor's own edits and saved run are left alone.
   */
  readonly loan?: { readonly from: string; readonly code: string | undefined };
  /** Checked by the scene's `builds.schema`. */
  readonly build?: unknown;
  readonly replay?: Replay<unknown>;
}

export const atHome = (scene: Scene, build?: unknown): Arrival => ({ scene, draft: ownDraft(scene), build });

/** Throws an error that can be shown as it is. */
export function fromLink(scene: Scene, code: string): Arrival {
  const { edits, build: given } = unpackLink(code);
  const build = scene.builds && given !== undefined ? v.safeParse(scene.builds.schema, given) : undefined;
  if (build?.issues) throw new Error(`Its build is damaged. ${build.issues[0].message}.`);
  return borrowing(scene, edits, 'a link', build?.output);
}

export function fromFile(
  fileName: string,
  { scene, content, replay }: { scene: Scene; content: ContentData; replay: Replay<unknown> },
): Arrival {
  if (!scene.keeps.includes('edits')) return { ...atHome(scene), replay };
  const edits = changesBetween(printContent(scene.rules.content), printContent(content));
  return { ...borrowing(scene, edits, fileName), replay };
}

function borrowing(scene: Scene, edits: Changes, from: string, build?: unknown): Arrival {
  const home = atHome(scene, build);
  const { shippedText, goodText } = home.draft;
  const text = applyChanges(shippedText, edits);
  const isFamiliar = changedNames(changesBetween(goodText, text)).length === 0;
  if (isFamiliar && !scene.keeps.includes('game')) return home;

  const draft = new Draft(scene, {
    read: () => ({ text, goodText: shippedText }),
    write(texts) {
      // A link holds only what is good, so there is nothing new for it until the text has been checked.
      if (texts && texts.text !== texts.goodText) return 'stored';
      const code = packLink({ edits: draft.changes(), build });
      if (code) setAddress(scene, code);
      return code ? 'stored' : 'refused';
    },
  });
  const fault = draft.verdict.findings.find(({ severity }) => severity === 'error');
  if (fault) throw new Error(`Its content has a mistake. ${fault.path}: ${fault.message}`);
  return { scene, draft, build, loan: { from, code: packLink({ edits, build }) } };
}
