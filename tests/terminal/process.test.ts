import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FolderStorage } from '../../src/drivers/terminal/storage.ts';
import { deepfuse } from '../support/command.ts';
import { clickAt, KEYS } from '../support/emulator.ts';
import { openApp } from '../support/headless-app.ts';
import { hasPseudoTerminal, newFolder, play } from '../support/pseudo-terminal.ts';

if (!hasPseudoTerminal) console.log('note: the tests on a pseudo-terminal need python3 on a Unix');
const onTerminal = hasPseudoTerminal ? test : test.skip;

const savesOf = ({ folder }) =>
  readdirSync(`${folder}/data`).filter((name) => /^save\+[\w-]+\.json$/.test(name));

/** A game that stands still until it is touched, with one dig made and one flag planted. */
async function sweep(options, seed = 'a') {
  const player = play(['minefield', '--seed', seed], options);
  await player.sees('░░');
  player.type(' ');
  await player.sees(/[1-3] /);
  player.type(clickAt(player.find('░░'), 2));
  await player.sees('Mines 39');
  return player;
}

function assertRestored(player, { isCooked }) {
  const { modes, buffer } = player.terminal;
  assert.equal(
    [
      isCooked,
      buffer.active.type,
      modes.mouseTrackingMode,
      modes.bracketedPasteMode,
      modes.sendFocusMode,
      modes.wraparoundMode,
    ],
    [true, 'normal', 'none', false, false, true],
  );
  const output = player.output();
  assert.ok(output.lastIndexOf('\x1b[?25h') > output.lastIndexOf('\x1b[?25l'), 'the cursor shows');
  assert.is(output.split('\x1b[<u').length, output.split('\x1b[>31u').length, 'the keyboard is as it was');
}

async function assertContinues({ folder }) {
  const next = await openApp({}, new FolderStorage(`${folder}/data`));
  next.click('continue');
  await next.settle();
  assert.is(next.game().world.state.flags, 1);
}

test('with no terminal, or with bad options, it says so', () => {
  const refusals = [
    [['descent'], 'play needs a terminal'],
    [['chess'], 'unknown mode "chess"'],
    [['--seed', 'a'], '--seed needs a MODE'],
    [['--open', 'no\x1b[2Jfile'], 'no\\u{1b}[2Jfile: there is no such file'],
  ];
  for (const [args, words] of refusals) {
    const { status, stdout, stderr } = deepfuse('play', ...args);
    assert.equal([status, stdout], [2, '']);
    assert.match(stderr, words);
  }
});

onTerminal('the title is idle in silence, follows a resize, and Quit gives the terminal back', async () => {
  const player = play();
  await player.sees('[Quit]');
  const written = player.output().length;
  await sleep(500);
  assert.is(player.output().length, written);
  assert.match(player.output(), '38;2;');
  player.resize(120, 40);
  await player.until(() => player.lines()[39].includes('[Quit]'));
  await player.click('Quit');
  const end = await player.end();
  assert.is(end.code, 0);
  assertRestored(player, end);
});

onTerminal('Ctrl-C and the signals save the game and give the terminal back', async () => {
  const ways = [
    [130, (player) => player.type('\x03')],
    [143, (player) => player.signal('SIGTERM')],
    [129, (player) => player.signal('SIGHUP')],
  ];
  for (const [code, stop] of ways) {
    const player = await sweep();
    stop(player);
    const end = await player.end();
    assert.is(end.code, code);
    assertRestored(player, end);
    await assertContinues(player);
  }
});

onTerminal('a crash saves the game, gives the terminal back, and says what happened', async () => {
  const fault = "data:text/javascript,process.on('SIGUSR2', () => { throw new Error('planted'); })";
  const player = await sweep({ script: ['--import', fault, resolve('dist/cli.js'), 'play'] });
  player.signal('SIGUSR2');
  const end = await player.end();
  assert.is(end.code, 1);
  assertRestored(player, end);
  assert.is(player.text().trim(), 'deepfuse: the game hit a fault: planted');
  await assertContinues(player);
});

