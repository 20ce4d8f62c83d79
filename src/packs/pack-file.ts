// A pack as a zip or a folder: writing one, and reading one within limits, however it was zipped.
import { strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import type { AssetFiles } from '../assets/asset-bundle.ts';
import { sizeOfPng } from '../assets/sheet.ts';
import { decodeText, fromBase64, toBase64 } from '../core/encoding.ts';
import { InputError, printable, quote, within } from '../core/input-error.ts';
import { parseJson } from '../core/json.ts';
import { ContentFaults } from '../engine/content/faults.ts';
import type { PackInfo } from '../shell/menus/packs.ts';
import {
  isBinaryPath,
  isPackPath,
  MANIFEST_PATH,
  MEGABYTE,
  PACK_FOLDERS,
  PACK_LIMITS,
  soundOfPath,
} from './layout.ts';
import {
  formatManifest,
  infoOfPack,
  MANIFEST,
  MANIFEST_VERSION,
  type Manifest,
  PACK_VERSION,
} from './manifest.ts';
import { listZip } from './zip.ts';

export const JUNK = /(^|\/)(__macosx\/|\.|thumbs\.db$|desktop\.ini$)|\/$/i;
/** Where a pack's own paths start, below whatever folders wrap it. */
const PACK_ROOT = new RegExp(`(?<=^|/)((${PACK_FOLDERS.join('|')})/|(pack|rules)\\.json$)`, 'g');
/** With one date for every file, the same pack always makes the same zip. */
const ZIP_DATE = new Date(2000, 0, 1);

/** A file of a zip or of a folder. */
export interface PackEntry {
  readonly name: string;
  /** In bytes. `read` throws an InputError rather than give more. */
  readonly size: number;
  readonly isLink: boolean;
  read(): Uint8Array;
}

export interface Pack {
  readonly info: PackInfo;
  /** By path, in lower case. The manifest is among them only if it says more than its version. */
  readonly files: AssetFiles;
}

export interface UnpackedPack extends Pack {
  readonly version: number;
  /** The names of whatever else it held, which is never unpacked. */
  readonly ignored: readonly string[];
  /** The paths that are left out of `files` for a fault. */
  readonly unreadable: readonly string[];
}

/** What the zip of these files would hold. */
export function entriesOfFiles(files: AssetFiles): PackEntry[] {
  return Object.entries({ [MANIFEST_PATH]: formatManifest({}), ...files }).map(([name, content]) => {
    const bytes = isBinaryPath(name) ? fromBase64(content) : strToU8(content);
    return { name, size: bytes.length, isLink: false, read: () => bytes };
  });
}

export function writePack(files: AssetFiles): Uint8Array {
  const entries = entriesOfFiles(files).map(({ name, read }) => [name, read()]);
  return zipSync(Object.fromEntries(entries), { mtime: ZIP_DATE });
}

/** A zip that has the same name and title whatever its file is called. */
export function writeNamedPack({ info, files }: Pack): Uint8Array {
  return writePack({ ...files, [MANIFEST_PATH]: formatManifest(info) });
}

/** Reads the zip's directory, and unpacks nothing. */
export function entriesOfZip(fileName: string, bytes: Uint8Array): PackEntry[] {
  return within(printable(fileName), () => {
    if (bytes.length > PACK_LIMITS.zipBytes)
      throw new InputError('the file is larger than the limit of 32 MB');
    return listZip(bytes, PACK_LIMITS.entries);
  });
}

/** The folders round the pack's own files. */
function wrappingOf(paths: readonly string[]): string {
  const shortestFirst = (a: string, b: string): number => a.length - b.length;
  // The manifest marks the top for certain, even inside a folder that is itself called "sprites".
  const manifests = paths.filter((path) => path.split('/').at(-1) === MANIFEST_PATH);
  const marked = manifests.map((path) => path.slice(0, -MANIFEST_PATH.length));
  const guessed = paths.flatMap((path) =>
    [...path.matchAll(PACK_ROOT)].flatMap(({ index }) =>
      isPackPath(path.slice(index)) ? [path.slice(0, index)] : [],
    ),
  );
  return marked.sort(shortestFirst)[0] ?? guessed.sort(shortestFirst)[0] ?? '';
}

/** By path in the pack: lower case, without junk files or wrapping. */
function byPath(entries: readonly PackEntry[]): Map<string, PackEntry> {
  const named = entries.map((entry) => {
    const path = entry.name
      .toLowerCase()
      .replaceAll('\\', '/')
      .replace(/^(\.\/)+/, '');
    if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/.test(path))
      throw new InputError(`the path ${quote(entry.name)} leaves the pack`);
    if (entry.isLink) throw new InputError(`${quote(entry.name)} is a link`);
    return { path, entry };
  });
  const kept = named.filter(({ path }) => !JUNK.test(path));
  const wrapping = wrappingOf(kept.map(({ path }) => path));
  const paths = new Map<string, PackEntry>();
  for (const { path, entry } of kept) {
    const inner = path.startsWith(wrapping) ? path.slice(wrapping.length) : `/${path}`;
    if (paths.has(inner)) throw new InputError(`it holds ${quote(inner)} twice`);
    paths.set(inner, entry);
  }
  return paths;
}

