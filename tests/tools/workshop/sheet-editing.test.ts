import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readAssetFiles } from '../../../src/server/asset-files.ts';
import * as edits from '../../../src/tools/workshop/sprites/animation-edits.ts';
import { copyAnimation, drawingOf, filesOf, readSheet } from '../../../src/tools/workshop/sprites/drawing.ts';
import { NUMBERED_TAGS } from '../../../src/tools/workshop/sprites/numbered-frames.ts';
import { OpenSheet } from '../../../src/tools/workshop/sprites/open-sheet.ts';
import { swapColour } from '../../../src/tools/workshop/sprites/picture.ts';
import { encodePng } from '../../../src/tools/workshop/sprites/png.ts';
import { importSheet } from '../../../src/tools/workshop/sprites/sheet-import.ts';
import { filesOfSheetCopy, sheetNamesIn } from '../../../src/tools/workshop/sprites/sheet-list.ts';
import { writeAfresh, writeRearranged, writeSheet } from '../../../src/tools/workshop/sprites/write-sheet.ts';
import { seeded } from '../../support/soak.ts';

const SERVED = readAssetFiles('.');
const MINER = readSheet('actors/miner', SERVED);
const PINK = 0x80ff0010;

/** The sheet as its written files are read again. */
function edited(sheet, edit) {
  const drawing = drawingOf(sheet);
  edit(drawing);
  return readSheet(sheet.name, filesOf(writeSheet(sheet, drawing)));
}

/** What the game would show of each animation. */
const played = ({ cels, animations }) =>
  [...animations]
    .sort()
    .map(([name, order]) => [name, order.map((index) => `${cels[index].durationMs} ${cels[index].pixels}`)]);

const changedLines = (before, after) =>
  after.split('\n').filter((line) => !before.split('\n').includes(line));

function sheetOf(json, width = 8, height = 4) {
  const pixels = Uint32Array.from({ length: width * height }, (_, index) => 0xff000001 + index);
  const png = Buffer.from(encodePng({ width, height, pixels })).toString('base64');
  return readSheet('a', { 'sprites/a.png': png, 'sprites/a.json': json });
}

const box = (x, y, w, h) => ({ x, y, w, h });
/** As other tools write: in the hash form, with CRLF, and with frames that are shared, rotated and trimmed. */
const FOREIGN = sheetOf(
  JSON.stringify(
    {
      frames: {
        'hero 0.ase': { frame: box(0, 0, 2, 2) },
        'hero 1.ase': { frame: box(0, 0, 2, 2), duration: 50, pivot: { x: 0.5, y: 1 } },
        'hero 2.ase': { frame: box(2, 0, 2, 3), rotated: true },
        'hero 3.ase': {
          frame: box(6, 1, 2, 2),
          spriteSourceSize: box(1, 1, 2, 2),
          sourceSize: { w: 4, h: 4 },
        },
      },
      meta: { app: 'say "]}"', size: { w: 8, h: 4 }, frameTags: [{ name: 'All', from: 0, to: 3 }] },
    },
    undefined,
    '\t',
  ).replaceAll('\n', '\r\n'),
);

test("writing any of the game's sheets with no edit changes neither file", () => {
  const names = Object.keys(SERVED).flatMap((path) => /^sprites\/(.*)\.json$/.exec(path)?.[1] ?? []);
  assert.ok(names.length > 50);
  for (const sheet of names.map((name) => readSheet(name, SERVED)))
    assert.equal(filesOf(writeSheet(sheet, drawingOf(sheet))), filesOf(sheet), sheet.name);
});

test("a frame's time changes one number of the JSON, and not the PNG", () => {
  const after = edited(MINER, ({ cels }) => (cels[0].durationMs = 777));
  assert.is(after.png, MINER.png);
  assert.is(after.json, MINER.json.replace('"duration":420', '"duration":777'));
  const foreign = edited(FOREIGN, ({ cels }) => (cels[0].durationMs = 7));
  assert.is(foreign.json, FOREIGN.json.replace('}\r\n\t\t}', '},\r\n\t\t\t"duration": 7\r\n\t\t}'));
});

test('a painted pixel changes that pixel of the PNG, and not the JSON', () => {
  const after = edited(MINER, ({ cels }) => (cels[1].pixels[0] = PINK));
  assert.is(after.json, MINER.json);
  assert.equal(after.image, { ...MINER.image, pixels: MINER.image.pixels.with(32, PINK) });
  // The top left corner of a frame that is turned clockwise lies at the top right.
  const rotated = edited(FOREIGN, ({ cels }) => (cels[2].pixels[0] = PINK));
  assert.equal([rotated.json, rotated.image.pixels], [FOREIGN.json, FOREIGN.image.pixels.with(4, PINK)]);
});

