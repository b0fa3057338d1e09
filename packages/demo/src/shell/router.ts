import { element } from '../ui/element.ts';
import type { Scene } from './scene.ts';

/** An address is `#scene`, or `#scene/code` for a shared link. The first scene is the default. */
export function readAddress(scenes: readonly Scene[]): { scene: Scene; code: string | undefined } {
  const [hash, code] = location.hash.split('/');
  const scene = scenes.find(({ name }) => hash === `#${name}`);
  return { scene: scene ?? scenes[0], code: (scene && code) || undefined };
}

export const addressOf = ({ name }: Scene, code?: string) =>
  new URL(code ? `#${name}/${code}` : `#${name}`, location.href).href;

export const setAddress = (scene: Scene, code?: string) =>
  history.replaceState(null, '', addressOf(scene, code));

/** Makes the title name a scene, and links every scene from `nav`. */
export function announce(current: Scene, scenes: readonly Scene[], nav: HTMLElement): void {
  document.title = `${current.title} · Fusillade`;
  nav.replaceChildren(
    ...scenes.map((scene) =>
      element('a', { href: `#${scene.name}`, ariaCurrent: scene === current ? 'page' : null }, scene.title),
    ),
  );
}
