// A pack as a zip: writing one, and reading one within limits, however it was zipped.
import { strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import { type AssetFiles, isAssetPath } from '../assets/asset-bundle.ts';
import { sizeOfPng } from '../assets/sheet.ts';
import { decodeText, fromBase64, toBase64 } from '../core/encoding.ts';
import { InputError, printable, quote } from '../core/input-error.ts';
import { parseJson } from '../core/json.ts';
import { RULES_PATH } from './rules-file.ts';
import { listZip, type ZipEntry } from './zip.ts';

const MEGABYTE = 1024 * 1024;
export const PACK_LIMITS = {
  zipBytes: 32 * MEGABYTE,
  /** Folders and junk files count too. */
  entries: 2000,
  unpackedBytes: 32 * MEGABYTE,
  textBytes: MEGABYTE,
  pixels: 4 * 2048 * 2048,
};

const MANIFEST_PATH = 'pack.json';
const FORMAT = 'deepfuse pack';
const PACK_VERSION = 1;
const MANIFEST = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const LEVEL_PATH = /^levels\/[a-z]+\.txt$/;
const JUNK = /(^|\/)(__macosx\/|\.|thumbs\.db$|desktop\.ini$)|\/$/;
/** Where a pack's own paths start, below whatever folders wrap it. */
const PACK_ROOT = /(?<=^|\/)(shaders\/|sprites\/|levels\/|pack\.json$|rules\.json$)/;

export interface Pack {
  readonly files: AssetFiles;
  /** What else the zip held. It is never unpacked. */
  readonly ignored: readonly string[];
}

const belongs = (path: string): boolean =>
  isAssetPath(path) || LEVEL_PATH.test(path) || path === RULES_PATH || path === MANIFEST_PATH;

export function writePack(files: AssetFiles): Uint8Array {
  const manifest = `${JSON.stringify({ format: FORMAT, version: PACK_VERSION })}\n`;
  const entries = Object.entries({ [MANIFEST_PATH]: manifest, ...files }).map(([path, content]) => [
    path,
    path.endsWith('.png') ? fromBase64(content) : strToU8(content),
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** By path in the pack: lower case, without junk files or wrapping. */
function byPath(entries: readonly ZipEntry[], refusal: (cause: string) => InputError): Map<string, ZipEntry> {
  const named = entries.map((entry) => {
    const path = entry.name
      .toLowerCase()
      .replaceAll('\\', '/')
      .replace(/^(\.\/)+/, '');
    if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/.test(path))
      throw refusal(`the path ${quote(entry.name)} leaves the pack`);
    if (entry.isLink) throw refusal(`${quote(entry.name)} is a link`);
    return { path, entry };
  });
  const kept = named.filter(({ path }) => !JUNK.test(path));
  // The manifest marks the top for certain, even inside a folder that is itself called "sprites".
  const manifest = kept.find(({ path }) => path.split('/').at(-1) === MANIFEST_PATH)?.path;
  const wrappings = kept.flatMap(({ path }) =>
    PACK_ROOT.test(path) ? [path.slice(0, path.search(PACK_ROOT))] : [],
  );
  const wrapping =
    manifest?.slice(0, -MANIFEST_PATH.length) ?? wrappings.sort((a, b) => a.length - b.length)[0] ?? '';
  const paths = new Map<string, ZipEntry>();
  for (const { path, entry } of kept) {
    const inner = path.startsWith(wrapping) ? path.slice(wrapping.length) : `/${path}`;
    if (paths.has(inner)) throw refusal(`it holds ${quote(inner)} twice`);
    paths.set(inner, entry);
  }
  return paths;
}

/** Checks every size before it unpacks anything. The files' contents are checked by `checkPack`. */
export function readPack(fileName: string, bytes: Uint8Array): Pack {
  const refusal = (cause: string): InputError => new InputError(printable(`${fileName}: ${cause}`));
  const entries = [...byPath(listZip(fileName, bytes, PACK_LIMITS.entries), refusal)];
  const wanted = new Map(entries.filter(([path]) => belongs(path)));
  let unpackedBytes = 0;
  for (const [path, { size }] of wanted) {
    unpackedBytes += size;
    if (!path.endsWith('.png') && size > PACK_LIMITS.textBytes)
      throw refusal(`${path} is larger than the limit of 1 MB`);
  }
  if (unpackedBytes > PACK_LIMITS.unpackedBytes) throw refusal('it unpacks to more than the limit of 32 MB');

  // A folder that someone zipped by hand has none, and is taken for version 1.
  const manifest = wanted.get(MANIFEST_PATH);
  const manifestName = `${fileName}: ${MANIFEST_PATH}`;
  const version = manifest
    ? parseJson(manifestName, decodeText(manifestName, manifest.read()), MANIFEST).version
    : 1;
  if (version > PACK_VERSION)
    throw refusal(`this is a version ${version} pack, and this Deepfuse reads version ${PACK_VERSION}`);
  wanted.delete(MANIFEST_PATH);
  if (wanted.size === 0)
    throw refusal('it holds nothing under shaders/, sprites/ or levels/, and no rules.json');

  const files: Record<string, string> = {};
  let pixels = 0;
  for (const [path, entry] of wanted) {
    const content = entry.read();
    const isImage = path.endsWith('.png');
    const { width, height } = isImage ? sizeOfPng(`${fileName}: ${path}`, content) : { width: 0, height: 0 };
    pixels += width * height;
    if (pixels > PACK_LIMITS.pixels) throw refusal('its images add up to more than four of 2048×2048');
    files[path] = isImage ? toBase64(content) : decodeText(`${fileName}: ${path}`, content);
  }
  return {
    files,
    ignored: entries.filter(([path]) => !belongs(path)).map(([, { name }]) => printable(name)),
  };
}
