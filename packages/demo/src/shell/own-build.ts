import { Stored } from '../play/storage.ts';
import type { Scene } from './scene.ts';

const storeOf = ({ name, builds }: Scene) => builds && new Stored(`${name}.build`, builds.schema);

/** What the visitor last picked in a scene. Undefined if they have picked nothing. */
export const ownBuild = (scene: Scene): unknown => storeOf(scene)?.read();

export const isSameBuild = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Stores the build whenever it changes from `first`. Of several tabs, the one with the latest pick has its way. */
export function buildKeeper(scene: Scene, first: unknown): { follow(build: unknown): void } {
  const store = storeOf(scene);
  let last = structuredClone(first);
  return {
    follow(build) {
      if (isSameBuild(build, last)) return;
      last = structuredClone(build);
      store?.read();
      store?.write(build);
    },
  };
}
