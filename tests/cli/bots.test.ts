// Outside bots in `sim` and `tournament`. Minefield's games are the shortest, so most faults are tried there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deepfuse, scratchFolder } from '../support/command.ts';
import { findProgram } from '../support/programs.ts';
import { soakCount } from '../support/soak.ts';
import { unixTest } from '../support/unix-test.ts';

const folder = scratchFolder();
const EASY_BOARD = ['--mode', 'minefield', '--difficulty', 'easy'];
/** A busy machine must not make a fault. */
const PATIENT = ['--turn-ms', '60000'];
const PYTHON = findProgram(['python3']);
if (!PYTHON && process.env.CI === 'true') throw new Error('install python3');
const pythonTest = PYTHON ? test : test.skip;

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function run(...args) {
  const { status, stdout, stderr } = deepfuse(...args);
  assert.is(status, 0, stderr);
  return { json: JSON.parse(stdout), stderr };
}

const tournament = (bots, ...args) => run('tournament', '--json', '--bots', bots.join(), ...args);

unixTest('each kind of fault is named, ends only that bot, and the tournament goes on', () => {
  const module = (name, body) => write(`${name}.mjs`, `export default ${body}`);
  const causes = new Map([
    [module('throws', '\n() => { null.x; }'), /threw TypeError: .* \(throws\.mjs:2\)/],
    [module('rejects', 'async () => { throw "no"; }'), /threw 'no'/],
    [module('strays', '() => { Promise.reject(new Error("stray")); return "stop"; }'), /threw Error: stray/],
    [module('exits', '() => process.exit(3)'), /exited with code 3/],
    [module('forgets', '() => {}'), /answered nonsense: it returned undefined/],
    [
      module('babbles', '() => "fly\\x1b[2J"'),
      /answered nonsense: "fly\\u\{1b\}\[2J" is no action; choose from stop/,
    ],
    [module('prints', '() => { for (;;) console.log("x".repeat(9999)); }'), /flooded its output/],
    [module('misspelt', '\n\n() => {{'), /could not be loaded: SyntaxError/],
    [module('number', '7'), /has no function as its default export/],
    ['exec:no-such-program-here', /exited with code 127, after printing: .*not found/],
    ['exec:kill -s SEGV $$', /was killed by SIGSEGV/],
    ['exec:yes stop', /flooded its output: it wrote "stop" unasked/],
    ['exec:cat /dev/zero', /flooded its output: over 1 MB/],
    ['exec:cat -', /answered nonsense: "\{"mode"/],
  ]);
  const { json, stderr } = tournament(
    [...causes.keys(), 'sweeper'],
    ...EASY_BOARD,
    ...PATIENT,
    '--games',
    '1',
  );
  assert.equal(json.map(Object.keys)[0], ['bot', 'games', 'wins', 'faults', 'rating']);
  assert.equal(
    json.map(({ bot, games, wins, faults }) => [bot, games, wins, faults]),
    [['sweeper', 1, 1, 0], ...[...causes.keys()].map((bot) => [bot, 1, 0, 1])],
  );
  const lines = stderr.split('\n');
  for (const [bot, cause] of causes)
    assert.match(lines.find((line) => line.startsWith(`deepfuse: fault: ${bot} `)) ?? bot, cause);
  assert.match(stderr, 'misspelt.mjs:3');
  assert.not.match(stderr, '\x1b');
});

unixTest('a hang is a time-out: an endless loop, a promise that never settles, or a silent command', () => {
  const hangs = [
    write('loops.mjs', 'export default ({ tick }) => { while (tick > 0); return "stop"; }'),
    write('waits.mjs', 'export default ({ tick }) => (tick > 0 ? new Promise(() => {}) : "stop")'),
    'exec:read line; echo stop; sleep 600',
  ];
  const { json, stderr } = tournament(hangs, ...EASY_BOARD, '--games', '1', '--turn-ms', '50');
  assert.equal(
    json.map(({ faults }) => faults),
    [1, 1, 1],
  );
  assert.is(stderr.match(/timed out: no answer within 50 ms/g).length, 3);
});

unixTest(
  'an async module and an untidy command play one game, whose printing stays off standard output',
  () => {
    const answers = ['flag 0,0', 'dig 4,4'];
    const module = write(
      'async.mjs',
      `export default async ({ tick }) => { console.log('{thinking'); await new Promise(setImmediate); return ${JSON.stringify(answers)}[tick] ?? 'stop'; }`,
    );
    const script = write(
      'untidy.sh',
      `read l; printf '\\357\\273\\277FLAG 0, 0\\r\\n\\r\\n'; read l; printf '\\n  "Dig  4 4"\\r\\n'; while read l; do echo note >&2; echo Stop; done`,
    );
    const [first, second] = [module, `exec:sh "${script}"`].map((bot) =>
      run('sim', ...EASY_BOARD, ...PATIENT, '--bots', bot),
    );
    assert.ok(first.json.score > 0);
    assert.equal({ ...second.json, seats: [] }, { ...first.json, seats: [] });
    assert.equal(first.json.seats, [{ name: module, place: 1, score: first.json.score }]);
    assert.match(first.stderr, `[${module}] {thinking`);
    assert.not.match(first.stderr + second.stderr, 'fault');
  },
);

test("a module's copy looks like its game, has other secrets, and works with the library", () => {
  const searcher = write(
    'copies.mjs',
    `import { createBot } from '${pathToFileURL('dist/library.js')}';
    export default (seen, copy) => {
      const games = [copy(), copy()];
      if (games.some((game) => JSON.stringify(game.observe(0).tiles) !== JSON.stringify(seen.tiles))) throw 'unlike';
      if (games[0].result().hash === games[1].result().hash || JSON.stringify(games[0].setup).includes('hush')) throw 'secret';
      const bot = createBot(games[0]);
      for (let tick = 0; tick < 20; tick++) games[0].step([bot()]);
      throw 'searched to tick ' + games[0].result().ticks;
    }`,
  );
  const { stderr } = run(
    'sim',
    '--mode',
    'descent',
    '--pack',
    'examples/pirates',
    '--seed',
    'hush',
    ...PATIENT,
    '--bots',
    searcher,
  );
  assert.match(stderr, "threw 'searched to tick 20'");
});

test('the standings do not depend on the jobs, and a replay prints the line of sim, names and all', () => {
  const bots = ['examples/bots/starter.mjs', 'baseline'];
  const replays = join(folder, 'replays');
  const args = ['--mode', 'arena', '--games', '2', ...PATIENT];
  const { json, stderr } = tournament(bots, ...args, '--jobs', '2', '--replays', replays);
  assert.equal(tournament(bots, ...args, '--jobs', '1').json, json);
  assert.match(stderr, /1\/2 games[\s\S]*2\/2 games[\s\S]*rating +± +games +wins +faults/);
  assert.equal(readdirSync(replays), ['1-starter-baseline.dfreplay', '2-baseline-starter.dfreplay']);
  const { json: line } = run('replay', join(replays, '2-baseline-starter.dfreplay'));
  assert.equal(
    line,
    run('sim', '--mode', 'arena', '--seed', '1-2', ...PATIENT, '--bots', bots.toReversed().join()).json,
  );
  assert.equal(
    line.seats.map(({ name }) => name),
    bots.toReversed(),
  );
});

pythonTest('the starter in Python plays as the one in JavaScript does', () => {
  const [python, script] = [`exec:${PYTHON} examples/bots/starter.py`, 'examples/bots/starter.mjs'].map(
    (bot) => run('sim', '--mode', 'arena', ...PATIENT, '--bots', `${bot},baseline`),
  );
  assert.equal([python.json.hash, python.json.outcome, python.stderr], [script.json.hash, 'won', '']);
});

test('the starter beats baseline, and in soak the search bot beats normal', () => {
  for (const [bot, rival, games] of [
    ['starter', 'baseline', soakCount(4, 100)],
    ['search', 'normal', soakCount(0, 40)],
  ]) {
    if (games === 0) continue;
    const { json } = tournament(
      [`examples/bots/${bot}.mjs`, rival],
      '--mode',
      'arena',
      '--games',
      `${games}`,
      ...PATIENT,
    );
    console.log(`note: ${json.map(({ bot, wins }) => `${bot} ${wins}`).join(', ')}, of ${games}`);
    assert.ok(json[0].bot !== rival && json[0].wins > json[1].wins && json[0].faults === 0);
  }
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Nothing may be there to collect an orphan that has died.
    return !(existsSync('/proc') && / Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch {
    return false;
  }
}

async function until(isDone, what) {
  for (let waits = 0; !isDone(); waits++) {
    assert.ok(waits < 1200, what);
    await setTimeout(50);
  }
}

unixTest('no bot and no grandchild outlives a game, Ctrl-C or a kill', async () => {
  for (const signal of [undefined, 'SIGINT', 'SIGKILL']) {
    const list = write(`pids-${signal}`, '');
    const module = write(
      `parent-${signal}.mjs`,
      `import { spawn } from 'node:child_process'; import { appendFileSync } from 'node:fs';
      appendFileSync('${list}', process.pid + ' ' + spawn('sleep', ['600']).pid + ' ');
      export default () => { while (${Boolean(signal)}); return 'stop'; }`,
    );
    const command = `exec:trap '' INT TERM HUP; sleep 600 & echo $$ $! >> '${list}'; ${signal ? 'wait' : 'while read l; do echo stop; done'}`;
    const args = [
      'tournament',
      ...EASY_BOARD,
      ...PATIENT,
      '--games',
      '1',
      '--jobs',
      '2',
      '--bots',
      `${module},${command}`,
    ];
    const child = spawn(process.execPath, ['dist/cli.js', ...args], { stdio: 'ignore' });
    const exited = once(child, 'exit');
    const pids = () => readFileSync(list, 'utf8').match(/\d+/g)?.map(Number) ?? [];
    await until(() => pids().length === 4, 'the bots did not start');
    if (signal) assert.ok(pids().every(isRunning) && child.kill(signal));
    assert.equal(await exited, signal ? [null, signal] : [0, null]);
    await until(() => !pids().some(isRunning), `left after ${signal}`);
  }
});

test('bad input exits 2 before any game', () => {
  for (const [args, cause] of [
    [[], '--bots is missing'],
    [['--bots', 'hard'], 'needs 2 or more'],
    [['--bots', 'hard,gone.mjs'], '--bots: gone.mjs: '],
    [['--bots', 'hard,examples/bots/starter.py'], 'write "exec:COMMAND"'],
    [['--bots', 'hard,exec: '], 'exec: needs a command'],
    [['--bots', 'hard,easy', '--turn-ms', '0'], '--turn-ms takes a whole number'],
  ]) {
    const { status, stdout, stderr } = deepfuse('tournament', '--mode', 'arena', ...args);
    assert.equal([status, stdout], [2, '']);
    assert.match(stderr, cause);
  }
});

test.run();