onTerminal(
  'Ctrl-Z saves and gives the terminal back, and the game returns paused at the new size',
  async () => {
    const player = await sweep();
    player.type('\x1a');
    const end = await player.end();
    assert.is(end.code, 'stopped');
    assertRestored(player, end);
    assert.is(savesOf(player).length, 1);
    player.resize(100, 30);
    player.signal('SIGCONT');
    await player.until(() => player.lines()[0].indexOf('Time') > 80);
    await player.click('Resume');
    await player.sees('F ░░');
    player.leave();
  },
);

onTerminal(
  'Descent plays by taps in 256 colours, and by held keys where the kitty protocol is offered',
  async () => {
    const player = play(['descent', '--seed', 'a', '--difficulty', 'easy'], { env: { COLORTERM: '' } });
    await player.sees('@');
    const [column, row] = player.find('@');
    player.type(KEYS.left);
    await player.until(() => player.cell(column - 2, row).getChars() === '@');
    assert.ok(player.output().includes('38;5;') && !player.output().includes('38;2;'));
    assert.match(player.output(), '\x1b[?u');
    player.type('\x1b[?31u\x1b[1;1:1C');
    await player.until(() => player.cell(column + 2, row).getChars() === '@');
    player.type('\x1b[99;5u');
    assert.is((await player.end()).code, 130);
  },
);

onTerminal(
  'under NO_COLOR no colour is sent, and a seed or a slot name is never more than text',
  async () => {
    const player = await sweep({ env: { NO_COLOR: '1' } }, 'x\x1b]0;title\x07\x9b2J漢');
    player.type('\x1b');
    await player.sees('seed x]0;title2J漢');
    await player.click('Save');
    await player.click('Name');
    player.type('\x1b[200~wasd\x1b]0;b\x07\x1b[201~!?\x7f\r\r');
    await player.click('[Save to a slot]');
    await player.sees('Saved as wasd]0;b!');
    assert.not.ok(player.output().includes('\x1b]') || player.output().includes('\x9b'));
    assert.not.match(player.output(), /[[;][34]8;[25];/);
    player.leave();
  },
);

onTerminal('a game exported here continues in the shell that a browser runs, and comes back', async () => {
  const player = await sweep();
  player.type('p');
  await player.click('Save');
  await player.sees('keeps this moment');
  await player.click('[Save]');
  await player.click('[Save to a slot]');
  await player.click('Quit to title');
  await player.click('Saves');
  await player.sees('Slot 1');
  player.type('s\x1b[C\x1b[C\r');
  await player.click('[Export 1]');
  await player.sees('Written to');
  const [name] = readdirSync(player.folder).filter((file) => file.endsWith('.dfsave'));
  await player.click('[Select none]');
  await player.click('[Import]');
  await player.sees('Type the path');
  player.type('missing\r');
  await player.sees('missing: there is no such file');
  player.type(`\x15${name}\r`);
  await player.sees('Resume');
  player.type('\x03');
  await player.end();
  assert.match(player.text().replaceAll('\n', ''), `Wrote ${player.folder}/${name}`);

  const other = await openApp();
  other.driver.send({
    kind: 'fileOpened',
    name,
    bytes: new Uint8Array(readFileSync(`${player.folder}/${name}`)),
  });
  await other.settle();
  assert.is(other.game().world.state.flags, 1);
  other.click('resume');
  other.press('KeyO', 'Escape');
  for (const widget of ['save', 'export all']) other.click(widget);
  await other.settle();
  const folder = newFolder();
  writeFileSync(`${folder}/backup.json`, [...other.driver.files.values()][0]);

  const again = play(['--open', 'backup.json'], { folder });
  await again.click('Continue');
  await again.sees(/Mines 39 +Aided/);
  again.leave();
});

onTerminal('a save that cannot be written is reported on the way out', async () => {
  const folder = newFolder();
  writeFileSync(`${folder}/data`, '');
  const player = await sweep({ folder });
  player.type('\x03');
  assertRestored(player, await player.end());
  assert.match(
    player.text().replaceAll('\n', ''),
    `Your game could not be saved: ${folder}/data: a file is in the way.`,
  );
});

test.run();
