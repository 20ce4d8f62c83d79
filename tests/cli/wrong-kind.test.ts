import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deepfuse } from '../support/command.ts';
import { FOREIGN_FILES, OWN_FILES } from '../support/foreign-files.ts';
import { soakCount } from '../support/soak.ts';

const folder = mkdtempSync(join(tmpdir(), 'deepfuse-kinds-'));
test.after(() => rmSync(folder, { recursive: true }));

function written(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

/** A command that ends with its file, what that is not, the file that CI tries, and any of our own that it takes. */
const READERS = [
  [['mines', 'analyze'], 'a Minesweeper board or position', 'photo.jpg', 'level.txt'],
  [['sim', '--level'], 'a Deepfuse level', 'level.json', 'level.txt'],
  [['sim', '--scenario'], 'an Arena scenario', 'miner.json'],
  [['replay'], 'a Deepfuse replay', 'game.avf'],
  [['sprites'], 'the JSON of a sprite sheet', 'toad.aseprite', 'miner.json'],
  [['bench', '--compare'], 'a saved run of the benchmarks', 'backup.json'],
  [['fov', '--at', '0,0', '--radius', '1'], 'a map', 'level.txt'],
  [['path', written('room.map', '..\n..\n')], 'a list of paths to find', 'manual.pdf'],
];

for (const [command, kind, sample, taken] of READERS) {
  test(`${command[0]} says that a file of the wrong kind is not ${kind}`, () => {
    for (const name of soakCount([sample], [...FOREIGN_FILES.keys(), ...OWN_FILES.keys()])) {
      if (name === taken) continue;
      const [bytes, hint = ''] = OWN_FILES.get(name) ?? [FOREIGN_FILES.get(name)];
      const { status, stderr } = deepfuse(...command, written(name, bytes));
      assert.is.not(status, 0);
      assert.match(stderr, `${name}: this is not ${kind}. Give `);
      assert.match(stderr, name.endsWith('.aseprite') ? 'Export Sprite Sheet' : hint);
    }
  });
}

test.run();
