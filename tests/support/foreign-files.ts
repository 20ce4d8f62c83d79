import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { createRandom, randomBelow } from '../../src/core/random.ts';

const random = createRandom('foreign');
const noise = (length) => Uint8Array.from({ length }, () => randomBelow(random, 256));
const withHeader = (header, length) => Buffer.concat([Buffer.from(header, 'latin1'), noise(length)]);
const sample = (name) => [name, readFileSync(`tests/engine/data/${name}`)];

/** Files that nothing in Deepfuse reads, by name. */
export const FOREIGN_FILES = new Map([
  sample('level.json'),
  sample('game.avf'),
  sample('toad.aseprite'),
  ['photo.jpg', withHeader('\xff\xd8\xff\xe0\0\x10JFIF\0', 700_000)],
  ['photo.mbf', withHeader('\xff\xd8\xff\xe0\0\x10JFIF\0', 3000)],
  ['photo.dfsave', withHeader('\xff\xd8\xff\xe1\0\x10Exif\0', 3000)],
  ['manual.pdf', withHeader('%PDF-1.7\n%\xe2\xe3\n1 0 obj\n<< /Type /Catalog >>\nstream\n', 3000)],
  ['clip.mp4', withHeader('\0\0\0\x20ftypisom', 3000)],
  ['clip.webm', withHeader('\x1a\x45\xdf\xa3', 3000)],
  ['notes.txt', Buffer.from('Things to do today:\nbuy milk, and beat the third floor.\n')],
  ['scores.csv', Buffer.from('name,score\nAda,120\nBo,95\n')],
  ['map.tmx', Buffer.from('<?xml version="1.0"?>\n<map width="2" height="2"></map>\n')],
]);

/** Files that some part of Deepfuse reads, and what any other part says of them. */
export const OWN_FILES = new Map([
  ['mod.zip', [Buffer.from(zipSync({ 'a.bin': noise(500) })), 'It is a zip.']],
  ['miner.png', [readFileSync('sprites/actors/miner.png'), 'It is a picture']],
  ['miner.json', [readFileSync('sprites/actors/miner.json'), 'It is the JSON of a sprite sheet']],
  ['backup.json', [readFileSync('tests/compat/0.1/backup.json'), 'It is a backup']],
  ['level.txt', [readFileSync('tests/compat/0.1/levels/arena-party.txt'), 'It is a level']],
]);
