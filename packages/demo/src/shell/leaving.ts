import { ask } from '../ui/dialog.ts';
import type { Arrival } from './arrival.ts';

/** Whether there are edits that the browser's storage does not hold, which opening anything else would lose. */
export function hasUnkeptEdits({ draft, loan }: Arrival): boolean {
  if (loan) return loan.isChanged;
  return !draft.isStored && draft.text !== draft.shippedText;
}

/** Asks first, if leaving would lose edits. */
export async function mayLeave(arrival: Arrival): Promise<boolean> {
  if (!hasUnkeptEdits(arrival)) return true;
  const question = arrival.loan
    ? `You have changed the content from ${arrival.loan.from}, and have not added it to your edits.`
    : 'Your edits here are not stored. The editor can download them.';
  return (await ask([`${question} Discard your changes?`], 'Discard', 'Cancel')) === 'Discard';
}

/** Has the browser ask before a reload or a close that would lose edits. */
export function guardUnload(arrival: Arrival, signal: AbortSignal): void {
  const isAtRisk = () => hasUnkeptEdits(arrival) && !arrival.loan?.isInAddress;
  addEventListener('beforeunload', (event) => isAtRisk() && event.preventDefault(), { signal });
}
