// A game saved with 0.1 is dealt only what 0.1 had, with the numbers that it had. first-edition.json holds those rows,
// without their looks and sounds. Like the files of 0.1/, it never changes.
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { contentOfEdition } from '../../src/engine/content/edition.ts';
import { readSave } from '../../src/engine/files/read.ts';
import { writeSave } from '../../src/engine/files/write.ts';
import { FIRST_EDITION as DESCENT } from '../../src/modes/descent/sim/first-edition.ts';
import { FIRST_EDITION as HEIST } from '../../src/modes/heist/sim/first-edition.ts';
import { MODES, newGame } from '../support/games.ts';

const RELEASED = JSON.parse(readFileSync('tests/compat/first-edition.json', 'utf8'));

for (const [id, edition, file] of [
  ['descent', DESCENT, 'descent-expedition'],
  ['heist', HEIST, 'heist-stealth'],
]) {
  const own = MODES.find((mode) => mode.id === id).content.content;
  const { tables, maps } = contentOfEdition(own, own, edition);

  test(`${id}: the first edition deals the rows of 0.1 in their order, and each field keeps its value`, () => {
    for (const [table, rows] of Object.entries(tables)) {
      const released = RELEASED[id].tables[table] ?? [];
      const asReleased = (row, index) =>
        Object.fromEntries(Object.keys(released[index]).map((key) => [key, row[key]]));
      assert.equal(rows.slice(0, released.length).map(asReleased), released, table);
      assert.equal(
        rows.filter(({ off }) => !off).map(({ name }) => name),
        released.map(({ name }) => name),
        table,
      );
    }
  });

  test(`${id}: the first edition has the maps of 0.1, and no others`, () => {
    for (const [folder, list] of Object.entries(maps))
      assert.equal(list, RELEASED[id].maps[folder] ?? [], folder);
  });

  test(`${id}: a save of 0.1 is of the first edition, also when saved again, and a new game is not`, () => {
    const { game } = readSave(readFileSync(`tests/compat/0.1/games/${file}.dfsave`), file, MODES);
    const again = readSave(writeSave(game), 'again', MODES).game;
    assert.equal(
      [game, again, newGame({ mode: id })].map(({ rules }) => rules.edition),
      [1, 1, 2],
    );
  });
}

test.run();
