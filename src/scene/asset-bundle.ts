/** Everything under `shaders/` and `sprites/`, by path: text as it is, and PNGs in base64. */
export type AssetFiles = Readonly<Record<string, string>>;

/** The page fetches this as one file, so it never sees half of a change. */
export interface AssetBundle {
  readonly files: AssetFiles;
  /** Whether the server announces changes. */
  readonly isLive: boolean;
}

export const BUNDLE_PATH = 'assets.json';
/** A stream of server-sent events, each of whose data is a Change. */
export const CHANGES_PATH = 'changes';
export type Change = 'assets' | 'code';
