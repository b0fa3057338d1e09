import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { Changes } from '../content/changes.ts';
import { fromBase64, toBase64 } from '../play/base64.ts';

/** Characters in a link's code, and bytes once that is unpacked. */
const LONGEST_CODE = 100_000;
const LARGEST_CARGO = 2_000_000;

/** What a link carries: edits to a scene's content, and the hero's build if the scene has one. */
const Cargo = v.object({
  edits: Changes,
  build: v.optional(v.unknown()),
  /** Only in the address of a loan that its borrower has edited, so that a reload does not forget that. */
  isChanged: v.optional(v.boolean()),
});
export type Cargo = v.InferOutput<typeof Cargo>;

/** In the form of base 64 that survives in an address. Undefined if there is too much for a link. */
export function packLink(cargo: Cargo): string | undefined {
  const bytes = strToU8(JSON.stringify(cargo));
  const code = toBase64(deflateSync(bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return code.length <= LONGEST_CODE && bytes.length <= LARGEST_CARGO ? code : undefined;
}

/** Throws an error that can be shown as it is. */
export function unpackLink(code: string): Cargo {
  if (code.length > LONGEST_CODE) throw new Error('It is too long.');
  try {
    const packed = fromBase64(code.replaceAll('-', '+').replaceAll('_', '/'));
    return v.parse(Cargo, JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(LARGEST_CARGO) }))));
  } catch {
    throw new Error('It is damaged, or has been cut short.');
  }
}
