import { element } from '../ui/element.ts';
import type { Scene } from './scene.ts';

/** The first scene is the default. */
export const sceneInAddress = (scenes: readonly Scene[]) =>
  scenes.find(({ name }) => location.hash === `#${name}`) ?? scenes[0];

/** Makes the address and the title name a scene, and links every scene from `nav`. */
export function announce(current: Scene, scenes: readonly Scene[], nav: HTMLElement): void {
  history.replaceState(null, '', `#${current.name}`);
  document.title = `${current.title} · Fusillade`;
  nav.replaceChildren(
    ...scenes.map((scene) =>
      element('a', { href: `#${scene.name}`, ariaCurrent: scene === current ? 'page' : null }, scene.title),
    ),
  );
}
