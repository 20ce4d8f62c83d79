import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { scratchFolder } from './command.ts';

export const BEEP = Object.fromEntries(
  ['mp3', 'ogg'].map((format) => [format, readFileSync(`tests/packs/sounds/beep.${format}`)]),
);

export const manifest = (fields) => ({ format: 'deepfuse pack', version: 2, ...fields });

export const CORRIDOR = 'mode: descent\nrules: classic\n\n#######\n#@..$.#\n#######\n';

/** Each file is given as bytes, as text, or as the value of its JSON. */
const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));

export const zipOfFiles = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)]))),
  );

export function folderOfFiles(files, folder = join(scratchFolder(), 'mod')) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytesOf(content));
  }
  return folder;
}

/** Silence, in 8-bit samples. */
export function wavOf(seconds, { channels = 1, rate = 3000 } = {}) {
  const length = Math.round(seconds * rate) * channels;
  const header = Buffer.from('RIFF____WAVEfmt ____________________data____');
  for (const [offset, value] of [
    [4, 36 + length],
    [16, 16],
    [24, rate],
    [28, rate * channels],
    [40, length],
  ])
    header.writeUInt32LE(value, offset);
  for (const [offset, value] of [
    [20, 1],
    [22, channels],
    [32, channels],
    [34, 8],
  ])
    header.writeUInt16LE(value, offset);
  return Buffer.concat([header, Buffer.alloc(length, 128)]);
}
