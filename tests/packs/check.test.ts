import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { checkPack } from '../../src/packs/check/check-pack.ts';
import { entriesOfZip } from '../../src/packs/pack-file.ts';
import { readAssetFiles } from '../../src/server/asset-files.ts';
import { BEEP, CORRIDOR, manifest, wavOf, zipOfFiles } from '../support/packs.ts';

const GAME = { definitions: MODE_DEFINITIONS, files: readAssetFiles('.') };
const checkZip = (zip) => checkPack('a.zip', entriesOfZip('a.zip', zip), GAME);
const check = (files) => checkZip(zipOfFiles({ 'pack.json': manifest({ name: 'a' }), ...files }));
const SENTRY = Object.fromEntries(
  ['png', 'json'].map((ending) => [ending, readFileSync(`sprites/heist/guards/sentry.${ending}`)]),
);

/** Each pattern must match one line, and no line may be left. */
function assertLines(lines, patterns) {
  for (const pattern of patterns)
    assert.is(lines.filter((line) => pattern.test(line)).length, 1, `${pattern} in\n${lines.join('\n')}`);
  assert.is(lines.length, patterns.length, lines.join('\n'));
}

test("release 0.1's pack is played without its unfinished level, which the workshop still gets", async () => {
  const { faults, warnings, whole, played } = await checkZip(readFileSync('tests/compat/0.1/pack.zip'));
  assertLines([...faults, ...warnings], [/levels\/arena.txt: a player starts at 1,1.*; so it is not played/]);
  assert.equal([faults, Object.keys(whole.files).length, Object.keys(played.files).length], [[], 6, 5]);
});

test('a row with a sheet, a sound and words of its own has no fault', async () => {
  const { faults, warnings } = await check({
    'content/heist/guards.json': [
      { name: 'ghostPirate', like: 'sentry', symbol: 'q', look: { sheet: 'Ghost' } },
    ],
    'sprites/ghost.png': SENTRY.png,
    'sprites/ghost.json': SENTRY.json,
    'sounds/farSteps.ogg': BEEP.ogg,
    'sounds/grotto.mp3': BEEP.mp3,
    'sounds/confirm.wav': wavOf(1),
    'text/fr.ftl': '\uFEFFheist-guard-ghost-pirate = Pirate\r    .lore = { heist-guard-sentry }\r\n',
    'levels/descent.txt': CORRIDOR,
  });
  assert.equal([faults, warnings], [[], []]);
});

test('one check names every fault, each with its file, place and cause', async () => {
  const { faults, isDamaged } = await check({
    'pack.json': manifest({ name: 'no spaces', title: 'x'.repeat(41) }),
    'content/heist/guards.json': [
      { name: 'ghost', like: 'sentry', symbol: 'q', look: { sheet: 'ghost' } },
      { name: 'hound', litSight: 'far' },
    ],
    'content/chess/pieces.json': [],
    'campaigns/a.json': { mode: 'chess' },
    'campaigns/b.json': '{',
    'rules.json': { 'descent/expedition': { hearts: 9000, harts: 3 }, 'descent/none': {} },
    'levels/descent.txt': CORRIDOR.replace('@', '.'),
    'sprites/lone.png': SENTRY.png,
    'sprites/cut.png': SENTRY.png.subarray(0, 200),
    'sprites/cut.json': SENTRY.json,
    'sprites/fake.png': 'GIF89a',
    'sprites/fake.json': SENTRY.json,
    'shaders/a.glsl': Buffer.from([0x61, 0xe9]),
    'sounds/blast.wav': 'RIFF',
    'text/en.ftl': 'a = { nothing }\nloading-mode = { $name }\nb = { b }\nnot a message\n',
    'text/de.ftl': 'a = b',
  });
  assert.ok(isDamaged);
  assertLines(faults, [
    /^a.zip: pack.json: name: a name is up to 40/,
    /pack.json: title: it is longer than 40/,
    /^a.zip: content\/heist\/guards.json: row "ghost": look.sheet: there is no sprites\/ghost.png$/,
    /guards.json: row "ghost": name: it has no text; add "heist-guard-ghost = ..."/,
    /guards.json: row "hound": litSight: it must be a whole number/,
    /content\/chess\/pieces.json: content lies under/,
    /campaigns\/a.json: mode: no mode of that name/,
    /campaigns\/b.json: not JSON/,
    /rules.json: descent\/expedition: "hearts": it is 9000, and must be from 1 to/,
    /rules.json: descent\/expedition: "harts": there is no such rule/,
    /rules.json: "descent\/none": there are no such rules/,
    /levels\/descent.txt: .*miner/,
    /sprites\/lone.json is missing/,
    /sprites\/cut.png: the PNG is damaged/,
    /sprites\/fake.png: not a PNG/,
    /shaders\/a.glsl.*line 1/,
    /sounds\/blast.wav: it is not WAV, Ogg or MP3/,
    /text\/en.ftl:1: a: it quotes nothing, which is no message/,
    /text\/en.ftl:2: loading-mode: there is no \$name; it is given \$mode/,
    /text\/en.ftl:3: b: it quotes itself/,
    /text\/en.ftl:4: Expected token/,
    /text\/de.ftl: language-name: it is missing/,
  ]);
});

