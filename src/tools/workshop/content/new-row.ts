// Copies and deletes rows, with their words.
import * as v from 'valibot';
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import type { Edits } from '../../../assets/asset-paths.ts';
import { InputError } from '../../../core/input-error.ts';
import { CONTENT_LIMITS, type Row } from '../../../engine/content/content.ts';
import { rulesFor } from '../../../engine/setup.ts';
import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import type { Brush } from '../../../modes/workshop.ts';
import { languageOfPath } from '../../../packs/layout.ts';
import { packNameOf } from '../../../packs/manifest.ts';
import { ENGLISH } from '../../../text/messages.ts';
import { rowKey, spellOut } from '../../../text/row-words.ts';
import { englishMessages, escapeText, readMessages, textPath, withMessages } from '../text/message-file.ts';
import { readTable, type Table, withoutRow, writeTable } from './table-file.ts';

const SYMBOLS = 'abcdefghijklmnopqrstuvwxyz123456789àáâäåæçèéêëìíîïñòóôöøùúûüýαβγδεζηθλμξπσφψω';
/** It leaves room for a number. */
const LONGEST_STEM = 36;

/** The row `slime` of Descent's `monsters` has the message `descent-monster-slime`. */
export const messageOfRow = ({ mode, name }: Table, row: string): string =>
  rowKey(`${mode}-${name.replace(/s$/, '')}`, row);

/** By attribute, with the title under the empty name. */
export function wordsOfRow(
  table: Table,
  row: string,
  messages: ReadonlyMap<string, string>,
): [string, string][] {
  const id = messageOfRow(table, row);
  return [...messages].flatMap(([key, text]) =>
    key.split('.')[0] === id ? [[key.split('.')[1] ?? '', text]] : [],
  );
}

/** `stem`, or else it with a number. */
export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}-${number}`;
  return name;
}

/** Every symbol of the mode's level files. */
export function brushesOf({ mode, workshop }: ModeDefinition): readonly Brush[] {
  const rules = rulesFor(mode, { mode: mode.id, rules: Object.keys(mode.rules)[0], difficulty: 'normal' });
  return workshop?.painter?.(rules, mode.content?.content).brushes ?? [];
}

/** The copy's words are the original's, with the one name in place of the other. */
function copiedWords(
  table: Table,
  from: Row,
  name: string,
  title: string,
  files: AssetFiles,
): Record<string, string> {
  const messages = new Map([...englishMessages(), ...readMessages(files[textPath(ENGLISH.language)])]);
  const words = new Map(wordsOfRow(table, from.name, messages));
  const old = (words.get('') ?? spellOut(from.name)).replace(/\W/g, '\\$&');
  const [id, own] = [messageOfRow(table, name), escapeText(title)];
  const inSentence = own.charAt(0).toLowerCase() + own.slice(1);
  const article = /^[aeiou]/.test(inSentence) ? 'an' : 'a';
  const rename = (text: string): string =>
    text.replace(new RegExp(`\\b(an? )?${old}\\b`, 'gi'), (_, given: string | undefined, place: number) =>
      given ? `${given[0]}${article.slice(1)} ${inSentence}` : place === 0 ? own : inSentence,
    );
  const parts = [...words].filter(([part]) => part).map(([part, text]) => [`${id}.${part}`, rename(text)]);
  return { [id]: own, ...Object.fromEntries(parts) };
}

/** `definition` is the game's own. The copy has a free name and symbol, and is dealt. Throws an InputError. */
export function copyRow(
  definition: ModeDefinition,
  table: Table,
  from: Row,
  title: string,
  files: AssetFiles,
): { name: string; edits: Edits } {
  const { mode, workshop } = definition;
  if (table.rows.length >= CONTENT_LIMITS.rows)
    throw new InputError(`${table.path}: the table is full, with ${CONTENT_LIMITS.rows} rows`);
  const schemas = mode.content?.format.tables ?? {};
  const tables = Object.fromEntries(
    Object.keys(schemas).map((name) => [name, [...readTable(mode, name, files).rows]]),
  );
  const [all, brushes] = [Object.values(tables).flat(), brushesOf(definition)];
  // Names that differ only in their case or their hyphens would share a message.
  const taken = [
    ...all.map(({ name }) => name),
    ...brushes.map(({ name }) => name),
    ...(workshop?.rows?.reservedNames ?? []),
  ];
  const stem = /[a-z\d]/i.test(title) ? title : spellOut(from.name);
  const name = freeName(packNameOf(stem, LONGEST_STEM), (other) =>
    taken.some((used) => rowKey('', used) === rowKey('', other)),
  );
  const used = [...all, ...brushes].map(({ symbol }) => symbol);
  const symbolSchema = (schemas[table.name] as v.ObjectSchema<v.ObjectEntries, undefined>).entries.symbol;
  const symbol =
    symbolSchema &&
    [...name.replaceAll('-', ''), ...SYMBOLS].find(
      (sign) => !used.includes(sign) && v.is(symbolSchema, sign),
    );
  const isOwn = table.own.some((row) => row.name === from.name);
  const { off: _, like, ...fields } = from;
  const copy = {
    ...fields,
    name,
    ...((isOwn || like) && { like: isOwn ? from.name : like }),
    ...(symbol && { symbol }),
  };
  const row = workshop?.rows?.dealt?.(table.name, copy, tables) ?? copy;
  const path = textPath(ENGLISH.language);
  const text = withMessages(files[path], copiedWords(table, from, name, title, files));
  return { name, edits: { [table.path]: writeTable(table, [...table.rows, row]), [path]: text } };
}

/** Takes back a row of the game's own, or deletes a new one. Its words go too, in every language. */
export function removeRow(table: Table, row: Row, files: AssetFiles): Edits {
  const place = table.rows.indexOf(row);
  const rows = place < table.own.length ? table.rows.with(place, table.own[place]) : withoutRow(table, row);
  const id = messageOfRow(table, row.name);
  const texts = Object.keys(files).flatMap((path) => {
    const keys = languageOfPath(path)
      ? [...readMessages(files[path]).keys()].filter((key) => key.split('.')[0] === id)
      : [];
    const removals = Object.fromEntries(keys.map((key) => [key, undefined]));
    return keys.length > 0 ? [[path, withMessages(files[path], removals)]] : [];
  });
  return { [table.path]: writeTable(table, rows), ...Object.fromEntries(texts) };
}
