import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Canvas } from '../../src/drivers/terminal/canvas.ts';
import {
  columnsOf,
  shortened,
  TerminalMetrics,
  widthOf,
  wrapped,
} from '../../src/drivers/terminal/characters.ts';
import { Differ } from '../../src/drivers/terminal/differ.ts';
import { Scene } from '../../src/scene/scene.ts';
import { LABEL } from '../../src/scene/text/text.ts';
import { writeLine } from '../../src/scene/text/text-screen.ts';
import { KEYS, openEmulator } from '../support/emulator.ts';
import { openTextApp } from '../support/text-app.ts';

const FAMILY = '👩‍👩‍👧';
const COLUMNS = {
  Дмитрий: 7,
  김민준: 6,
  山田: 4,
  ｶﾀ: 2,
  'q\u0323\u0307': 1,
  हिन्दी: 5,
  น้ำ: 2,
  [FAMILY]: 2,
  '👍🏽': 2,
  '🇵🇱': 2,
  '❤️': 2,
  '❤': 1,
  '1️⃣': 2,
};

test('text keeps its letters, and takes the columns that a terminal gives it', () => {
  for (const [text, columns] of Object.entries(COLUMNS))
    assert.equal([columnsOf(text).join(''), widthOf(text)], [text, columns]);
  assert.equal(columnsOf('김'.normalize('NFD')), ['김', '']);
  assert.equal(columnsOf('\u0301a\u202e\x1b'), ['a', '\ufffd', '\ufffd']);
});

test('cutting and wrapping count columns, and split no character', () => {
  assert.is(shortened('山田太郎さん', 8), '山田...');
  assert.is(shortened(FAMILY.repeat(4), 6), `${FAMILY}...`);
  assert.equal(wrapped('김민준 김민준', 7), ['김민준', '김민준']);
  assert.equal(wrapped(FAMILY.repeat(3), 5), [FAMILY.repeat(2), FAMILY]);
});

test('a view places its phrases by their columns', () => {
  const scene = Object.assign(new Scene(), { metrics: new TerminalMetrics() });
  writeLine(
    scene,
    20,
    0,
    [
      ['山田', LABEL],
      ['e\u0301', LABEL],
    ],
    'right',
  );
  assert.equal(
    scene.texts.items.slice(0, 2).map(({ x }) => x / 8),
    [15, 19],
  );
});

test('a terminal that gives an emoji another width still shows the rest in its place', async () => {
  // This emulator knows only the widths of Unicode 6, and joins no emoji.
  const [canvas, differ, screen] = [new Canvas(14, 1), new Differ('none'), openEmulator(14, 1)];
  for (const start of ['xx', '❤️', 'xx', FAMILY, '山', '👍🏽']) {
    canvas.write(0, 0, `${start}abcdefghij`, { colour: 0 });
    await screen.write(differ.update(canvas));
    const cells = Array.from({ length: 11 }, (_, column) => screen.cell(column + 1, 0).getChars());
    assert.is(cells.slice(1).join(''), 'abcdefghij', start);
    assert.is(cells[0] === 'x', start === 'xx', start);
    assert.is(differ.update(canvas), '');
  }
});

test("a slot's name is typed, deleted and listed by whole characters", async () => {
  const player = await openTextApp({ mode: 'heist', seed: '山田' });
  const press = async (widget) => {
    player.driver.send({ kind: 'pressed', widget });
    await player.settle();
  };
  const frameWidths = () =>
    new Set(
      player
        .text()
        .split('\n')
        .filter((line) => /│.*│/.test(line))
        .map((line) => widthOf(line.slice(0, line.lastIndexOf('│')))),
    );
  player.type('  ', 1000);
  player.type(KEYS.escape);
  assert.match(player.text(), '山田');
  await press('save');
  player.click('Name');
  player.type(`Дмитрий 김${FAMILY}q\u0323${FAMILY}q\u0323\x7f\x7f`);
  const name = `Дмитрий 김${FAMILY}q\u0323`;
  assert.match(player.text(), `${name}▏`);
  assert.is(frameWidths().size, 1);
  await press('save');
  await press('quit to title');
  await press('saves');
  assert.match(player.text(), name);
  assert.is(frameWidths().size, 1);
});

test.run();