function mostBytesOf(path: string): number {
  if (soundOfPath(path)) return PACK_LIMITS.soundBytes;
  return isBinaryPath(path) ? PACK_LIMITS.unpackedBytes : PACK_LIMITS.textBytes;
}

/** Checks every size before it unpacks anything. A file that cannot be read is noted, and left out. */
function readFiles(entries: ReadonlyMap<string, PackEntry>, faults: ContentFaults): Record<string, string> {
  if ([...entries.values()].reduce((sum, { size }) => sum + size, 0) > PACK_LIMITS.unpackedBytes)
    throw new InputError('it unpacks to more than the limit of 32 MB');
  const files: Record<string, string> = {};
  let pixels = 0;
  for (const [path, entry] of entries) {
    faults.attempt(() => {
      if (entry.size > mostBytesOf(path))
        throw new InputError(`${path} is larger than the limit of ${mostBytesOf(path) / MEGABYTE} MB`);
      const content = entry.read();
      const { width, height } = path.endsWith('.png') ? sizeOfPng(path, content) : { width: 0, height: 0 };
      pixels += width * height;
      files[path] = isBinaryPath(path) ? toBase64(content) : decodeText(path, content);
    });
    if (pixels > PACK_LIMITS.pixels) throw new InputError('its images add up to more than four of 2048×2048');
  }
  return files;
}

/** A pack of a later version is refused at once, since its other files may mean something else. */
function readManifest(text: string, faults: ContentFaults): Partial<Manifest> {
  const json = faults.attempt(() => parseJson(MANIFEST_PATH, text, v.unknown()));
  const version = v.is(MANIFEST_VERSION, json) ? json.version : PACK_VERSION;
  if (version > PACK_VERSION)
    throw new InputError(
      `this is a version ${version} pack, and this Deepfuse reads up to version ${PACK_VERSION}`,
    );
  return (json !== undefined && faults.parse(MANIFEST, json, MANIFEST_PATH)) || { version };
}

/** Throws an InputError for what is wrong with the whole, and notes what is wrong with one file. */
export function unpack(fileName: string, entries: readonly PackEntry[], faults: ContentFaults): UnpackedPack {
  return within(printable(fileName), () => {
    const all = [...byPath(entries)];
    const wanted = new Map(all.filter(([path]) => isPackPath(path)));
    const { [MANIFEST_PATH]: manifestText, ...files } = readFiles(wanted, faults);
    const unreadable = [...wanted.keys()].filter((path) => path !== MANIFEST_PATH && !(path in files));
    // A folder that someone zipped by hand has no manifest, and is taken for version 1.
    const {
      format: _,
      version = 1,
      ...given
    } = manifestText === undefined ? {} : readManifest(manifestText, faults);
    const isNamed = Object.keys(given).length > 0;
    if (!isNamed && Object.keys(files).length + unreadable.length === 0 && faults.lines.length === 0)
      throw new InputError(`it holds no rules.json, and nothing under ${PACK_FOLDERS.join('/, ')}/`);
    return {
      info: infoOfPack(fileName, given, files),
      files: isNamed ? { [MANIFEST_PATH]: manifestText, ...files } : files,
      version,
      ignored: all.filter(([path]) => !isPackPath(path)).map(([, { name }]) => printable(name)),
      unreadable,
    };
  });
}

/** For a zip that has been checked before. `checkPack` is for any other. */
export function readPack(fileName: string, bytes: Uint8Array): UnpackedPack {
  const faults = new ContentFaults('');
  const pack = unpack(fileName, entriesOfZip(fileName, bytes), faults);
  within(printable(fileName), () => faults.throwIfAny());
  return pack;
}
