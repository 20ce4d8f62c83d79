// Finds the pictures, sounds and words that a pack's rows name, but that neither the pack nor the game has.
import type * as v from 'valibot';
import { pngPath } from '../../assets/asset-paths.ts';
import { quote } from '../../core/input-error.ts';
import { type Row, tablePath } from '../../engine/content/content.ts';
import { ContentFaults } from '../../engine/content/faults.ts';
import { mergeContent } from '../../engine/content/read-content.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import { MENU_SOUNDS } from '../../shell/ui/sounds.ts';
import { rowKey } from '../../text/row-words.ts';
import { soundOfPath } from '../layout.ts';
import type { UnpackedPack } from '../pack-file.ts';
import type { Findings, OwnGame } from './findings.ts';

/** The parts of a valibot schema that lead to other schemas. */
interface SchemaNode {
  readonly pipe?: readonly SchemaNode[];
  readonly metadata?: { readonly names?: string };
  readonly wrapped?: SchemaNode;
  readonly options?: readonly SchemaNode[];
  readonly entries?: Readonly<Record<string, SchemaNode>>;
  readonly item?: SchemaNode;
  readonly value?: SchemaNode;
}

/** A field that names something, such as a `sheet`. */
interface Reference {
  readonly field: string;
  readonly kind: string;
  readonly name: string;
}

function referencesIn(schema: SchemaNode | undefined, value: unknown, path: readonly string[]): Reference[] {
  if (typeof schema !== 'object' || value === undefined) return [];
  const kind = schema.metadata?.names;
  const own = kind && typeof value === 'string' ? [{ field: path.join('.'), kind, name: value }] : [];
  const inPlace = [...(schema.pipe ?? []), schema.wrapped, ...(schema.options ?? [])];
  const parts = typeof value === 'object' && value !== null && !schema.pipe ? Object.entries(value) : [];
  return [
    ...own,
    ...inPlace.flatMap((inner) => referencesIn(inner, value, path)),
    ...parts.flatMap(([key, part]) =>
      referencesIn(schema.entries?.[key] ?? schema.item ?? schema.value, part, [...path, key]),
    ),
  ];
}

/** In lower case, as a pack's paths are. */
export function ownSoundNames(definitions: readonly ModeDefinition[]): string[] {
  const ofModes = definitions.flatMap(({ info, presentation }) => [
    ...(presentation?.sounds ?? []),
    ...(presentation?.tunes ?? []),
    ...(info.tune ? [info.tune] : []),
  ]);
  return [...Object.values(MENU_SOUNDS), ...ofModes].map(({ name }) => name.toLowerCase());
}

/** The key of a row's message, as `descent-monster-slime` for the `monsters` of Descent. */
function messageKeyOf(mode: string, table: string, { name }: Row): string {
  return rowKey(`${mode}-${table.replace(/s$/, '')}`, name);
}

export function checkRows(
  { files, unreadable }: UnpackedPack,
  game: OwnGame,
  hasMessage: (key: string) => boolean,
  { faults, warnings }: Findings,
): void {
  const paths = [...Object.keys(files), ...unreadable];
  const packSounds = new Map(paths.map((path) => [soundOfPath(path)?.name, path]));
  const usedSounds = new Set(ownSoundNames(game.definitions));
  const hasSheet = (name: string): boolean => paths.includes(pngPath(name)) || pngPath(name) in game.files;

  function checkRow(
    mode: string,
    table: string,
    schema: v.GenericSchema,
    row: Row,
    own: readonly Row[],
  ): void {
    const note = (field: string, cause: string): void =>
      faults.add(tablePath(mode, table), `row ${quote(row.name)}`, field, cause);
    for (const { field, kind, name } of referencesIn(schema as SchemaNode, row, [])) {
      const lower = name.toLowerCase();
      if (kind === 'sheet' && !hasSheet(lower)) note(field, `there is no ${pngPath(lower)}`);
      if (kind !== 'sound' || usedSounds.has(lower)) continue;
      if (packSounds.has(lower)) usedSounds.add(lower);
      else
        note(
          field,
          `the game has no sound ${quote(name)}, and there is no sounds/${lower}.wav, .ogg or .mp3`,
        );
    }
    const key = messageKeyOf(mode, table, row);
    const needsWords = own.some((other) => hasMessage(messageKeyOf(mode, table, other)));
    if (needsWords && !own.some(({ name }) => name === row.name) && !hasMessage(key))
      note('name', `it has no text; add "${key} = ..." to text/en.ftl`);
  }

  for (const { mode } of game.definitions) {
    if (!mode.content) continue;
    const { format, content } = mode.content;
    // Merged again, so that the rows are looked at even if the mode has refused some. Its faults are noted already.
    const { tables } = mergeContent(format, content, files, new ContentFaults(mode.id));
    for (const [table, schema] of Object.entries(format.tables)) {
      const own = content.tables[table] ?? [];
      for (const row of tables[table])
        if (!own.includes(row) && !row.off) checkRow(mode.id, table, schema, row, own);
    }
  }
  for (const [name, path] of packSounds)
    if (name !== undefined && !usedSounds.has(name))
      warnings.push(`${path}: no effect or tune has that name, and no row names it`);
}
