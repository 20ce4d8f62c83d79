// Which files a pack may hold, and how large they may be. docs/formats.md describes each kind.
import { isAssetPath } from '../assets/asset-bundle.ts';
import { RULES_PATH } from './rules-file.ts';

export const MEGABYTE = 1024 * 1024;

export const PACK_LIMITS = {
  zipBytes: 32 * MEGABYTE,
  /** Folders and junk files count too. */
  entries: 2000,
  unpackedBytes: 32 * MEGABYTE,
  textBytes: MEGABYTE,
  pixels: 4 * 2048 * 2048,
  soundBytes: 16 * MEGABYTE,
  soundSeconds: 5 * 60,
  /** A minute of stereo takes 23 MB once it is decoded. */
  allSoundSeconds: 15 * 60,
  soundChannels: 2,
  sampleRate: 96_000,
  messageLength: 4000,
};

export const MANIFEST_PATH = 'pack.json';
export const PACK_FOLDERS = ['campaigns', 'content', 'levels', 'shaders', 'sounds', 'sprites', 'text'];
/** All that lies at the top of a pack. */
export const PACK_TOP = [MANIFEST_PATH, RULES_PATH, ...PACK_FOLDERS];

/** It starts with no dot, so it cannot lead out of its folder. */
const NAME = '[a-z\\d_][a-z\\d_ .-]{0,63}';
const LEVEL_PATH = new RegExp(`^levels(/${NAME}){1,4}\\.txt$`);
const CONTENT_PATH = new RegExp(`^content(/${NAME}){1,4}\\.(json|txt)$`);
const CAMPAIGN_PATH = new RegExp(`^campaigns/${NAME}\\.json$`);
const SOUND_PATH = new RegExp(`^sounds/(${NAME})\\.(wav|ogg|mp3)$`);
const TEXT_PATH = /^text\/([a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_][a-z]{2})?)\.ftl$/;

/** The level that a mode plays in place of those that it generates. */
export const levelPath = (mode: string): string => `levels/${mode}.txt`;
export const isLevelPath = (path: string): boolean => LEVEL_PATH.test(path);

/** Undefined for any other file. */
export function soundOfPath(path: string): { name: string; format: string } | undefined {
  const [, name, format] = SOUND_PATH.exec(path) ?? [];
  return name === undefined ? undefined : { name, format };
}

/** The tag in its usual spelling, as `pt-BR` for `text/pt_br.ftl`. Undefined for any other file. */
export function languageOfPath(path: string): string | undefined {
  const tag = TEXT_PATH.exec(path)?.[1];
  return tag && new Intl.Locale(tag.replaceAll('_', '-')).toString();
}

/** Such a file is held as base64, and any other as its text. */
export const isBinaryPath = (path: string): boolean => path.endsWith('.png') || SOUND_PATH.test(path);

/** The path is in lower case. */
export function isPackPath(path: string): boolean {
  return (
    isAssetPath(path) ||
    [MANIFEST_PATH, RULES_PATH].includes(path) ||
    [LEVEL_PATH, CONTENT_PATH, CAMPAIGN_PATH, SOUND_PATH, TEXT_PATH].some((pattern) => pattern.test(path))
  );
}
