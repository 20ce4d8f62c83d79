import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../../src/app/modes.ts';
import { InputError } from '../../../src/core/input-error.ts';
import { Game } from '../../../src/engine/game.ts';
import { rulesFor } from '../../../src/engine/setup.ts';
import { definitionOf } from '../../../src/modes/mode-definition.ts';
import { ruleChangesFor, rulesOf, withRules } from '../../../src/packs/rules-file.ts';
import {
  checkIsLevel,
  generatedDraft,
  levelErrorOf,
  painted,
  readDraft,
  resized,
  writeDraft,
} from '../../../src/tools/workshop/levels/draft.ts';
import { verdictOf } from '../../../src/tools/workshop/levels/verdict.ts';
import { describe, labelOf } from '../../../src/tools/workshop/rules/labels.ts';
import { deepfuse } from '../../support/command.ts';

const setupOf = (mode, rules) => ({ mode, rules, difficulty: 'normal', seed: '3' });
const VARIANTS = MODE_DEFINITIONS.flatMap((definition) =>
  Object.keys(definition.mode.rules).map((rules) => [definition, setupOf(definition.mode.id, rules)]),
);
const [descent, arena] = ['descent', 'arena'].map((id) => definitionOf(MODE_DEFINITIONS, id));
const [EXPEDITION, PARTY] = [setupOf('descent', 'expedition'), setupOf('arena', 'party')];
const painterOf = (definition, setup) =>
  definition.workshop.painter?.(rulesFor(definition.mode, setup), definition.mode.content?.content);
const NO_MIRRORS = { across: false, down: false };

for (const [definition, setup] of VARIANTS) {
  test(`${setup.mode} ${setup.rules} plays with its sliders all at either end, or says why it cannot start`, () => {
    for (const end of ['least', 'most']) {
      const rules = rulesOf(definition, setup);
      const changes = Object.fromEntries(
        rules.map((rule) => [rule.path, typeof rule.defaultValue === 'boolean' ? end === 'most' : rule[end]]),
      );
      const game = new Game(definition.mode, setup, undefined, changes);
      const bots = Array.from({ length: game.rules.seats }, (_, seat) =>
        definition.bots.create(game.world, definition.bots.names[0], seat, '1'),
      );
      for (let tick = 0; tick < (definition.info.isRace ? 1 : 300) && !game.isOver; tick++)
        game.step(Uint32Array.from(bots, (bot) => bot()));
      assert.ok(rules.length > 0 && game.recording.ticks > 0);
    }
  });
  if (!definition.workshop?.painter) continue;

  test(`${setup.mode} ${setup.rules} is painted as "deepfuse level" prints it, with brushes that the mode knows`, () => {
    const draft = generatedDraft(definition.mode, setup);
    const { stdout } = deepfuse('level', '--mode', setup.mode, '--rules', setup.rules, '--seed', setup.seed);
    assert.is(writeDraft(draft), stdout);
    assert.equal(
      [readDraft('a.txt', stdout, [definition.mode], setup.mode), levelErrorOf(definition.mode, draft)],
      [draft, undefined],
    );
    const painter = painterOf(definition, setup);
    const symbols = painter.brushes.map(({ symbol }) => symbol);
    assert.equal(
      [...new Set(draft.rows.join(''))].filter((symbol) => !symbols.includes(symbol)),
      [],
    );
    for (const brush of painter.brushes) {
      const rows = painted(draft.rows, [{ x: 5, y: 5 }], brush, painter, NO_MIRRORS);
      assert.not.match(
        levelErrorOf(definition.mode, { setup, rows })?.cause ?? '',
        /unknown symbol|second miner/,
      );
    }
  });
}

test('rules that leave no room for a cave are refused as bad input', () => {
  const start = () => new Game(descent.mode, setupOf('descent', 'classic'), undefined, { 'gems.0': 5000 });
  assert.throws(start, (error) => error instanceof InputError);
});

test('a rules file gives only what the mode offers, within its range', () => {
  const ruleSet = {
    hearts: 1e9,
    seats: 40,
    isDark: 1,
    minerSpeed: 80,
    monstersAlwaysHunt: true,
    'gems.1': 3,
  };
  const files = { 'rules.json': JSON.stringify({ 'descent/expedition': ruleSet }) };
  assert.equal(ruleChangesFor(files, descent, EXPEDITION), {
    hearts: 9,
    monstersAlwaysHunt: true,
    'gems.1': 3,
  });
  assert.is(ruleChangesFor(files, arena, PARTY), undefined);
  assert.equal(withRules(withRules({}, PARTY, { range: 9 }), PARTY, { range: undefined }), {
    'rules.json': undefined,
  });
});