test("a row's missing animation or sound is a fault, and a tag that its sheet should have is a warning", async () => {
  const { faults, warnings } = await check({
    'content/descent/monsters.json': [
      { name: 'slime', look: { sheet: 'items/bomb' }, sounds: { alert: 'Rattle' } },
      { name: 'bat', sounds: { alert: 'squeak' } },
    ],
    'content/descent/relics.json': [{ name: 'drill', look: { icon: { animation: 'parrot' } } }],
    'sounds/rattle.ogg': BEEP.ogg,
  });
  assertLines(faults, [
    /monsters.json: row "bat": sounds.alert: the game has no sound "squeak", and there is no sounds\/squeak.wav/,
    /relics.json: row "drill": look.icon.animation: sprites\/.*json has no tag "parrot"/,
  ]);
  assertLines(warnings, [/row "slime": look.sheet: the sheet has no tag .*, so others are drawn/]);
});

test('a row may name only a sound that its mode can play there', async () => {
  const { faults } = await check({
    'content/heist/guards.json': [{ name: 'sentry', sounds: { shout: 'slimeWakes', fall: 'blast' } }],
    'content/descent/monsters.json': [{ name: 'bat', sounds: { alert: 'grotto', die: 'slimeWakes' } }],
    'content/descent/biomes.json': [
      { name: 'loam', tune: 'blast' },
      { name: 'forge', tune: 'grotto' },
    ],
  });
  assertLines(faults, [
    /row "sentry": sounds.shout: "slimeWakes" is not one of heist's effects, and there is no sounds\/slimewakes/,
    /row "bat": sounds.alert: "grotto" is not one of descent's effects/,
    /row "loam": tune: "blast" is not one of descent's tunes/,
  ]);
});

test('a misspelt message or story, and a floor that needs a guess, are warned of', async () => {
  const { faults, warnings } = await check({
    'campaigns/a.json': {
      mode: 'descent',
      floors: [
        { level: 'levels/a.txt', story: 'my-strat' },
        { generate: {}, story: 'Onward' },
      ],
      ending: 'my-tale.end',
    },
    'levels/a.txt': 'depth: 9\n#######\n#@.*%$#\n#=.%%%#\n#######\n',
    'text/en.ftl': [
      'my-start = Ahoy\nmy-tale =\n  .end = { my-name }\nmy-name = Jo',
      'descent-tile-gems = Gold\n  .lore = Shiny\ndescent-tile-buried-gem = Gold',
      'descent-monster-bat =\n  .killedby = Bitten\narena-option-board =\n  .reef = Reef',
    ].join('\n'),
  });
  assertLines(
    [...faults, ...warnings],
    [
      /campaigns\/a.json: floor 1: story: "my-strat" has no message/,
      /levels\/a.txt:3:6: this cannot be reached without a guess/,
      /text\/en.ftl: my-start: the game has no such message/,
      /text\/en.ftl: descent-tile-gems: /,
      /text\/en.ftl: descent-monster-bat.killedby: /,
    ],
  );
});

