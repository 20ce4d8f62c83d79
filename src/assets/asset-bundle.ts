/** Everything under `shaders/` and `sprites/`, by path: text as it is, and PNGs in base64. */
export type AssetFiles = Readonly<Record<string, string>>;

/** The page fetches this as one file, so it never sees half of a change. */
export interface AssetBundle {
  readonly files: AssetFiles;
  /** Whether the server announces changes. */
  readonly isLive: boolean;
  /** The game's own versions of the files that a served folder has replaced. */
  readonly originals?: AssetFiles;
  /** Lets this page write to the project that it is served from. */
  readonly saveToken?: string;
  /** On a live server: names the state of the files, for an AssetUpdate to start from. */
  readonly version?: string;
}

/** What a live server sends after a save. It fits only a bundle of the version `from`. */
export interface AssetUpdate {
  readonly from: string;
  readonly to: string;
  /** A file that has gone has no `content`. One that replaces a file of the game's has an `original`. */
  readonly changes: readonly {
    readonly path: string;
    readonly content?: string;
    readonly original?: string;
  }[];
}

/** Undefined if the bundle has missed an update, and so must be fetched again. */
export function withUpdate(bundle: AssetBundle, { from, to, changes }: AssetUpdate): AssetBundle | undefined {
  if (bundle.version !== from) return undefined;
  const [files, originals] = [{ ...bundle.files }, { ...bundle.originals }];
  for (const { path, content, original } of changes) {
    if (content === undefined) delete files[path];
    else files[path] = content;
    if (original === undefined) delete originals[path];
    else originals[path] = original;
  }
  return { ...bundle, files, originals, version: to };
}

/** It holds every file, except on the built site, where the sheets that only modes draw are in the modes' bundles. */
export const BUNDLE_PATH = 'assets.json';
export const modeBundlePath = (mode: string): string => `assets-${mode}.json`;
/** The mode's `lateSheets`. */
export const lateBundlePath = (mode: string): string => modeBundlePath(`${mode}-late`);
/** On the built site: the shaders and the sheets' JSON as they were written, of which the other bundles hold less. */
export const SOURCES_PATH = 'assets-sources.json';
export const isBundlePath = (path: string): boolean => /^assets(-.+)?\.json$/.test(path);
/** A WebSocket on which the server sends each Change, as JSON. */
export const CHANGES_PATH = 'changes';
/** After `assets`, a page fetches the whole bundle. */
export type Change = AssetUpdate | 'assets' | 'code';
/** Takes a POST of the workshop's Changes, with the token in this header. */
export const SAVE_PATH = 'save';
export const SAVE_TOKEN_HEADER = 'x-deepfuse-token';

/** Each `.glsl` file here is a post effect. */
export const EFFECTS_FOLDER = 'shaders/effects/';
/** Lists the effects that are on, in their order. */
export const STACK_PATH = `${EFFECTS_FOLDER}stack.json`;

const ENDINGS: Readonly<Record<string, RegExp>> = {
  shaders: /\.(glsl|json)$/,
  sprites: /\.(png|json)$/,
};
/** No part starts with a dot, so none can lead out of its folder. */
const PLAIN_PATH = /^(shaders|sprites)(\/[a-z\d_][a-z\d_ .-]{0,63}){1,4}$/;

/** Whether a pack may hold such a file, and the workshop write it. */
export function isAssetPath(path: string): boolean {
  const folder = PLAIN_PATH.exec(path)?.[1];
  return folder !== undefined && ENDINGS[folder].test(path);
}

export const isShaderPath = (path: string): boolean => path.startsWith('shaders/');
