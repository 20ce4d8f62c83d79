import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { Canvas } from '../../src/drivers/terminal/canvas.ts';
import { colourDepthOf, nearestOf256 } from '../../src/drivers/terminal/colours.ts';
import { Differ } from '../../src/drivers/terminal/differ.ts';
import { commandFor, pathOfTyped } from '../../src/drivers/terminal/files.ts';
import { InputReader } from '../../src/drivers/terminal/input-reader.ts';
import { GlyphStyles, nameOf } from '../../src/drivers/terminal/scene/glyph-styles.ts';
import { dataFolder, FolderStorage } from '../../src/drivers/terminal/storage.ts';
import { ANIMATIONS } from '../../src/scene/animation-ref.ts';
import '../../src/shell/app.ts';
import { scratchFolder } from '../support/command.ts';
import { openEmulator } from '../support/emulator.ts';

const key = (code, text = '', action = 'press', withControl = false) => ({
  kind: 'key',
  code,
  text,
  action,
  withControl,
});
const mouse = (action, button) => ({ kind: 'mouse', action, button, column: 4, row: 6 });
const SENT = [
  ['W', key('KeyW', 'W')],
  ['é', key('', 'é')],
  ['😀', key('', '😀')],
  ['+', key('Equal', '+')],
  ['\r', key('Enter')],
  ['\x7f', key('Backspace')],
  ['\x03', key('KeyC', '', 'press', true)],
  ['\x1b[A', key('ArrowUp')],
  ['\x1bOD', key('ArrowLeft')],
  ['\x1bOR', key('F3')],
  ['\x1b[13~', key('F3')],
  ['\x1b[1;1:3C', key('ArrowRight', '', 'release')],
  ['\x1b[100;1:2;100u', key('KeyD', 'd', 'repeat')],
  ['\x1b[122::119;;122u', key('KeyW', 'z')],
  ['\x1b[99;5u', key('KeyC', 'c', 'press', true)],
  ['\x1b[57414u', key('NumpadEnter')],
  ['\x1b[57441;2u', key('')],
  ['\x1b[?31u', { kind: 'keyboard', reportsReleases: true }],
  ['\x1b[?1u', { kind: 'keyboard', reportsReleases: false }],
  ['\x1b[<0;5;7M', mouse('press', 1)],
  ['\x1b[<2;5;7m', mouse('release', 2)],
  ['\x1b[<16;5;7M', mouse('press', 2)],
  ['\x1b[<35;5;7M', mouse('move', 0)],
  ['\x1b[<65;5;7M', mouse('wheelDown', 0)],
  ['\x1b[O', { kind: 'focusLost' }],
  ['\x1b[200~a\x03b\n\x1b[201~', { kind: 'paste', text: 'ab' }],
  ['\x1b[I'],
  ['\x1b[?62;22c'],
];

test('keys and the mouse are read the same however the stream is cut', () => {
  const stream = [...SENT.map(([sent]) => sent).join('')];
  for (const size of [1, 2, 3, 7, stream.length]) {
    const reader = new InputReader();
    const inputs = [];
    for (let at = 0; at < stream.length; at += size)
      inputs.push(...reader.read(stream.slice(at, at + size).join('')));
    assert.equal(
      inputs,
      SENT.flatMap(([, ...meant]) => meant),
    );
  }
});

test('a lone escape character is Esc once nothing follows it, and no noise makes the reader throw', () => {
  const reader = new InputReader();
  assert.equal([reader.read('\x1b'), reader.flush(), reader.flush()], [[], [key('Escape')], []]);
  const noise = fc.array(fc.constantFrom(...'\x1b\x1b[[<?;;::0123999999uuMm~AO'), { maxLength: 60 });
  fc.assert(
    fc.property(noise, (parts) => Array.isArray(reader.read(parts.join('')))),
    { seed: 1, numRuns: 2000 },
  );
  assert.equal(new InputReader().read('\x1b[99999999999u'), [key('')]);
});

