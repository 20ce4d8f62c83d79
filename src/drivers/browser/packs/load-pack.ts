// Gets the pack that an address or a file holds. Every failure is an InputError.
import { BUILT_PACK_NAME } from '../../../assets/site-table.ts';
import { fault } from '../../../core/fault.ts';
import { InputError, quote } from '../../../core/input-error.ts';
import { entriesOfZip, type Pack, readPack, writeNamedPack } from '../../../packs/pack-file.ts';
import type { LateArt } from '../loading/late-art.ts';
import { fetchFile, importPart } from '../loading/site.ts';
import type { PackTarget } from './apply-pack.ts';
import { downloadPack } from './download-pack.ts';
import { keepPack, readKeptZip } from './pack-store.ts';
import { nameOfLocal } from './sources.ts';

export interface PackLoading extends PackTarget {
  readonly lateArt: LateArt;
}

/** Undefined for a pack that was opened from a file. */
export function urlOfSource(source: string): URL | undefined {
  if (nameOfLocal(source) !== undefined) return undefined;
  const link = Object.assign(document.createElement('a'), { href: source });
  if (['http:', 'https:'].includes(link.protocol)) return new URL(link.href);
  throw new InputError(fault('packs-bad-address', { typed: quote(source) }));
}

/** For a zip from outside. The error lists every fault. */
export async function checkZip(page: PackLoading, fileName: string, bytes: Uint8Array): Promise<Pack> {
  const entries = entriesOfZip(fileName, bytes);
  const [{ checkPack, playablePack }, definitions] = await Promise.all([
    importPart('check-pack', () => import('../../../packs/check/check-pack.ts')),
    page.ownDefinitions(),
  ]);
  await page.lateArt.load();
  return playablePack(await checkPack(fileName, entries, { definitions, files: page.art.bundle.files }));
}

export async function loadBuiltPack(): Promise<Pack> {
  return readPack(BUILT_PACK_NAME, new Uint8Array(await (await fetchFile(BUILT_PACK_NAME)).arrayBuffer()));
}

async function loadKeptPack(source: string): Promise<Pack | undefined> {
  const zip = await readKeptZip(source).catch(() => undefined);
  return zip && readPack(source, zip);
}

/** A URL is fetched at each visit, for its newest version. When that fails, as offline, the last one plays. */
export async function loadPack(page: PackLoading, source: string): Promise<Pack> {
  const url = urlOfSource(source);
  if (!url) {
    const kept = await loadKeptPack(source);
    if (kept) return kept;
    throw new InputError(fault('packs-not-here', { name: quote(nameOfLocal(source) ?? '') }));
  }
  let zip: Uint8Array;
  try {
    zip = await downloadPack(url);
  } catch (error) {
    const kept = await loadKeptPack(source);
    if (kept) return kept;
    throw error;
  }
  const pack = await checkZip(page, url.pathname.split('/').at(-1) || url.host, zip);
  // It plays without a copy too.
  await keepPack({ source, info: pack.info }, writeNamedPack(pack)).catch(() => {});
  return pack;
}
