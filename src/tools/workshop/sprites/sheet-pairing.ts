// A sheet's JSON means nothing without its own PNG. This finds that PNG for a JSON that was dropped alone.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { jsonPath, pngPath } from '../../../assets/asset-paths.ts';
import { sizeOfPng } from '../../../assets/sheet.ts';
import { imageNameOf, readSheetJson } from '../../../assets/sheet-json.ts';
import { fromBase64, toBase64 } from '../../../core/encoding.ts';
import type { DroppedSheet } from './sheet-import.ts';
import { baseName, sheetNamesIn } from './sheet-list.ts';

type DroppedJson = NonNullable<DroppedSheet['json']>;

/** A drop, made whole. */
export interface PairedDrop extends DroppedSheet {
  /** The sheet that holds its PNG already. */
  readonly sheetName?: string;
}

/** The name of the PNG that a JSON describes. Throws an InputError if the JSON cannot be read. */
export const wantedImageOf = ({ name, text }: DroppedJson): string =>
  imageNameOf(readSheetJson(name, text)) || `${baseName(name)}.png`;

/** Tells whether a PNG, which may go by several names, is the one that a JSON describes. */
function imageTest(json: DroppedJson): (names: readonly string[], bytes: () => Uint8Array) => boolean {
  const { size } = readSheetJson(json.name, json.text).meta;
  const wanted = [wantedImageOf(json), json.name].map(baseName);
  return (names, bytes) => {
    if (!names.some((name) => wanted.includes(baseName(name)))) return false;
    const { width, height } = sizeOfPng(names[0], bytes());
    return !size || (size.w === width && size.h === height);
  };
}

function imageNamesOf(sheetName: string, files: AssetFiles): string[] {
  try {
    return [
      wantedImageOf({ name: jsonPath(sheetName), text: files[jsonPath(sheetName)] }),
      pngPath(sheetName),
    ];
  } catch {
    return [pngPath(sheetName)];
  }
}

/** Remembers a file that came alone, in case its other half comes next. */
export class SheetPairing {
  private half: DroppedSheet = {};

  /** Undefined for a JSON whose PNG is not here yet. */
  pair(dropped: DroppedSheet, files: AssetFiles, openSheet: string): PairedDrop | undefined {
    const { png = this.half.png, json = this.half.json } = dropped;
    const isItsImage = json && imageTest(json);
    this.half = {};
    const names = [openSheet, ...sheetNamesIn(files)];
    if (dropped.png && dropped.json) return dropped;
    if (png && isItsImage?.([png.name], () => png.bytes)) {
      // A PNG that came first has become a sheet already.
      const base64 = dropped.json && toBase64(png.bytes);
      const sheetName = names.find((name) => files[pngPath(name)] === base64);
      return { png, json, ...(sheetName && { sheetName }) };
    }
    const holdsImage = (name: string): boolean | undefined =>
      isItsImage?.(imageNamesOf(name, files), () => fromBase64(files[pngPath(name)]));
    const sheetName = dropped.json && names.find(holdsImage);
    if (sheetName) return { json, sheetName };
    this.half = dropped;
    return dropped.json ? undefined : dropped;
  }
}