test('frames that share pixels stay together if they are painted alike, and otherwise only one moves', () => {
  const swapped = edited(FOREIGN, ({ cels }) => cels.map((cel) => swapColour(cel, 0xff000001, PINK)));
  assert.is(swapped.json, FOREIGN.json);
  const after = edited(FOREIGN, ({ cels }) => (cels[1].pixels[0] = PINK));
  assert.equal(after.frames, FOREIGN.frames.with(1, { ...FOREIGN.frames[1], y: 4 }));
  assert.equal(after.image.pixels.slice(0, 32), FOREIGN.image.pixels);
  assert.equal(JSON.parse(after.json).meta, { ...JSON.parse(FOREIGN.json).meta, size: { w: 8, h: 6 } });
});

test('a letter that is painted wider grows where it lies, and only its line changes', () => {
  const font = readSheet('ui/font-small', SERVED);
  const index = font.frames.findIndex(({ width, fullWidth }) => width < fullWidth);
  const after = edited(font, ({ cels }) => (cels[index].pixels[cels[index].width - 1] = PINK));
  assert.equal(
    [after.image.height, after.frames[index].width],
    [font.image.height, font.frames[index].fullWidth],
  );
  assert.is(changedLines(font.json, after.json).length, 1);
});

test('after any edits a sheet plays what was drawn, and frames that were not painted lie where they did', () => {
  const unnamed = sheetOf(JSON.stringify({ frames: [0, 1, 4].map((x) => ({ frame: box(x, 0, 3, 3) })) }));
  const edit = fc.tuple(
    fc.constantFrom('paint', 'paint', 'time', 'tag', 'copy'),
    fc.nat(),
    fc.nat(),
    fc.constantFrom('all', 'new'),
  );
  const property = fc.property(
    fc.constantFrom(FOREIGN, unnamed),
    fc.array(fc.array(edit, { maxLength: 3 })),
    (first, writes) => {
      let sheet = first;
      for (const edits of writes) {
        const drawing = drawingOf(sheet);
        const painted = new Set();
        for (const [kind, a, b, name] of edits) {
          const { cels, animations } = drawing;
          const index = a % cels.length;
          if (kind === 'paint')
            cels[index].pixels[b % cels[index].pixels.length] = b % 3 ? PINK + (b % 7) : 0;
          if (kind === 'paint') painted.add(index);
          if (kind === 'time') cels[index].durationMs = 1 + (b % 999);
          if (kind === 'tag') animations.set(name, [index, b % cels.length]);
          if (kind === 'copy') copyAnimation(drawingOf(FOREIGN), drawing, 'all');
        }
        const after = readSheet('a', filesOf(writeSheet(sheet, drawing)));
        assert.equal(played(drawingOf(after)), played(drawing));
        for (const [index, frame] of sheet.frames.entries()) {
          assert.equal(drawingOf(after).cels[index].pixels, drawing.cels[index].pixels);
          if (!painted.has(index))
            assert.equal([after.frames[index].x, after.frames[index].y], [frame.x, frame.y]);
        }
        sheet = after;
      }
    },
  );
  fc.assert(property, seeded(100));
});

test('a PNG that was downloaded before any edits comes back with its tags and the new times', () => {
  const addFrames = (drawing) => copyAnimation(drawingOf(MINER), drawing, 'idle-down', 'all');
  const retimed = edited(MINER, ({ cels }) => (cels[0].durationMs = 777));
  const grown = edited(retimed, addFrames);
  const grownAgain = edited(grown, addFrames);
  assert.ok(grownAgain.image.height > grown.image.height && grown.image.height > MINER.image.height);
  for (const [downloaded, current] of [
    [MINER, retimed],
    [MINER, grownAgain],
    [grown, grownAgain],
  ]) {
    const target = { name: MINER.name, files: filesOf(current), served: SERVED, needed: ['die'] };
    const { sheet, untagged } = importSheet(target, {
      png: { name: 'a.png', bytes: Buffer.from(downloaded.png, 'base64') },
    });
    const { animations, frames } = readSheet(MINER.name, filesOf(sheet));
    assert.equal(
      [untagged, animations.get('die'), frames[0].durationMs],
      [undefined, MINER.animations.get('die'), 777],
    );
  }
});

