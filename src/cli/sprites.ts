import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseSheet, sizeOfPng } from '../assets/sheet.ts';
import {
  imageNameOf,
  LARGEST_SHEET_PIXELS,
  LONGEST_SHEET_JSON,
  readSheetJson,
} from '../assets/sheet-json.ts';
import { sizeWarnings } from '../assets/sheet-matching.ts';
import { printable } from '../core/input-error.ts';
import type { Wanted } from '../engine/files/file-kinds.ts';
import { LARGEST_FILE_BYTES } from '../server/asset-files.ts';
import { defineCommand } from './command.ts';
import { readFileAs, readTextFileAs } from './read-file.ts';

const SHEET_FILE: Wanted = {
  formats: ['sheet'],
  refusal:
    'this is not the JSON of a sprite sheet. Give the .json that Aseprite or TexturePacker exported beside the PNG.',
};
const IMAGE_FILE: Wanted = {
  formats: ['png'],
  refusal: 'this is not a PNG, which the image of a sheet must be.',
};
const ANY_IMAGE = { width: LARGEST_SHEET_PIXELS, height: LARGEST_SHEET_PIXELS };

/** Beside the JSON: the PNG that it names, or else the one of its own name. */
function findImage(jsonPath: string, named: string): string | undefined {
  const folder = dirname(jsonPath);
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const wanted = [
    named,
    basename(jsonPath)
      .toLowerCase()
      .replace(/\.json$/, '.png'),
  ];
  const [found] = wanted.flatMap((name) =>
    present.filter((other) => name.endsWith('.png') && other.toLowerCase() === name),
  );
  return found && join(folder, found);
}

export const sprites = defineCommand({
  name: 'sprites',
  summary: 'Prints how the game reads a sprite sheet.',
  operands: { file: 'the JSON that Aseprite or TexturePacker exported' },
  options: {},
  run(_, { file }) {
    const name = printable(file);
    const { json, imageName } = readTextFileAs(SHEET_FILE, file, LONGEST_SHEET_JSON, (json) => ({
      json,
      imageName: imageNameOf(readSheetJson(name, json)),
    }));
    const png = findImage(file, imageName);
    const sheet = parseSheet(
      name,
      json,
      png
        ? readFileAs(IMAGE_FILE, png, LARGEST_FILE_BYTES, (bytes) => sizeOfPng(printable(png), bytes))
        : ANY_IMAGE,
    );
    const unchecked = png
      ? []
      : [`${name}: its PNG is not beside it, so the frames were not checked against one`];
    for (const warning of [...unchecked, ...sheet.warnings, ...sizeWarnings(name, sheet)])
      console.error(`deepfuse: warning: ${warning}`);

    const frames = sheet.frames.map(({ fullWidth, fullHeight, durationMs }, index) => ({
      name: sheet.frameNames[index],
      width: fullWidth,
      height: fullHeight,
      duration: durationMs,
    }));
    // The sheet's own animations come first, and then the aliases, which have no other spelling.
    const animations = Object.fromEntries(
      [...sheet.animations].map(([name, order], index) => [sheet.spellings[index] ?? name, order]),
    );
    console.log(JSON.stringify({ frames, animations }));
  },
});
