// Finds the pictures, sounds and words that a pack's rows name, but that neither the pack nor the game has.
import type { AssetFiles } from '../../assets/asset-bundle.ts';
import { jsonPath, pngPath } from '../../assets/asset-paths.ts';
import { quote } from '../../core/input-error.ts';
import { type Row, tablePath } from '../../engine/content/content.ts';
import { ContentFaults } from '../../engine/content/faults.ts';
import { mergeContent } from '../../engine/content/read-content.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import { MENU_SOUNDS } from '../../shell/ui/sounds.ts';
import { rowKey } from '../../text/row-words.ts';
import { soundOfPath } from '../layout.ts';
import type { UnpackedPack } from '../pack-file.ts';
import { readSheet } from './check-art.ts';
import type { PackMessages } from './check-text.ts';
import type { Findings, OwnGame } from './findings.ts';
import { type Reference, referencesIn } from './references.ts';

/** Of the effects and the tunes, in lower case, as a pack's paths are. */
export function ownSoundNames(definitions: readonly ModeDefinition[]): string[] {
  const ofModes = definitions.flatMap(({ info, presentation }) => [
    ...(presentation?.sounds ?? []),
    ...(presentation?.tunes ?? []),
    ...(info.tune ? [info.tune] : []),
  ]);
  return [...Object.values(MENU_SOUNDS), ...ofModes].map(({ name }) => name.toLowerCase());
}

/** What the pack and the game have between them. */
class Supplies {
  /** By name, the paths of the pack's sounds that nothing has asked for yet. */
  readonly unusedSounds: Map<string, string>;
  private readonly packSounds: ReadonlySet<string>;
  private readonly ownSounds: readonly string[];
  private readonly paths: ReadonlySet<string>;
  private readonly versions: readonly AssetFiles[];
  private readonly animations = new Map<string, readonly string[] | undefined>();

  constructor({ files, unreadable }: UnpackedPack, game: OwnGame) {
    const whole = { ...game.files, ...files };
    this.versions = [whole, game.files];
    this.paths = new Set([...Object.keys(whole), ...unreadable]);
    this.unusedSounds = new Map();
    for (const path of this.paths) {
      const sound = soundOfPath(path);
      if (sound) this.unusedSounds.set(sound.name, path);
    }
    this.packSounds = new Set(this.unusedSounds.keys());
    this.ownSounds = ownSoundNames(game.definitions);
    for (const name of this.ownSounds) this.unusedSounds.delete(name);
  }

  /** Why the reference leads nowhere, if it does. */
  faultOf(
    { kind, name, path, sheet = '' }: Reference,
    { mode, presentation }: ModeDefinition,
  ): string | undefined {
    const lower = name.toLowerCase();
    if (kind === 'sheet' && !this.paths.has(pngPath(lower))) return `there is no ${pngPath(lower)}`;
    if (kind === 'animation' && this.lackedBy(sheet, [lower]).length > 0)
      return `${jsonPath(sheet.toLowerCase())} has no tag ${quote(name)}`;
    if (kind !== 'sound') return undefined;
    this.unusedSounds.delete(lower);
    // A view looks a row's sound up among its own mode's, and an effect cannot serve as a tune.
    const isTune = path.at(-1) === 'tune';
    const playable: readonly { name: string }[] = (isTune ? presentation?.tunes : presentation?.sounds) ?? [];
    if (this.packSounds.has(lower) || playable.some((sound) => sound.name.toLowerCase() === lower))
      return undefined;
    const cause = this.ownSounds.includes(lower)
      ? `${quote(name)} is not one of ${mode.id}'s ${isTune ? 'tunes' : 'effects'}`
      : `the game has no sound ${quote(name)}`;
    return `${cause}, and there is no sounds/${lower}.wav, .ogg or .mp3`;
  }

  /** A sheet that cannot be read lacks none, since it has a fault of its own. */
  lackedBy(sheet: string, tags: readonly string[]): string[] {
    if (tags.length === 0) return [];
    const name = sheet.toLowerCase();
    if (!this.animations.has(name)) {
      // The game's own version of a sheet lends what a changed one lacks.
      const [shown, own] = this.versions.map((files) =>
        new ContentFaults('').attempt(() => [...readSheet(name, files).animations.keys()]),
      );
      this.animations.set(name, shown && [...shown, ...(own ?? [])]);
    }
    return tags.filter((tag) => this.animations.get(name)?.includes(tag) === false);
  }
}

export function checkRows(
  pack: UnpackedPack,
  game: OwnGame,
  messages: PackMessages,
  { faults, warnings }: Findings,
): void {
  const supplies = new Supplies(pack, game);

  function checkReference(
    definition: ModeDefinition,
    place: readonly string[],
    reference: Reference,
    optionalTags: readonly string[],
  ): void {
    const where = [...place, reference.path.join('.')];
    const cause = supplies.faultOf(reference, definition);
    if (cause) faults.add(...where, cause);
    const lacking = supplies
      .lackedBy(reference.name, reference.tags)
      .filter((tag) => !optionalTags.includes(tag));
    if (lacking.length > 0)
      warnings.push(
        [...where, `the sheet has no tag ${lacking.join(', ')}, so others are drawn instead`].join(': '),
      );
  }

  for (const definition of game.definitions) {
    const { mode } = definition;
    if (!mode.content) continue;
    const { format, content } = mode.content;
    // Merged again, so that the rows are looked at even if the mode has refused some. Its faults are noted already.
    const { tables } = mergeContent(format, content, pack.files, new ContentFaults(mode.id));
    for (const [table, schema] of Object.entries(format.tables)) {
      // The row `slime` of Descent's `monsters` has the message `descent-monster-slime`.
      const keyOf = ({ name }: Row): string => rowKey(`${mode.id}-${table.replace(/s$/, '')}`, name);
      const haveText = tables[table].map((row) => messages.use(keyOf(row)));
      if (!(tablePath(mode.id, table) in pack.files)) continue;
      const own = content.tables[table] ?? [];
      // What the game's own rows do without, a pack's may too.
      const optionalTags = own
        .flatMap((row) => referencesIn(schema, row))
        .flatMap(({ name, tags }) => supplies.lackedBy(name, tags));
      for (const [index, row] of tables[table].entries()) {
        if (row === own[index] || row.off) continue;
        const place = [tablePath(mode.id, table), `row ${quote(row.name)}`];
        for (const reference of referencesIn(schema, row))
          checkReference(definition, place, reference, optionalTags);
        if (index >= own.length && !haveText[index])
          faults.add(...place, 'name', `it has no text; add "${keyOf(row)} = ..." to text/en.ftl`);
      }
    }
  }
  for (const path of supplies.unusedSounds.values())
    warnings.push(`${path}: no effect or tune has that name, and no row names it`);
}
