import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deepfuse, scratchFolder } from '../support/command.ts';

const TRACE = 'tests/modes/arena/traces/game-bots-1';
const QUADRANT = '.....+.\n.#+#+#+\n.+...+.\n+#.####\n.+.+...\n+#+#+#.\n';
const path = join(scratchFolder(), 'file.txt');

function withFile(content, ...args) {
  writeFileSync(path, content);
  return deepfuse(...args, path);
}

test('sim --scenario prints the trace, byte for byte', () => {
  assert.is(
    deepfuse('sim', '--scenario', `${TRACE}.json`).stdout,
    String(gunzipSync(readFileSync(`${TRACE}.jsonl.gz`))),
  );
});

test('--bots seats as many as it names, and a game is one round', () => {
  const play = (...args) => JSON.parse(deepfuse('sim', '--mode', 'arena', ...args).stdout);
  const duel = play('--bots', 'hard,baseline');
  assert.equal(duel, play('--bots', 'hard,baseline', '--players', '2', '--wins', '1'));
  assert.ok(play('--bots', 'hard,baseline', '--wins', '2').ticks > duel.ticks);
});

test('a bare quadrant, and the printed level, each play like the board that they draw', () => {
  const classic = ['--mode', 'arena', '--rules', 'classic'];
  const { stdout } = deepfuse('sim', ...classic);
  assert.match(stdout, '"hash"');
  assert.is(withFile(QUADRANT, 'sim', ...classic, '--level').stdout, stdout);
  assert.is(withFile(`theme: garden\n${QUADRANT}`, 'sim', ...classic, '--level').stdout, stdout);
  assert.is(withFile(deepfuse('level', ...classic).stdout, 'sim', '--level').stdout, stdout);
});

test('what Arena cannot do is refused with the cause', () => {
  for (const [result, message] of [
    [
      withFile('...\n...\n', 'sim', '--mode', 'arena', '--level'),
      'the board is 3×2; it must be 15×13 (whole), 13×11 (inside) or 7×6',
    ],
    [withFile('{"board": []}', 'sim', '--scenario'), 'file.txt: players'],
    [deepfuse('sim', '--scenario', `${TRACE}.json`, '--seed', '5'), 'cannot go with --seed'],
    [
      deepfuse('sim', '--mode', 'arena', '--rules', 'classic', '--bots', 'hard,easy'),
      '--bots names 2, but this game seats 4',
    ],
    [deepfuse('sim', '--mode', 'arena', '--players', '9'), 'unknown players "9"; choose from 2, 3'],
    [deepfuse('sim', '--mode', 'descent', '--board', 'rink'), 'have no choice of board'],
  ]) {
    assert.is(result.status, 2);
    assert.match(result.stderr, message);
  }
});

test.run();
