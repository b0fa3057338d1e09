import type { ContentData } from 'fusillade';
import * as v from 'valibot';
import { applyChanges, changedNames, changesBetween } from '../content/changes.ts';
import { type Draft, ownDraft } from '../content/draft.ts';
import { printContent } from '../content/print.ts';
import type { Replay } from '../play/replay.ts';
import { type Cargo, unpackLink } from './link.ts';
import { Loan } from './loan.ts';
import { isSameBuild, ownBuild } from './own-build.ts';
import type { Scene } from './scene.ts';

/** What a scene opens with. */
export interface Arrival {
  readonly scene: Scene;
  readonly draft: Draft;
  /** Set if the content and the game are borrowed. The visitor's own edits, build and saved run are then left alone. */
  readonly loan?: Loan;
  /** Checked by the scene's `builds.schema`. */
  readonly build?: unknown;
  readonly replay?: Replay<unknown>;
}

export const atHome = (scene: Scene, build = ownBuild(scene)): Arrival => ({
  scene,
  draft: ownDraft(scene),
  build,
});

/** Throws an error that can be shown as it is. */
export function fromLink(scene: Scene, code: string): Arrival {
  const { build: given, ...cargo } = unpackLink(code);
  const build = scene.builds && given !== undefined ? v.safeParse(scene.builds.schema, given) : undefined;
  if (build?.issues) throw new Error(`Its build is damaged. ${build.issues[0].message}.`);
  return borrowing(scene, 'a link', { ...cargo, build: build?.output });
}

export function fromFile(
  fileName: string,
  { scene, content, replay }: { scene: Scene; content: ContentData; replay: Replay<unknown> },
): Arrival {
  if (!scene.keeps.includes('edits')) return { ...atHome(scene), replay };
  const edits = changesBetween(printContent(scene.rules.content), printContent(content));
  return { ...borrowing(scene, fileName, { edits }), replay };
}

function borrowing(scene: Scene, from: string, cargo: Cargo): Arrival {
  const { edits, build } = cargo;
  const home = atHome(scene, build);
  const { shippedText, goodText } = home.draft;
  const isFamiliar = changedNames(changesBetween(goodText, applyChanges(shippedText, edits))).length === 0;
  const replacesBuild = !isSameBuild(home.build, ownBuild(scene) ?? home.build);
  if (isFamiliar && !replacesBuild && !scene.keeps.includes('game')) return home;

  const loan = new Loan(scene, from, cargo);
  const fault = loan.draft.verdict.findings.find(({ severity }) => severity === 'error');
  if (fault) throw new Error(`Its content has a mistake. ${fault.path}: ${fault.message}`);
  return { scene, draft: loan.draft, build, loan };
}