test("a dropped sheet keeps its PNG and its JSON's lines, and gains only its table", () => {
  const target = { name: MINER.name, files: SERVED, served: SERVED, needed: ['all-up', 'idle'] };
  const png = { name: 'a.png', bytes: Buffer.from(FOREIGN.png, 'base64') };
  const { sheet } = importSheet(target, { png, json: { name: 'a.json', text: FOREIGN.json } });
  assert.is(sheet.png, FOREIGN.png);
  assert.is(sheet.json.replace(/,\s*"aliases": \{"all-up":"All","idle":"All"\}/, ''), FOREIGN.json);
  assert.equal([...sheet.animations.keys()], ['all', 'all-up', 'idle']);
});

test("an animation that is borrowed from the game's own sheet joins the files only when it is edited", () => {
  let files = filesOf({ ...FOREIGN, name: MINER.name });
  const source = { files: () => files, originals: () => SERVED, animationsUsedBy: () => ['hurt', 'die'] };
  const sheet = new OpenSheet(source, MINER.name);
  const animationsAfterPainting = (animation) => {
    sheet.goTo(MINER.name, animation, 2);
    sheet.update();
    sheet.cels[2].pixels[0] = PINK;
    files = sheet.write();
    return [...readSheet(MINER.name, files).animations.keys()];
  };
  assert.equal(animationsAfterPainting('all'), ['all']);
  assert.equal(animationsAfterPainting('die'), ['all', 'die']);
  assert.equal([sheet.borrowed, sheet.cels[2].pixels[0]], [['hurt'], PINK]);
});

/** An open sheet whose edits are written to its own files. */
function opened(first, needed, originals = SERVED) {
  let files = filesOf(first);
  const source = { files: () => files, originals: () => originals, animationsUsedBy: () => needed };
  const sheet = new OpenSheet(source, first.name);
  const change = (animation, place, edit, writer = writeRearranged) => {
    sheet.goTo(first.name, animation, place);
    sheet.update();
    edit(sheet, sheet.drawing);
    files = sheet.write(writer);
    return readSheet(first.name, files);
  };
  sheet.update();
  return { sheet, change };
}

const timesOf = ({ animations, frames }, name) =>
  animations.get(name).map((index) => frames[index].durationMs);
const timed = (frameTags) =>
  sheetOf(
    JSON.stringify({
      frames: [0, 1, 2, 3].map((index) => ({ frame: box(2 * index, 0, 2, 4), duration: index + 1 })),
      meta: { frameTags },
    }),
  );

test('frames are added, copied, moved and deleted, and an animation that goes to and fro still does', () => {
  const { change } = opened(timed([{ name: 'Sway', from: 0, to: 2, direction: 'pingpong' }]), ['sway']);
  assert.equal(timesOf(change('sway', 0, edits.moveFrame(1)), 'sway'), [2, 1, 3, 1]);
  assert.equal(timesOf(change('sway', 2, edits.copyFrame), 'sway'), [2, 1, 3, 3, 3, 1]);
  assert.equal(timesOf(change('sway', 0, edits.deleteFrame), 'sway'), [1, 3, 3, 3]);
  const after = change('sway', 0, edits.addFrame);
  assert.equal(JSON.parse(after.json).meta.frameTags, [
    { name: 'Sway', from: 0, to: 3, direction: 'pingpong' },
  ]);
  const { cels } = drawingOf(after);
  // The last frame was in no animation, and stays.
  assert.equal(
    cels.map(({ pixels }) => pixels[0] & 0xff),
    [1, 0, 5, 5, 7],
  );
  assert.is(after.image.height, 8);
});

test('the game never loses an animation to a deletion or a new name', () => {
  const { change } = opened(MINER, [...MINER.animations.keys()]);
  assert.equal([...change('walk-up', 0, edits.deleteAnimation).aliases], [['walk-up', 'walk-down']]);
  const renamed = change('walk-down', 0, edits.renameAnimation(' Stroll '));
  assert.equal(Object.fromEntries(renamed.aliases), { 'walk-up': 'stroll', 'walk-down': 'stroll' });
  assert.throws(() => change('stroll', 0, edits.renameAnimation('Die')), /called "die" already/);
  assert.equal(
    [...change('stroll', 0, edits.renameAnimation('walk-up')).aliases],
    [['walk-down', 'walk-up']],
  );
  change('die', 0, edits.duplicateAnimation);
  assert.is(change('die', 0, edits.deleteAnimation).aliases.get('die'), 'die-copy');

  const icons = opened(readSheet('ui/icons', SERVED), ['heart', 'gem']);
  assert.equal([...icons.change('heart', 0, edits.deleteAnimation).aliases], [['heart', null]]);
  assert.equal(icons.sheet.borrowed, ['heart']);
});