test('after any run of frames the terminal shows the canvas, and a frame with no change writes nothing', async () => {
  const text = fc.array(
    fc.constantFrom(...'ab ▒漢字Д김', 'q\u0323', '漢\u0301', '\x1b[2J', '\x9b', '\n', '\u0301', '\u202e'),
    {
      maxLength: 4,
    },
  );
  const colour = fc.constantFrom(0xff0000, 0x123456);
  const stroke = fc.tuple(fc.integer({ min: -2, max: 9 }), fc.nat(3), text, colour, colour, fc.nat(15));
  const frames = fc.array(fc.array(stroke, { maxLength: 8 }), { maxLength: 4 });
  const property = fc.asyncProperty(frames, async (pictures) => {
    const [canvas, differ, screen] = [new Canvas(9, 3), new Differ('true'), openEmulator(9, 3)];
    await screen.write('\x1b[?7l');
    for (const strokes of pictures) {
      canvas.clear();
      for (const [column, row, parts, colour, background, emphasis] of strokes)
        canvas.write(column, row, parts.join(''), { colour, background, emphasis });
      await screen.write(differ.update(canvas));
      assert.is(`${screen.text()}\n`, canvas.toText());
      for (const [index, character] of canvas.characters.entries()) {
        const cell = screen.cell(index % 9, Math.floor(index / 9));
        if (character !== '') assert.is(cell.getBgColor(), canvas.backgrounds[index]);
        if (character.trim() !== '') assert.is(cell.getFgColor(), canvas.colours[index]);
      }
      assert.is(differ.update(canvas), '');
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('one changed character is all that is written', () => {
  const [canvas, differ] = [new Canvas(80, 24), new Differ('none')];
  canvas.clear();
  differ.update(canvas);
  canvas.write(10, 5, '@', { colour: 0 });
  assert.is(differ.update(canvas), '\x1b[?2026h\x1b[6;11H@\x1b[?2026l');
});

test('the environment chooses the colours, and each finds its nearest of 256', () => {
  const depths = [
    { COLORTERM: 'truecolor' },
    { TERM: 'xterm' },
    { COLORTERM: '24bit', NO_COLOR: '1' },
    { NO_COLOR: '' },
  ];
  assert.equal(depths.map(colourDepthOf), ['true', '256', 'none', '256']);
  assert.equal([0xff0000, 0x000000, 0xffffff, 0x5f87af, 0x1c1c1c].map(nearestOf256), [196, 16, 231, 67, 234]);
});

test('every glyph rule matches some animation', () => {
  assert.equal(
    new GlyphStyles(MODE_DEFINITIONS).rules.filter(
      ([pattern]) => !ANIMATIONS.some((animation) => pattern.test(nameOf(animation))),
    ),
    [],
  );
});

test("saves go to each system's data folder", () => {
  assert.is(dataFolder({}, 'linux', '/home/a'), '/home/a/.local/share/deepfuse');
  assert.is(dataFolder({ XDG_DATA_HOME: '/data' }, 'linux', '/home/a'), '/data/deepfuse');
  assert.is(dataFolder({ XDG_DATA_HOME: 'relative' }, 'linux', '/home/a'), '/home/a/.local/share/deepfuse');
  assert.is(dataFolder({}, 'darwin', '/Users/a'), '/Users/a/Library/Application Support/Deepfuse');
  assert.is(dataFolder({ APPDATA: 'C:\\Roaming' }, 'win32', 'C:\\a'), 'C:\\Roaming\\Deepfuse');
});

test('the storage keeps a file a key, leaves no drafts, stays in its folder, and names what is wrong', async () => {
  const root = scratchFolder();
  const storage = new FolderStorage(`${root}/a/b`);
  assert.equal([await storage.keys(), await storage.read('settings')], [[], undefined]);
  for (const name of ['save/x-1', 'save/x-1.previous', '../out']) await storage.write(name, name);
  await storage.remove('../out');
  assert.equal((await storage.keys()).sort(), ['save/x-1', 'save/x-1.previous']);
  assert.equal([readdirSync(`${root}/a/b`).length, existsSync(`${root}/a/out.json`)], [2, false]);
  assert.is(readFileSync(`${root}/a/b/save+x-1.json`, 'utf8'), 'save/x-1');
  writeFileSync(`${root}/file`, '');
  const refusal = await new FolderStorage(`${root}/file/data`).write('settings', '').catch((error) => error);
  assert.match(refusal.message, 'data: a part of its path is not a folder.');
});

test('a dropped path loses its quoting, and a shared command gains it', () => {
  assert.equal(["'/a b/c.dfsave' ", '/a\\ b/c.dfsave'].map(pathOfTyped), ['/a b/c.dfsave', '/a b/c.dfsave']);
  assert.is(commandFor({ mode: 'arena', seed: "it's $x" }), "deepfuse play arena --seed='it'\\''s $x'");
});

test.run();
