import { strFromU8, strToU8 } from 'fflate';

const AS_LATIN_1 = true;

export const toBase64 = (bytes: Uint8Array) => btoa(strFromU8(bytes, AS_LATIN_1));

export const fromBase64 = (text: string) => strToU8(atob(text), AS_LATIN_1);
