import { element } from './element.ts';

/** Long enough for any browser to have begun reading it. */
const URL_LIFETIME_MILLISECONDS = 60_000;

export function downloadJson(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MILLISECONDS);
}
