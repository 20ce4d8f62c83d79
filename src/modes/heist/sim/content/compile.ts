// Compiles Heist's content into the tables that a world plays with, and finds the faults that a schema cannot.

import { InputError, quote, within } from '../../../../core/input-error.ts';
import {
  CONTENT_LIMITS,
  type Content,
  type ContentFormat,
  mapPath,
} from '../../../../engine/content/content.ts';
import { ContentFaults } from '../../../../engine/content/faults.ts';
import { readContent } from '../../../../engine/content/read-content.ts';
import { symbolClashes } from '../../../../engine/content/symbols.ts';
import { Routine } from '../components.ts';
import { CONTENT_FILES } from '../content-files.ts';
import { generateFloor } from '../generation/generate.ts';
import { FIXED_SYMBOLS } from '../generation/level-file.ts';
import { HAZARDS, Locomotion } from '../guards/kinds.ts';
import { DEEPEST, LAST_DEPTH, RULES, rulesOfCampaign } from '../rules.ts';
import type { Condition, Fixture, Gadget, GuardKind, HeistTables, TargetKind } from '../tables.ts';
import { GENERATE, readCampaign } from './campaign.ts';
import { CONDITION_ROW, type ConditionRow } from './condition-row.ts';
import { FIXTURE_ROW, type FixtureRow } from './fixture-row.ts';
import { type EffectKind, GADGET_ROW, type GadgetRow } from './gadget-row.ts';
import { GEAR_ROW } from './gear-row.ts';
import { GUARD_ROW, type GuardRow } from './guard-row.ts';
import { readRoom } from './rooms.ts';

export const CONTENT_FORMAT: ContentFormat = {
  mode: 'heist',
  tables: {
    guards: GUARD_ROW,
    gadgets: GADGET_ROW,
    gear: GEAR_ROW,
    fixtures: FIXTURE_ROW,
    conditions: CONDITION_ROW,
  },
  folders: ['rooms'],
  generate: GENERATE,
};

export const OWN_CONTENT = readContent(CONTENT_FORMAT, CONTENT_FILES);

/** Files store these beside the names of rows, in the same columns. */
export const RESERVED_NAMES = {
  guards: HAZARDS.map(({ name }) => name),
  gadgets: ['nothing', 'food', 'key'],
  fixtures: ['nothing'],
  conditions: ['nothing'],
  gear: ['nothing', 'food', 'key'],
};

// biome-ignore format: one run of names
const AIMS: Readonly<Record<EffectKind, TargetKind>> = {
  smoke: 'ground', douse: 'light', drug: 'guard', lure: 'ground', swap: 'guard', dig: 'wall', bomb: 'ground',
  ignite: 'tinder', cloak: 'self', leap: 'landing', reveal: 'self', snare: 'bare', grow: 'ground', hush: 'self',
  feint: 'guard', listen: 'self', barrel: 'bare',
};

const TRICK_NAMES = ['swaps', 'hooks', 'walls', 'daubs'] as const;

/** How many floors of each depth are made to show that a pack's content gives any. */
const TRIAL_FLOORS = 3;

function compileGuard(row: GuardRow): GuardKind {
  const { name, like, symbol, litSight, darkSight, hearing, stepTime, shout, traits } = row;
  return {
    row,
    name,
    like,
    symbol,
    litSight,
    darkSight,
    hearing,
    stepTime,
    shout,
    locomotion: Locomotion[row.locomotion],
    routines: row.routines.map((routine) => Routine[routine]),
    naps: traits.naps,
    seesAllRound: traits.seesAllRound,
    seesUnderwater: traits.seesUnderwater,
    raisesAlarm: traits.raisesAlarm,
    smashes: traits.smashes,
    keepsPrizes: traits.keepsPrizes,
    holdsKey: traits.holdsKey,
    smell: traits.smells?.within ?? 0,
    relightsWithin: traits.relights?.within ?? 0,
    lanternRadius: traits.lantern?.radius ?? 0,
    shoveCells: traits.shoves?.cells ?? 0,
    tagTurns: traits.tags?.turns ?? 0,
    barTurns: traits.barsStairs?.turns ?? 0,
    steals: traits.steals,
    sharesSight: traits.sharesSight,
    tricks: TRICK_NAMES.flatMap((trick) =>
      traits[trick] ? { name: trick, turns: 0, ...traits[trick] } : [],
    ),
  };
}

function compileGadget(row: GadgetRow): Gadget {
  const { name, like, symbol, charges, range } = row;
  const { name: kind, radius, turns } = { radius: 0, turns: 0, ...row.effect };
  const aim = AIMS[kind] === 'ground' && range === 0 ? 'self' : AIMS[kind];
  return { row, name, like, symbol, effect: kind, aim, charges, range, radius, turns };
}

