import { crc32 } from '@exodus/bytes/crc.js';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ByteWriter } from '../../src/core/bytes.ts';
import { InputError, NewerFileError } from '../../src/core/input-error.ts';
import { createRandom, randomBelow } from '../../src/core/random.ts';
import {
  joinParts,
  LARGEST_GAME_FILE_BYTES,
  sealPart,
  splitParts,
} from '../../src/engine/files/container.ts';
import { FILE_VERSION } from '../../src/engine/files/migrations.ts';
import { readReplay, readSave } from '../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../src/engine/files/write.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { forgeHeader, forgeParts, mash } from '../support/forgery.ts';
import { MODES, newGame, playOn } from '../support/games.ts';
import { seeded, soakCount } from '../support/soak.ts';

const board = playOn(newGame({ mode: 'minefield', difficulty: 'easy' }), 8);
const match = playOn(newGame({ mode: 'arena', rules: 'classic' }), 620);
const EMPTY_PLAY = sealPart('P', new Uint8Array(1));
const SAVE = writeSave(match, { seats: [] });
const FILES = [board, match].flatMap((game) => [
  { read: readSave, bytes: writeSave(game) },
  { read: readReplay, bytes: writeReplay(game) },
]);

/** The message with which a damaged file is refused. */
function refusalOf(bytes, read = readSave) {
  try {
    read(bytes, 'slot 1', MODES);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof NewerFileError) throw error;
    assert.match(error.message, /^slot 1: /);
    return error.message.slice('slot 1: '.length);
  }
  return assert.unreachable('the file was accepted');
}

test('a file that is cut short anywhere, or has any one bit flipped, is refused as damaged', () => {
  for (const { read, bytes } of FILES.slice(0, soakCount(2, 4))) {
    for (let at = 0; at < bytes.length; at++) {
      assert.match(refusalOf(bytes.subarray(0, at), read), /cut short|empty/);
      refusalOf(bytes.with(at, bytes[at] ^ (1 << (at % 8))), read);
    }
  }
});

test('so is one with bytes changed, dropped or put in', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 8 }));
  const property = fc.property(
    fc.constantFrom(...FILES),
    edit,
    ({ read, bytes }, [place, dropped, added]) => {
      const damaged = Buffer.from([...bytes].toSpliced(place % (bytes.length + 1), dropped, ...added));
      fc.pre(!damaged.equals(bytes));
      refusalOf(damaged, read);
    },
  );
  fc.assert(property, seeded(300));
});

