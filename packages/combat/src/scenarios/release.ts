import manifest from '../../../../package.json' with { type: 'json' };

export const RELEASE: string = manifest.version;

/** The one release whose recordings do not name it. */
export const FIRST_RELEASE = '0.1.0';
