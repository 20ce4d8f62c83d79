// Makes packs at random from the schemas, so that a new field or trait is covered as soon as it has one.
import { chance, randomBelow, randomBetween } from '../../../src/core/random.ts';
import { ContentFaults } from '../../../src/engine/content/faults.ts';
import { mergeContent } from '../../../src/engine/content/read-content.ts';
import { FORMAT, tablesOf } from '../../../src/modes/descent/sim/tables/compile.ts';
import { OWN_CONTENT } from '../../../src/modes/descent/sim/tables/own.ts';
import { inFullPaths } from '../../support/descent-packs.ts';

const SYMBOLS = [...'anpz789àáâäåæçêëì-<)]}éèαβγδεζηθικλμ'];
/** A random pack would mostly break the patterns of these, and they have no say in play. */
const KEPT_FIELDS = ['name', 'like', 'symbol', 'sounds', 'tune'];

const anyOf = (random, list) => list[randomBelow(random, list.length)];

/** Each limit comes up as often as a quarter of the time. */
function valueFor(schema, random, namesIn) {
  const next = (inner) => valueFor(inner, random, namesIn);
  const parts = (node) => (node.pipe ? node.pipe.flatMap(parts) : [node]);
  const part = (type) => parts(schema).find((action) => action.type === type);
  const table = part('metadata')?.metadata.names;
  switch (schema.type) {
    case 'optional':
      return next(schema.wrapped);
    case 'boolean':
      return chance(random, 50);
    case 'literal':
      return schema.literal;
    case 'picklist':
      return anyOf(random, schema.options);
    case 'union':
    case 'variant':
      return next(anyOf(random, schema.options));
    case 'number': {
      const [least, most] = [part('min_value').requirement, part('max_value').requirement];
      return anyOf(random, [
        least,
        most,
        randomBetween(random, least, most),
        randomBetween(random, least, most),
      ]);
    }
    case 'string':
      return table === 'sheet' || table === 'animation'
        ? 'random'
        : table
          ? anyOf(random, namesIn(table))
          : '#c08040';
    case 'array':
      return Array.from(
        { length: randomBelow(random, Math.min(7, part('max_length').requirement + 1)) },
        () => next(schema.item),
      );
    case 'record':
      return Object.fromEntries(
        namesIn(table)
          .filter(() => chance(random, 60))
          .map((name) => [name, next(schema.value)]),
      );
    default:
      return fieldsFor(schema, random, namesIn, (entry) => entry.type !== 'optional' || chance(random, 40));
  }
}

function fieldsFor(schema, random, namesIn, isGiven) {
  const entries = Object.entries(schema.entries).filter(
    ([field, entry]) => field !== 'glyph' && field !== 'tune' && isGiven(entry, field),
  );
  return Object.fromEntries(entries.map(([field, entry]) => [field, valueFor(entry, random, namesIn)]));
}

function vaultText(random, symbols) {
  const [width, height] = [randomBetween(random, 3, 10), randomBetween(random, 3, 10)];
  const palette = ['.', '.', ...Array.from({ length: 4 }, () => anyOf(random, symbols))];
  const isEdge = (x, y) => x % (width - 1) === 0 || y % (height - 1) === 0;
  const rowAt = (y) =>
    Array.from({ length: width }, (_, x) => (isEdge(x, y) ? '.' : anyOf(random, palette))).join('');
  return Array.from({ length: height }, (_, y) => rowAt(y)).join('\n');
}

/** Undefined if a row or a vault has a fault. Whether floors can be made is not asked. */
function contentOf(files) {
  const faults = new ContentFaults('descent');
  const texts = Object.entries(inFullPaths(files)).map(([path, file]) => [
    path,
    typeof file === 'string' ? file : JSON.stringify(file),
  ]);
  const content = mergeContent(FORMAT, OWN_CONTENT, Object.fromEntries(texts), faults);
  return faults.attempt(() => {
    faults.throwIfAny();
    return tablesOf(content) && content;
  });
}

/** Whether floors are strewn with so many gems that the pack would just be refused. */
function isTooRich({ tables: { tiles, biomes }, maps }) {
  const pooled = biomes.flatMap(({ pools = [] }) => pools.map(({ tile }) => tile));
  const vaults = maps.vaults
    .filter(({ name }) => /^v\d/.test(name))
    .map(({ text }) => text)
    .join('');
  const countOf = ({ name, symbol, scatter = {} }) =>
    Math.max(0, ...Object.values(scatter)) +
    (pooled.includes(name) ? 20 : 0) +
    vaults.split(symbol).length -
    1;
  const isPlain = ({ name }) => name === 'gem' || name === 'buriedGem';
  return tiles.reduce((sum, row) => sum + (row.worth ?? 0) * (countOf(row) + (isPlain(row) ? 5 : 0)), 0) > 20;
}

/** Proposes one change after another, and keeps those that the checks accept. So a hole in them is soon found. */
export function randomPack(random) {
  let [files, content] = [{}, OWN_CONTENT];
  const isWild = chance(random, 10);
  const namesIn = (table) => (content.tables[table] ?? content.maps[table]).map(({ name }) => name);
  const propose = (changed) => {
    const accepted = contentOf({ ...files, ...changed });
    if (accepted && (isWild || !isTooRich(accepted))) [files, content] = [{ ...files, ...changed }, accepted];
  };
  for (const [index, symbol] of SYMBOLS.entries()) {
    const table = anyOf(random, [
      'tiles',
      'tiles',
      'tiles',
      'monsters',
      'monsters',
      'relics',
      'pairs',
      'kits',
      'biomes',
      'moods',
      'rewards',
      'ranks',
    ]);
    const percent = table === 'tiles' ? 10 : 35;
    const isGiven = (_, field) =>
      !KEPT_FIELDS.includes(field) && chance(random, field === 'scatter' ? 60 : percent);
    const old = anyOf(random, namesIn(table));
    const identity = chance(random, 30)
      ? { name: old }
      : { name: `row${index}`, like: old, ...(/tiles|monsters/.test(table) && { symbol }) };
    propose({
      [table]: [
        ...(files[table] ?? []),
        { ...fieldsFor(FORMAT.tables[table], random, namesIn, isGiven), ...identity },
      ],
    });
  }
  const symbols = ['?', ...[...content.tables.tiles, ...content.tables.monsters].map((row) => row.symbol)];
  for (let index = 0; index < 2; index++) propose({ [`vaults/v${index}.txt`]: vaultText(random, symbols) });
  if (chance(random, 50)) return files;

  const floors = Array.from({ length: randomBetween(random, 1, 3) }, () => ({
    generate: fieldsFor(FORMAT.generate, random, namesIn, () => chance(random, 20)),
    story: chance(random, 50) ? 'A story.' : undefined,
    shop: chance(random, 50),
  }));
  return { ...files, 'campaigns/random.json': { mode: 'descent', floors, ending: 'The end.' } };
}
