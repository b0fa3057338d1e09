import type { Draft } from '../content/draft.ts';
import type { Match } from '../play/match.ts';
import { Stored } from '../play/storage.ts';
import type { Scene } from './scene.ts';

const storeOf = ({ name, builds }: Scene) => builds && new Stored(`${name}.build`, builds.schema);

/** What the visitor last picked in a scene. Undefined if they have picked nothing. */
export const ownBuild = (scene: Scene): unknown => storeOf(scene)?.read();

export const isSameBuild = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Returns a function that stores the build if the visitor has picked another. A rewind, a replay and an edit also
 * change what is in hand, but they are not picks. Of several tabs, the one with the latest pick has its way.
 */
export function keepOwnBuild(draft: Draft, match: Match<unknown>): () => void {
  const { builds } = draft.scene;
  const store = storeOf(draft.scene);
  if (!builds || !store) return () => {};
  const inHand = () => structuredClone(builds.read(match.state));
  let last = store.read() ?? inHand();
  match.afterReplacing.add(() => {
    last = inHand();
  });

  let { content } = draft;
  draft.afterCheck.add((source) => {
    const stored = store.read();
    if (stored && source === 'this tab') store.write(builds.rename(stored, content, draft.content));
    content = draft.content;
  });

  return () => {
    if (match.isReplaying || isSameBuild(inHand(), last)) return;
    last = inHand();
    store.read();
    store.write(last);
  };
}
