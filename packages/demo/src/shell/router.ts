import { element } from '../ui/element.ts';
import type { Scene } from './scene.ts';

/** Links every scene from `nav`, and shows the one in the address, now and on each change. The first is the default. */
export function route(scenes: readonly Scene[], nav: HTMLElement, show: (scene: Scene) => void): void {
  function follow(): void {
    const current = scenes.find(({ name }) => location.hash === `#${name}`) ?? scenes[0];
    history.replaceState(null, '', `#${current.name}`);
    document.title = `${current.title} · Fusillade`;
    nav.replaceChildren(
      ...scenes.map((scene) =>
        element('a', { href: `#${scene.name}`, ariaCurrent: scene === current ? 'page' : null }, scene.title),
      ),
    );
    show(current);
  }

  addEventListener('hashchange', follow);
  follow();
}
