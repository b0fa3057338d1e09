const TAKES_TYPING = '.cm-editor, dialog, input[type="text"]';
const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;

let isTabbing = false;

/**
 * A control that was clicked or touched has the focus only by accident, and would take the game's next key:
 * Space would press a button again. So it loses the focus at that key. One that was reached by Tab keeps it.
 */
export function releaseAccidentalFocus(): void {
  const first = { capture: true };
  addEventListener(
    'pointerdown',
    () => {
      isTabbing = false;
    },
    first,
  );
  addEventListener(
    'keydown',
    (event) => {
      const { target, code } = event;
      if (code === 'Tab') isTabbing = true;
      if (isTabbing || !(target instanceof HTMLElement)) return;
      const endsTyping = code === 'Enter' && target.matches('.controls input');
      if (isForControl(event) && !endsTyping) return;
      target.blur();
      // A list acts on the key that it was sent, even once it has lost the focus.
      if (target.matches('select') && /^(Arrow|Space|Enter)/.test(code)) event.preventDefault();
    },
    first,
  );
}

/** Whether a key belongs to the control that it was sent to, and not to the game. */
export function isForControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(TAKES_TYPING)) return true;
  if (target.matches('input[type="range"]')) return SLIDER_KEYS.test(code);
  if (!isTabbing) return false;
  if (code.startsWith('Arrow')) return target.matches('input, select, div[tabindex]');
  return (code === 'Space' || code === 'Enter') && target.matches('a, button, input, select');
}
