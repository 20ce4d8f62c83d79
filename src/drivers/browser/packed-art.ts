import { COMMON_PART, partFileName } from '../../assets/site-table.ts';
import type { Assets } from '../../renderer/assets.ts';
import { EXACT, type LoadedSheet, withImages } from '../../renderer/loaded-sheet.ts';
import { type PackedPart, type PartSheet, unpackPart } from '../../scene/packing/art-part.ts';
import type { Banner } from './banner.ts';
import { pageParameters } from './links.ts';
import { untilLoaded } from './retry.ts';
import { fetchFile, SITE } from './site.ts';

const LENGTH_BYTES = 4;

/** A part's file is the length of its gzipped index, that index, and then the pixels. */
async function fetchPart(part: string): Promise<PackedPart> {
  const file = await (await fetchFile(partFileName(part))).arrayBuffer();
  const indexEnd = LENGTH_BYTES + new DataView(file).getUint32(0);
  const json = new Blob([file.slice(LENGTH_BYTES, indexEnd)])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'));
  return { index: await new Response(json).json(), pixels: new Uint8Array(file, indexEnd) };
}

async function loadedSheet({
  name,
  width,
  height,
  colours,
  frames,
  animations,
}: PartSheet): Promise<LoadedSheet> {
  const pixels = new ImageData(new Uint8ClampedArray(colours.buffer as ArrayBuffer), width, height);
  // Names and files matter only to the workshop, which loads the plain ones.
  const sheet = { frames, animations, frameNames: [], spellings: [], warnings: [] };
  return { ...(await withImages(name, sheet, await createImageBitmap(pixels, EXACT))), png: '', json: '' };
}

/** Does each part's job once, unless it fails. */
function oncePerPart<Result>(job: (part: string) => Promise<Result>): (part: string) => Promise<Result> {
  const started = new Map<string, Promise<Result>>();
  return (part) => {
    const result = started.get(part) ?? job(part);
    if (!started.has(part)) result.catch(() => started.delete(part));
    started.set(part, result);
    return result;
  };
}

/** The built site's art, which comes in parts: a common one, and one for each mode. */
export class PackedArt {
  /** All that has come so far. */
  assets: Assets = {
    files: {},
    originals: {},
    sheets: new Map(),
    standIns: new Map(),
    problems: [],
    warnings: [],
  };
  /** By sheet that has not come yet, its mode. */
  readonly awaited = new Map<string, string>();
  onGrown = (): void => {};
  private readonly modes: Set<string>;
  private readonly fetch = oncePerPart(fetchPart);
  private readonly unpack = oncePerPart((part) => this.add(part));

  private constructor(sheetsOfMode: Readonly<Record<string, readonly string[]>>) {
    this.modes = new Set(Object.keys(sheetsOfMode));
    for (const mode of this.modes) for (const sheet of sheetsOfMode[mode]) this.awaited.set(sheet, mode);
  }

  /** Resolves once the title can be drawn, or at once to nothing on a page that has no packed art. */
  static async open(banner: Banner): Promise<PackedArt | undefined> {
    if (!SITE.sheetsOfMode) return undefined;
    const art = new PackedArt(SITE.sheetsOfMode);
    art.fetchAhead([pageParameters().mode?.toLowerCase()]);
    await untilLoaded(banner, "the game's art", () => art.unpack(COMMON_PART));
    return art;
  }

  lacks(mode: string): boolean {
    return this.modes.has(mode);
  }

  async load(mode: string): Promise<void> {
    if (this.lacks(mode)) await this.unpack(mode);
  }

  /** Has the parts at hand in case the network goes, but spares a running game the work of unpacking them. */
  fetchAhead(modes: Iterable<string> = this.modes): void {
    for (const mode of modes) if (this.lacks(mode)) this.fetch(mode).catch(() => {});
  }

  /** For when the plain files have taken over. */
  retire(): void {
    this.onGrown = () => {};
    this.modes.clear();
    this.awaited.clear();
  }

  private async add(part: string): Promise<void> {
    const { files, sheets } = unpackPart(await this.fetch(part));
    const added: [string, LoadedSheet][] = [];
    for (const sheet of sheets) added.push([sheet.name, await loadedSheet(sheet)]);
    const { assets } = this;
    this.assets = {
      ...assets,
      files: { ...assets.files, ...files },
      sheets: new Map([...assets.sheets, ...added]),
    };
    this.onGrown();
    this.modes.delete(part);
    for (const [name] of added) this.awaited.delete(name);
  }
}