test('a message names the place and the cause', () => {
  const [, world, play] = splitParts(SAVE, 'save', FILE_VERSION).parts.map(({ bytes }) => bytes.byteOffset);
  const asText = Buffer.from(Buffer.from(SAVE).toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  assert.is(
    refusalOf(SAVE.with(world + 20, ~SAVE[world + 20])),
    `the world at byte ${world}: its checksum is wrong, so the file is damaged`,
  );
  assert.is(refusalOf(SAVE.subarray(0, play + 9)), `the play at byte ${play}: it is cut short`);
  assert.is(refusalOf(writeReplay(match)), 'this is a replay, not a save');
  assert.is(refusalOf(Buffer.from('deepfuse level 1')), 'this is not a Deepfuse save');
  assert.match(refusalOf(asText), 'handled as text');
  assert.match(refusalOf(Buffer.from(Buffer.from(SAVE).toString())), 'handled as text');
  assert.match(refusalOf(Buffer.concat([SAVE, Buffer.from('\r\n')])), '2 bytes past its end');
});

test('whole parts cannot be lost or misplaced', () => {
  const { parts } = splitParts(SAVE, 'save', FILE_VERSION);
  const [from, to] = [parts[1], parts[3]].map(({ bytes }) => bytes.byteOffset);
  assert.match(
    refusalOf(Buffer.concat([SAVE.subarray(0, from), SAVE.subarray(to)])),
    'does not fit the parts before it',
  );
  assert.match(
    refusalOf(joinParts('save', FILE_VERSION, parts.slice(1))),
    'its parts are not those of a save',
  );
  assert.match(refusalOf(joinParts('save', FILE_VERSION, [])), 'its parts are not those of a save');
});

test('a later version is told from damage, whatever follows its first 14 bytes', () => {
  const later = Buffer.concat([joinParts('save', 99, []).subarray(0, 14), Buffer.from('anything at all')]);
  assert.throws(
    () => readSave(later, 'slot 1', MODES),
    (error) =>
      error instanceof NewerFileError &&
      /^slot 1: this save is of version 99, .* up to \d;/.test(error.message),
  );
  assert.match(refusalOf(SAVE.with(8, 99)), 'checksum');
});

test('sizes are checked before anything is inflated, and a false one is found out', () => {
  const { parts } = splitParts(SAVE, 'save', FILE_VERSION);
  const bomb = splitParts(
    joinParts('save', FILE_VERSION, [sealPart('W', new Uint8Array(2 ** 20))]),
    'save',
    FILE_VERSION,
  ).parts[0].deflated;
  const claiming = (size) => {
    const writer = new ByteWriter();
    writer.bytes(Buffer.from('W'));
    writer.varint(size);
    writer.varint(bomb.length);
    writer.bytes(bomb);
    writer.fixed(crc32(writer.finish()), 4);
    return { type: 'W', size: 0, bytes: writer.finish() };
  };
  const withWorld = (size) => joinParts('save', FILE_VERSION, parts.with(1, claiming(size)));
  assert.match(refusalOf(withWorld(2 ** 31)), 'its world, inflated, has 2147483648 bytes; the most is 4 MB');
  assert.match(
    refusalOf(joinParts('save', FILE_VERSION, Array(40).fill(claiming(2 ** 22)))),
    'the most is 128 MB',
  );
  for (const size of [9000, 2 ** 21])
    assert.match(refusalOf(withWorld(size)), `does not inflate to the ${size} bytes`);
  assert.match(refusalOf(Buffer.concat([SAVE], LARGEST_GAME_FILE_BYTES + 1)), 'the most is 32 MB');
  const chapters = Array(16_000)
    .fill(parts.slice(1, 3))
    .flat()
    .map((part) => (part.type === 'P' ? EMPTY_PLAY : part));
  assert.match(
    refusalOf(joinParts('save', FILE_VERSION, [parts[0], ...chapters, ...parts.slice(-2)])),
    'too many keyframes',
  );
});

test('a header cannot ask for a huge world, or for rules that break the game', () => {
  const cave = writeSave(newGame({ mode: 'descent', rules: 'classic' }));
  const refused = (change, bytes = SAVE) => refusalOf(forgeHeader(bytes, change));
  assert.match(
    refused((header) => (header.columns[0].length = 2 ** 23)),
    /a world has \d+ values; the most is/,
  );
  assert.match(
    refused((header) => (header.rules.mostBombs = 60_000)),
    'the rule mostBombs is 60000; it must be',
  );
  assert.match(
    refused((header) => (header.rules.fuseTicks = 1.5)),
    'the rule fuseTicks is 1.5',
  );
  assert.match(
    refused((header) => (header.ruleChanges = { seats: 9 })),
    'the rule seats is 9',
  );
  assert.match(
    refused((header) => (header.ruleChanges = { gravity: 9 })),
    'no "gravity"',
  );
  assert.match(
    refused((header) => (header.setup.difficulty = 'epic')),
    'unknown difficulty "epic"',
  );
  assert.match(
    refused((header) => (header.level = ['..', '.'])),
    'level: the rows differ in length',
  );
  assert.match(
    refused((header) => (header.level = ['.?'])),
    /the header at byte 14: the level/,
  );
  assert.match(
    refused((header) => (header.rules.width = [1e6, 1e6]), cave),
    'the rule width.0 is 1000000',
  );
  assert.match(
    refused((header) => (header.rules.width = [3, 3]), cave),
    'No 3×28 cave has room',
  );
});

test('any part that is changed, under a correct checksum, is refused or plays', () => {
  const random = createRandom('forged parts');
  const verdicts = { refused: 0, played: 0 };
  for (let count = 0; count < soakCount(160, 4000); count++) {
    const { read, bytes } = FILES[count % FILES.length];
    const target = randomBelow(random, 6);
    const forged = forgeParts(bytes, (_, content, index) => {
      const old = index === target ? content() : undefined;
      return old?.with(randomBelow(random, old.length), randomBelow(random, count % 3 ? 128 : 256));
    });
    let loaded;
    try {
      loaded = read(forged, 'forged', MODES);
    } catch (error) {
      assert.instance(error, InputError, error.stack);
      verdicts.refused++;
      continue;
    }
    if (read === readSave) mash(loaded.game, random, 60);
    else for (const player = new ReplayPlayer(loaded); !player.prepare(); );
    verdicts.played++;
  }
  assert.ok(verdicts.refused > 30 && verdicts.played > 30, JSON.stringify(verdicts));
});

test.run();
