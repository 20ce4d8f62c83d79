// `pack.json`: the format's version, and what the pack calls itself.
import * as v from 'valibot';
import type { AssetFiles } from '../assets/asset-bundle.ts';
import { formatHash, hashText } from '../core/hash.ts';
import type { PackInfo } from '../shell/menus/packs.ts';
import { cleanName } from '../text/names.ts';

const FORMAT = 'deepfuse pack';
export const PACK_VERSION = 2;
const LONGEST = { name: 40, title: 40, author: 60, description: 400 };

const words = (longest: number, description: string) =>
  v.optional(
    v.pipe(
      v.string(),
      v.maxLength(longest, `it is longer than ${longest} characters`),
      v.description(description),
    ),
  );

export const MANIFEST_VERSION = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

export const MANIFEST = v.object({
  ...MANIFEST_VERSION.entries,
  name: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[a-zA-Z\d][a-zA-Z\d-]{0,39}$/, 'a name is up to 40 letters, digits and hyphens'),
      v.description(
        "The pack's saves and records are kept under this name, so keep it from version to version.",
      ),
    ),
  ),
  title: words(LONGEST.title, 'What the title screen calls the pack.'),
  author: words(LONGEST.author, 'Who made it.'),
  description: words(LONGEST.description, 'A sentence or two about it.'),
});

export type Manifest = v.InferOutput<typeof MANIFEST>;

export function formatManifest(fields: Partial<PackInfo> & { $schema?: string }): string {
  const { $schema, ...info } = fields;
  return `${JSON.stringify({ $schema, format: FORMAT, version: PACK_VERSION, ...info }, undefined, 2)}\n`;
}

/** The last part of a path, without its ending or the number that a browser gives a second download. */
function stemOf(path: string): string {
  const last = path.split(/[\\/]/).findLast((part) => part !== '') ?? '';
  return last.replace(/( ?\(\d+\))?\.zip$/i, '');
}

/** Any text as a pack's name. */
export function packNameOf(text: string, longest = LONGEST.name): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[a-z\d]+/g) ?? ['pack']).join('-').slice(0, longest);
}

export const packTitleOf = (text: string): string => cleanName(text, LONGEST.title).slice(0, LONGEST.title);

/**
 * Fills in what the manifest leaves out. Every export of release 0.1 has the same file name and no name of its own,
 * so the content tells such packs apart.
 */
export function infoOfPack(fileName: string, manifest: Partial<Manifest>, files: AssetFiles): PackInfo {
  const stem = stemOf(fileName);
  const contentHash = (): string => formatHash(hashText(JSON.stringify(Object.entries(files).sort())));
  const name = manifest.name?.toLowerCase() ?? `${packNameOf(stem, LONGEST.name / 2)}-${contentHash()}`;
  return {
    name,
    title: packTitleOf(manifest.title ?? manifest.name ?? stem) || name,
    author: cleanName(manifest.author ?? ''),
    description: cleanName(manifest.description ?? ''),
  };
}