test('a table that cannot be read is the only fault, though a level and a vault use its symbol', async () => {
  const { faults } = await check({
    'content/descent/monsters.json': '[{ "name": "jelly", "like": "slime", "symbol": "a", }]',
    'content/descent/vaults/a.txt': '...\n.e.\n...',
    'campaigns/a.json': { mode: 'descent', floors: [{ level: 'levels/a.txt' }] },
    'levels/a.txt': '######\n#@$=e#\n######',
  });
  assertLines(faults, [/monsters.json: not JSON/]);
});

test("a guard's sheet needs the tags of its own layout alone", async () => {
  const guard = (name, symbol, layout) => ({
    name,
    symbol,
    litSight: 1,
    darkSight: 1,
    shout: 1,
    look: { layout, sheet: 'actors/slime' },
  });
  const { faults, warnings } = await check({
    'content/heist/guards.json': [guard('blob', 'a', 'monster'), guard('ooze', 'e', 'guard')],
    'text/en.ftl': 'heist-guard-blob = Blob\nheist-guard-ooze = Ooze',
  });
  assertLines([...faults, ...warnings], [/row "ooze": look.sheet: the sheet has no tag idle-up/]);
});

test("the game's own rows pass the check of a pack's", async () => {
  const formats = MODE_DEFINITIONS.flatMap(({ mode }) => mode.content ?? []);
  const files = formats.flatMap(({ format, content }) =>
    Object.entries(content.tables).map(([table, rows]) => [`content/${format.mode}/${table}.json`, rows]),
  );
  const { faults, warnings } = await check(Object.fromEntries(files));
  assert.equal([faults, warnings], [[], []]);
});

test('sound is limited by length, one at a time and in all', async () => {
  const { faults, isDamaged } = await check({
    'sounds/long.wav': wavOf(301),
    'sounds/wide.wav': wavOf(1, { channels: 6 }),
    'sounds/fine.wav': wavOf(0.01, { rate: 192_000 }),
    // Each frame of an MP3 stands alone, so copies join into a longer one.
    'sounds/thin.mp3': Buffer.concat(Array(500).fill(BEEP.mp3)),
    'sounds/thin.ogg': BEEP.ogg,
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`sounds/${name}.wav`, wavOf(300)])),
  });
  assert.ok(isDamaged);
  assertLines(faults, [
    /long.wav: it has 301 seconds; the most is 300/,
    /wide.wav: it has 6 channels; the most is 2/,
    /fine.wav: it has 192000 samples a second/,
    /thin.mp3: it has 32\d seconds/,
    /thin.ogg: sounds\/thin.mp3 is the same sound/,
    /sounds\/: they add up to 902 seconds; the most is 900/,
  ]);
});

test('what would have no effect is a warning, as is a rule that version 1 passed over', async () => {
  const { faults, warnings, ignored } = await check({
    'pack.json': manifest({ version: 1 }),
    'rules.json': { 'descent/expedition': { hearts: 9000 } },
    'sounds/blastt.ogg': BEEP.ogg,
    'sounds/blast.flac': '',
    'levels/spare.txt': CORRIDOR.replace('@', '.'),
    'text/en.ftl': 'packs-leave = Stay',
  });
  assert.equal([faults, ignored], [[], ['sounds/blast.flac']]);
  assertLines(warnings, [
    /hearts.*9000/,
    /blastt.ogg: no effect/,
    /spare.txt: no campaign/,
    /spare.txt: .*miner/,
    /cannot be replaced/,
  ]);
});

test('a fault that the workshop can mend is not damage', async () => {
  const { faults, isDamaged } = await check({ 'levels/descent.txt': CORRIDOR.replace('@', '.') });
  assert.equal([faults.length, isDamaged], [1, false]);
});

test('text that is endlessly nested or wrong is refused with a list of bounded length', async () => {
  assertLines((await check({ 'text/en.ftl': `a = ${'{'.repeat(100_000)}` })).faults, [/nested too deep/]);
  assert.is((await check({ 'text/en.ftl': 'a\n'.repeat(2000) })).faults.length, 101);
});

test.run();
