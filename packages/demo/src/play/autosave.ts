import { FusilladeError } from 'fusillade';
import * as v from 'valibot';
import type { Scene } from '../shell/scene.ts';
import type { Notices } from '../ui/notices.ts';
import type { Match } from './match.ts';
import { Stored } from './storage.ts';

/** A crash gives no `pagehide`, so it also saves this often. */
const SAVE_EVERY_MILLISECONDS = 5000;

const toBase64 = (bytes: Uint8Array) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const fromBase64 = (text: string) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** Resumes the game that was saved for a scene, if there is one, and keeps it saved until the scene closes. */
export function autosave<State>(
  scene: Scene<State>,
  match: Match<State>,
  notices: Notices,
  signal: AbortSignal,
): void {
  const stored = new Stored(
    `${scene.name}.game`,
    v.object({ fight: v.pipe(v.string(), v.base64()), state: scene.rules.state }),
  );
  const saved = stored.read();
  try {
    if (saved) match.restore({ bytes: fromBase64(saved.fight), state: saved.state as State });
  } catch (error) {
    if (!(error instanceof FusilladeError)) throw error;
    notices.complain(`The saved run could not be resumed, so this is a new one. ${error.message}`);
  }

  let hasComplained = false;
  function save(): void {
    if (match.isReplaying) return;
    const isSaved = stored.write({ fight: toBase64(match.combat.snapshot()), state: match.state });
    if (!isSaved && !hasComplained)
      notices.complain('This browser will not store the run, so a reload will lose it.');
    hasComplained = !isSaved;
  }
  const timer = setInterval(save, SAVE_EVERY_MILLISECONDS);
  addEventListener('pagehide', save, { signal });
  document.addEventListener('visibilitychange', save, { signal });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    save();
  });
}
