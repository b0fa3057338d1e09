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

export const linkTo = ({ name, title }: Scene) => element('a', { href: `#${name}` }, title);

/** Makes the title name a scene, and marks its link. The links stay, so that one keeps the focus. */
export function announce({ name, title }: Scene, links: readonly HTMLAnchorElement[]): void {
  document.title = `${title} · Fusillade`;
  for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? 'page' : null;
}
