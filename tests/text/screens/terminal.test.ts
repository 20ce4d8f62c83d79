// Every page and mode in a terminal of 80 by 24. In soak, in every language.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../../src/app/modes.ts';
import { widthOf } from '../../../src/drivers/terminal/characters.ts';
import { lineWidth } from '../../../src/drivers/terminal/menu/spans.ts';
import { CHARACTER } from '../../../src/scene/text/text-screen.ts';
import { PSEUDO_LANGUAGE } from '../../../src/text/languages.ts';
import { KEYS } from '../../support/emulator.ts';
import { openTextApp } from '../../support/text-app.ts';
import { AUDITS, hasPlainWord } from '../../support/text-audit.ts';

const [COLUMNS, ROWS] = [80, 24];

function boxOf({ text, x, y, align }) {
  const width = widthOf(text);
  const left = Math.round(x / CHARACTER.width - { left: 0, centre: width / 2, right: width }[align]);
  return { text, align, left, right: left + width, row: Math.floor(y / CHARACTER.height) };
}

function faultsOf({ driver, menu }, lang) {
  const { texts, notes } = driver.shown.scene;
  const boxes = texts.items
    .slice(0, texts.count)
    .map(boxOf)
    .filter(({ text }) => text.trim());
  const lines = [...menu.body.lines, ...menu.tools];
  const textOf = (line) =>
    line
      .map(({ text }) => text)
      .join('')
      .trim();
  const room = COLUMNS - (menu.screen.layout === 'footer' ? 0 : 2);
  const faults = lines
    .filter((line) => lineWidth(line) > room)
    .map((line) => `"${textOf(line)}" is too wide`);
  const given = JSON.stringify(menu.screen.rows);
  for (const { text } of lines.flat()) {
    const cut = /\p{L}+\.\.\./u.exec(text)?.[0];
    if (cut && !given.includes(cut)) faults.push(`"${text}" is cut short`);
  }
  for (const [index, box] of boxes.entries()) {
    // Centred text is moved onto the screen.
    const fits =
      box.align === 'centre' ? box.right - box.left <= COLUMNS : box.left >= 0 && box.right <= COLUMNS;
    if (!fits || box.row >= ROWS) faults.push(`"${box.text}" leaves the screen`);
    const other = boxes
      .slice(index + 1)
      .find(({ row, left, right }) => row === box.row && left < box.right && box.left < right);
    // A title is written over its frame.
    if (other && /\p{L}/u.test(box.text)) faults.push(`"${box.text}" overlaps "${other.text}"`);
  }
  const words = [...[...boxes, ...lines.flat(), ...notes].map(({ text }) => text), menu.screen.notice];
  const plain =
    lang === PSEUDO_LANGUAGE ? words.filter((text) => hasPlainWord(text.replace('WASD', ''))) : [];
  return [...faults, ...plain.map((text) => `"${text}" is not translated`)];
}

for (const lang of new Set(AUDITS.map((audit) => audit.lang))) {
  test(`${lang}: no text in a terminal is cut, overlaps or comes from no catalogue`, async () => {
    const player = await openTextApp({ lang }, { columns: COLUMNS, rows: ROWS });
    const faults = new Set();
    function audit() {
      for (const fault of faultsOf(player, lang)) faults.add(`${player.screen().name}: ${fault}`);
      if (process.env.SHOW) console.log(player.text());
    }
    const has = (id) =>
      player
        .screen()
        .rows.flat()
        .some((widget) => widget.id === id);
    async function visit(...widgets) {
      for (const widget of widgets) {
        assert.ok(has(widget), `${player.screen().name} has no "${widget}"`);
        player.driver.send({ kind: 'pressed', widget });
        await player.settle();
        audit();
      }
    }
    async function peek(...widgets) {
      for (const widget of widgets.filter(has)) {
        await visit(widget);
        player.type(KEYS.escape);
      }
    }

    audit();
    for (const { mode } of MODE_DEFINITIONS) {
      await visit(mode.id);
      await peek('journal', 'pickups', 'teams');
      await visit('start');
      player.type('  ', 1000);
      audit();
      player.type(KEYS.escape);
      audit();
      await visit('save', 'save');
      if (has('save to a slot')) await visit('save to a slot');
      await visit('replay');
      player.type(KEYS.escape);
      await visit('quit to title');
    }
    await peek('saves', 'replays', 'records');
    await visit('settings');
    await peek('display', 'controls');
    player.inputHandler.askForFile();
    player.menu.arrange(player.inputHandler.filePrompt, COLUMNS, ROWS);
    audit();
    assert.equal([...faults], []);
  });

  test(`${lang}: nor as a game of each mode is played to its end`, async () => {
    const games = [
      { level: ['descent', 'classic', '#####', '#@.$#', '#####'], key: 'd' },
      { level: ['heist', 'stealth', 'xxxxx', 'x@.<x', 'xxxxx'], key: 'd' },
      { level: ['minefield', 'classic', '@..', '..*'], key: 'ds ' },
      { link: { mode: 'arena', players: '2', wins: '1', seed: 'x' }, key: ' ' },
    ];
    const faults = new Set();
    for (const { link, level, key } of games) {
      const player = await openTextApp({ ...link, lang }, { columns: COLUMNS, rows: ROWS });
      if (level) player.startLevel(...level);
      for (let step = 0; step < 60 && player.screen().name !== 'ended'; step++) {
        player.type(key, 500);
        for (const fault of faultsOf(player, lang)) faults.add(fault);
      }
      if (process.env.SHOW) console.log(player.text());
      assert.is(player.screen().name, 'ended', player.text());
    }
    assert.equal([...faults], []);
  });
}

test.run();