test('after any rearranging, a sheet plays what was drawn, and every needed animation can be seen', () => {
  const needed = ['idle', 'walk-up', 'die'];
  const first = timed([
    { name: 'idle', from: 0, to: 2, direction: 'pingpong' },
    { name: 'Run', from: 1, to: 3 },
  ]);
  const { addFrame, copyFrame, deleteFrame, addAnimation, duplicateAnimation, deleteAnimation } = edits;
  const kinds = [
    addFrame,
    copyFrame,
    deleteFrame,
    addAnimation,
    duplicateAnimation,
    deleteAnimation,
    deleteAnimation,
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...kinds, edits.moveAnimation(1)), fc.nat(), fc.nat()));
  const property = fc.property(steps, (steps) => {
    const { sheet, change } = opened(first, needed, {});
    for (const [edit, a, b] of steps) {
      let drawn;
      const recorded = (open, drawing) => {
        try {
          if (edit !== deleteFrame || open.cels.length > 1) edit(open, drawing);
        } catch (error) {
          assert.match(error.message, 'That would leave nothing');
        }
        drawn = [played(drawing), [...drawing.animations.keys()]];
      };
      const after = change(sheet.own[a % sheet.own.length], b % 4, recorded);
      const drawing = drawingOf(after);
      assert.equal([played(drawing), [...drawing.animations.keys()]], drawn);
      for (const name of needed)
        assert.ok(
          after.animations.get(name).some((index) => drawing.cels[index].pixels.some(Boolean)),
          name,
        );
    }
  });
  fc.assert(property, seeded(60));
});

test('a PNG that was downloaded before frames were added and moved repaints the old ones, and keeps the new', () => {
  const { change } = opened(MINER, ['die']);
  change('die', 0, edits.moveFrame(1));
  for (const edit of [edits.copyFrame, edits.duplicateAnimation, edits.duplicateAnimation]) {
    const current = change('idle-down', 0, edit);
    const target = { name: MINER.name, files: filesOf(current), served: SERVED, needed: ['die'] };
    const { sheet } = importSheet(target, {
      png: { name: 'a.png', bytes: Buffer.from(MINER.png, 'base64') },
    });
    assert.equal(played(drawingOf(sheet)), played(drawingOf(current)));
  }
});

test('shrinking keeps the times and the middle pixel of each square', () => {
  const { change } = opened(timed([{ name: 'idle', from: 2, to: 3 }]), ['idle']);
  const { cels } = drawingOf(change('idle', 0, edits.shrinkFrames(2), writeAfresh));
  assert.equal(
    cels.map(({ pixels, durationMs }) => [...pixels.map((pixel) => pixel & 0xff), durationMs]),
    [
      [14, 30, 3],
      [16, 32, 4],
    ],
  );
});

test('a copy of a sheet is listed, and names its own PNG', () => {
  const files = { ...SERVED, ...filesOfSheetCopy(SERVED, 'actors/miner', 'actors/pirate') };
  assert.ok(sheetNamesIn(files).includes('actors/pirate'));
  assert.is(readSheet('actors/pirate', files).json, MINER.json.replace('"miner.png"', '"pirate.png"'));
  assert.throws(() => filesOfSheetCopy(files, 'actors/bat', 'actors/pirate'), /"actors\/pirate" already/);
  assert.throws(() => filesOfSheetCopy(files, 'actors/bat', '../bat'), /cannot name a sheet/);
  assert.throws(() => filesOfSheetCopy(files, 'actors/cat', 'actors/dog'), /no sheet called "actors\/cat"/);
});

test('no frame is added to or deleted from a font, a panel or a tile set, whose later frames would shift', () => {
  for (const [name, tag] of [
    ['ui/font-small', 'glyphs'],
    ['items/ways', 'rails'],
  ]) {
    const { change } = opened(readSheet(name, SERVED), [tag]);
    for (const edit of [edits.addFrame, edits.copyFrame, edits.deleteFrame])
      assert.throws(() => change(tag, 1, edit), /by its number/);
  }
  const tags = sheetNamesIn(SERVED).flatMap((name) =>
    (JSON.parse(SERVED[`sprites/${name}.json`]).meta.frameTags ?? []).map((tag) => `${name}:${tag.name}`),
  );
  for (const pattern of NUMBERED_TAGS)
    assert.ok(
      tags.some((tag) => pattern.test(tag)),
      `${pattern} matches no tag`,
    );
});

test.run();
