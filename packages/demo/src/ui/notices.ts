import { element } from './element.ts';

const NEWS_MILLISECONDS = 8000;

/** One message at a time, over the picture, and always as text. */
export class Notices {
  private readonly host: HTMLElement;

  constructor(host: HTMLElement) {
    this.host = host;
  }

  /** It goes away by itself. */
  tell(text: string): void {
    const notice = this.show('status', text);
    setTimeout(() => notice.remove(), NEWS_MILLISECONDS);
  }

  /** It stays until it is dismissed. */
  complain(text: string): void {
    this.show('alert', text);
  }

  clear(): void {
    this.host.replaceChildren();
  }

  private show(role: 'status' | 'alert', text: string): HTMLElement {
    const dismiss = element('button', { ariaLabel: 'Dismiss', onclick: () => this.clear() }, '×');
    const notice = element('div', { className: `notice ${role}` }, element('p', { role }, text), dismiss);
    this.host.replaceChildren(notice);
    return notice;
  }
}