function compileFixture(row: FixtureRow): Fixture {
  const { name, like, symbol } = row;
  const { name: effect, radius, turns, hearts } = { radius: 0, turns: 0, hearts: 0, ...row.effect };
  return { row, name, like, symbol, effect, radius, turns, hearts };
}

function compileCondition(row: ConditionRow): Condition {
  return { row, name: row.name, like: row.like, symbol: row.symbol };
}

function checkRows(tables: HeistTables, faults: ContentFaults): void {
  const { guards, gadgets, gear, fixtures, conditions } = tables;
  for (const { table, name, symbol, owner } of symbolClashes(
    { guards, gadgets, gear, fixtures, conditions },
    OWN_CONTENT,
  ))
    faults.addInRow(table, name, 'symbol', `${quote(symbol)} is taken by ${quote(owner)}`);
  for (const table of ['guards', 'gadgets', 'gear', 'fixtures', 'conditions'] as const) {
    for (const { name, symbol, row } of tables[table]) {
      if (FIXED_SYMBOLS.includes(symbol))
        faults.addInRow(table, name, 'symbol', `${quote(symbol)} is taken by a tile, an item or a marker`);
      if (RESERVED_NAMES[table].includes(name))
        faults.addInRow(table, name, 'name', 'the game uses this name for something else');
      if (row.firstDepth > (row.lastDepth ?? LAST_DEPTH))
        faults.addInRow(table, name, 'lastDepth', 'it comes before firstDepth');
    }
  }
  // A file names what lies on a cell, whichever table it is from.
  for (const { name } of gear)
    if (gadgets.some((gadget) => gadget.name === name))
      faults.addInRow('gear', name, 'name', 'a gadget has this name');
  for (const { name } of gear.slice(CONTENT_LIMITS.rows - gadgets.length).slice(0, 1))
    faults.addInRow(
      'gear',
      name,
      'name',
      `the gadgets and the gear have ${CONTENT_LIMITS.rows} rows at most between them`,
    );
  for (const { name, effect, aim, range } of tables.gadgets)
    if (aim !== 'self' && range === 0)
      faults.addInRow('gadgets', name, 'range', `${quote(effect)} needs a target, so it must be 1 or more`);
}

/** The generator proves each floor that it makes. This finds content with which it cannot, before anyone plays. */
function tryFloors(tables: HeistTables, faults: ContentFaults): void {
  const usualDepths = Array.from({ length: DEEPEST }, (_, index) => index + 1);
  const depths = tables.campaign?.floors.flatMap(({ level, depth }) => (level ? [] : depth)) ?? usualDepths;
  const rules = tables.campaign ? rulesOfCampaign(RULES.stealth.hard) : RULES.stealth.hard;
  faults.attempt(() =>
    within('content/heist', () => {
      for (const depth of new Set(depths))
        for (let trial = 0; trial < TRIAL_FLOORS; trial++)
          generateFloor(tables, rules, depth, `trial ${trial}`);
    }),
  );
}

function compile(content: Content): HeistTables {
  const faults = new ContentFaults('heist');
  const guards = faults.rows(content, 'guards', GUARD_ROW).map(compileGuard);
  const gadgets = faults.rows(content, 'gadgets', GADGET_ROW).map(compileGadget);
  const rooms = (content.maps.rooms ?? []).flatMap(
    ({ name, text }) => faults.attempt(() => readRoom(mapPath('heist', 'rooms', name), text)) ?? [],
  );
  const rows: HeistTables = {
    guards,
    gadgets,
    fixtures: faults.rows(content, 'fixtures', FIXTURE_ROW).map(compileFixture),
    conditions: faults.rows(content, 'conditions', CONDITION_ROW).map(compileCondition),
    gear: faults.rows(content, 'gear', GEAR_ROW).map((row) => ({ ...row, row })),
    rooms,
    damageSources: [...HAZARDS, ...guards],
    campaign: undefined,
  };
  checkRows(rows, faults);
  // Only a forged file can have fewer rows than the game's own. An empty slot still names one.
  if (!content.tables.guards?.length || !content.tables.gadgets?.length)
    throw new InputError('its content has no guards or no gadgets');
  const tables = { ...rows, campaign: content.campaign && readCampaign(rows, content.campaign, faults) };
  faults.throwIfAny();
  // The game's own floors are proved by its tests, which keeps this out of every start.
  if (content.pack) tryFloors(tables, faults);
  faults.throwIfAny();
  return tables;
}

const compiled = new WeakMap<Content, HeistTables>();

/** Throws a ContentError. */
export function tablesOf(content: Content): HeistTables {
  const tables = compiled.get(content) ?? compile(content);
  compiled.set(content, tables);
  return tables;
}
