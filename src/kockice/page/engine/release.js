/**
 * Filled in when the site is written: its version, the engine's environment, and the digest of
 * each file of the runtime.
 * @type {{version: string, settings: Record<string, string>, files: Record<string, string>}}
 */
export const RELEASE = { version: "", settings: {}, files: {} };
