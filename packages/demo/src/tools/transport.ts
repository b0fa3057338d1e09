import { onToolKeys } from '../input/keys.ts';
import type { Match } from '../play/match.ts';
import type { Playback } from '../play/playback.ts';
import { element, setText, type Widget } from '../ui/element.ts';

const SPEEDS = [2, 1, 0.5, 0.25, 0.1];

/** Pause, step, speed and the timeline. */
export function transport(
  match: Match<unknown>,
  playback: Playback<unknown>,
  { step, seek }: { step(): void; seek(position: number): void },
  signal: AbortSignal,
): Widget {
  const { timeline } = match;
  function togglePause(): void {
    playback.isPaused = !playback.isPaused;
  }
  onToolKeys({ KeyP: togglePause, Period: step }, signal);

  const pause = element('button', { className: 'pause', title: 'Key: P', onclick: togglePause });
  const speed = element(
    'select',
    { ariaLabel: 'Speed', onchange: () => Object.assign(playback, { speed: Number(speed.value) }) },
    ...SPEEDS.map((each) =>
      element('option', { value: String(each), selected: each === playback.speed }, `${each}×`),
    ),
  );
  const slider = element('input', {
    type: 'range',
    ariaLabel: 'Timeline',
    oninput: () => seek(slider.valueAsNumber),
  });
  const tick = element('output', { ariaLabel: 'Tick', ariaLive: 'off' });

  return {
    root: element(
      'div',
      { className: 'transport' },
      pause,
      element('button', { title: 'Key: full stop', onclick: step }, 'Step'),
      speed,
      slider,
      element('span', { className: 'tick' }, 'Tick ', tick),
    ),
    refresh() {
      setText(pause, playback.isPaused ? 'Play' : 'Pause');
      setText(tick, String(match.combat.tick));
      // The present has a notch of its own, until a rewind saves it as a moment.
      slider.max = String(
        timeline.position === undefined ? timeline.placeOf(match.combat.tick) : timeline.moments.length - 1,
      );
      slider.value = String(timeline.position ?? slider.max);
      slider.ariaValueText = `${match.combat.time.toFixed(2)} seconds`;
    },
  };
}