test('every rule has a unit, but for the counts of what their labels name', () => {
  const shown = VARIANTS.flatMap(([definition, setup]) => {
    const table = rulesFor(definition.mode, setup);
    const scales = { ...table, unitSpeed: definition.workshop?.unitSpeed?.(table) };
    return rulesOf(definition, setup).map(
      (rule) => `${labelOf(rule)}: ${describe(rule, +rule.defaultValue, scales)}`,
    );
  });
  const isCount =
    /^(Hearts|Lives|Mines|(Most b|B)ombs|Gems|Traps|Torches|Boulders|(More g|G)uards|Extra charges|Specialists|Fixtures|Miner digs)\b/;
  assert.equal(
    shown.filter((text) => /: \d+$/.test(text) && !isCount.test(text)),
    [],
  );
  for (const text of [
    'Miner speed: 5 cells/s',
    'Speed: 4 cells/s',
    'Throw distance: 3 cells',
    'Alarm time: 30 turns',
  ])
    assert.ok(shown.includes(text), text);
});

test('a stray text file is no level, but one in the making is', () => {
  const open = (text) => {
    const draft = readDraft('a.txt', text, [descent.mode], 'descent');
    checkIsLevel('a.txt', text, descent.mode, draft, painterOf(descent, EXPEDITION));
  };
  for (const stray of [
    'hello',
    '=====',
    '*..\n...\n..*',
    '#####\n#####',
    '######\n# hi #\n######',
    'seed: 4\nok',
  ])
    assert.throws(() => open(stray), /a\.txt: this is not a level of descent/, stray);
  for (const level of ['####\n#@.#\n####', '\uFEFFDeepfuse level 1\r\n...\r\n...']) open(level);
});

test('a mirror paints four cells, and turns belts round', () => {
  const painter = painterOf(arena, PARTY);
  const paint = (symbol, x, y) =>
    painted(['...', '...', '...'], [{ x, y }], { symbol }, painter, { across: true, down: true });
  assert.equal(
    [paint('>', 0, 0), paint('v', 0, 0), paint('>', 1, 1)],
    [
      ['>.<', '...', '>.<'],
      ['v.v', '...', '^.^'],
      ['...', '.>.', '...'],
    ],
  );
});

test('what makes a level unplayable is told, with its place', () => {
  const fault = (definition, setup, rows) => levelErrorOf(definition.mode, { setup, rows });
  assert.equal(fault(descent, EXPEDITION, ['######', '#@=#$#', '######']), {
    cause: 'the miner cannot reach this gem',
    place: { x: 4, y: 1 },
  });
  const empty = resized([], { width: 15, height: 13 }, painterOf(arena, PARTY).brushes);
  assert.is(fault(arena, PARTY, empty), undefined);
  assert.equal(fault(arena, PARTY, empty.with(11, '##............#')).place, { x: 1, y: 11 });
});

test('a painted floor is told whether it needs a guess', () => {
  const verdict = (rows) => {
    assert.is(levelErrorOf(descent.mode, { setup: EXPEDITION, rows }), undefined);
    return verdictOf(rows, painterOf(descent, EXPEDITION), undefined);
  };
  // Both cells beside the dirt show 1, so either half of it may be the mine.
  assert.equal(verdict(['#######', '#@.*..#', '#=.%.$#', '#######']), {
    tone: 'doubtful',
    text: 'Playable, but it may take a guess or a bomb to reach the gem at 5,2.',
    place: { x: 5, y: 2 },
  });
  const fair = [
    ['#######', '#@.*..#', '#=.*.$#', '#######'],
    ['########', '#@(*.(.#', '#=.%..$#', '########'],
    generatedDraft(descent.mode, EXPEDITION).rows,
  ];
  for (const rows of fair) assert.is(verdict(rows).text, 'Playable. It needs no guess.', rows.join('\n'));
});

test('a new size keeps the inside, and moves the outer wall', () => {
  const { brushes } = painterOf(descent, EXPEDITION);
  assert.equal(resized(['####', '#@$#', '####'], { width: 5, height: 4 }, brushes), [
    '#####',
    '#@$.#',
    '#...#',
    '#####',
  ]);
});

test.run();
