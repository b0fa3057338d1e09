/** A name without the differences that are easy to miss: letter case, outer spaces and Unicode form. */
export const foldName = (name: string) => name.normalize('NFKC').trim().toLowerCase();

/** The name that `given` is most likely a slip for, if any is close. Letter case is ignored. */
export function nearestName(given: string, names: readonly string[], lettersPerSlip = 3): string | undefined {
  const typed = foldName(given);
  let fewest = Math.min(4, Math.floor(typed.length / lettersPerSlip)) + 1;
  let nearest: string | undefined;
  for (const name of names) {
    const folded = foldName(name);
    if (Math.abs(folded.length - typed.length) >= fewest) continue;
    const slips = countSlips(typed, folded);
    if (slips < fewest) [fewest, nearest] = [slips, name];
  }
  return nearest;
}

/** Letters added, dropped, changed or swapped with a neighbour. */
function countSlips(a: string, b: string): number {
  let older: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + Number(a[i - 1] !== b[j - 1]));
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (swapped) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    [older, last] = [last, row];
  }
  return last[b.length];
}
