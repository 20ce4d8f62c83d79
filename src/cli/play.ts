import { homedir } from 'node:os';
import { choose, InputError, messageOf, printable } from '../core/input-error.ts';
import { colourDepthOf } from '../drivers/terminal/colours.ts';
import { TerminalDriver } from '../drivers/terminal/driver.ts';
import { openFile } from '../drivers/terminal/files.ts';
import { GlyphStyles } from '../drivers/terminal/scene/glyph-styles.ts';
import { dataFolder, FolderStorage } from '../drivers/terminal/storage.ts';
import { Terminal } from '../drivers/terminal/terminal.ts';
import { type TypedSetup, typeOut } from '../engine/setup.ts';
import type { ModeDefinition } from '../modes/mode-definition.ts';
import { storageOfPack } from '../packs/pack-storage.ts';
import { textOverlayOf } from '../packs/pack-text.ts';
import { App } from '../shell/app.ts';
import type { LinkParameters } from '../shell/driver-messages.ts';
import { findLanguage, LANGUAGES, offeredLanguages, useTextOverlay } from '../text/languages.ts';
import { t } from '../text/messages.ts';
import { defineCommand } from './command.ts';
import { definitionsWith, openPackIfAny, PACK_OPTION } from './open-pack.ts';
import { SETUP_OPTIONS, setupFrom } from './setup-options.ts';

const { mode: MODE_OPTION, ...OPTIONS } = SETUP_OPTIONS;

/** The link that would start the same game in a browser. With no mode, it leads to the title. */
function linkOf(
  mode: string | undefined,
  typed: TypedSetup,
  definitions: readonly ModeDefinition[],
): LinkParameters {
  const [option] = Object.keys(typed);
  if (mode === undefined && option)
    throw new InputError(`--${option} needs a MODE; see "deepfuse play --help"`);
  if (mode === undefined) return {};
  const link = { ...typeOut(setupFrom({ ...typed, mode }, definitions)), seed: typed.seed ?? '' };
  return 'watch' in typed ? { ...link, watch: '' } : link;
}

const languageOf = (typed: string): string =>
  findLanguage(typed) ?? choose('language', typed, offeredLanguages());

export const play = defineCommand({
  name: 'play',
  summary: 'Plays the game in this terminal.',
  operands: { mode: `${MODE_OPTION.help}. Without one, the title screen` },
  optionalOperands: 1,
  options: {
    ...OPTIONS,
    seed: { value: 'S', help: 'any text (default: a new one)' },
    lang: { value: 'L', help: `${LANGUAGES.join(', ')} (default: that of Settings, or else of the system)` },
    pack: PACK_OPTION,
    watch: { help: 'let bots play' },
    open: { value: 'FILE', help: 'in place of a MODE: a save, a replay, a backup, a level or a board' },
  },
  async run({ open, lang, pack: packPath, ...typed }, { mode }) {
    if (open !== undefined && mode !== undefined)
      throw new InputError('give either a MODE or --open, not both');
    const pack = await openPackIfAny(packPath);
    const definitions = definitionsWith(pack);
    useTextOverlay(pack && textOverlayOf(pack.files));
    const link = {
      ...linkOf(mode, typed, definitions),
      ...(lang !== undefined && { lang: languageOf(lang) }),
    };
    const opened = open === undefined ? undefined : openFile(open);
    const terminal = new Terminal();
    const storage = new FolderStorage(dataFolder(process.env, process.platform, homedir()));
    const driver = new TerminalDriver(
      terminal,
      pack ? storageOfPack(storage, pack.info.name) : storage,
      colourDepthOf(process.env),
      new GlyphStyles(definitions),
    );
    driver.packPath = packPath;
    const app = new App(driver, definitions, link);
    app.dispatch({ kind: 'packsChanged', packs: { playing: pack?.info } });
    // The stored settings and records come first, or an imported backup would replace them.
    await app.loaded;
    terminal.open({
      read: (chunk) => driver.read(chunk),
      redraw: () => driver.redraw(),
      save: () => app.putAway(),
    });
    if (opened) app.message(opened);
    try {
      process.exitCode = await terminal.closed;
    } catch (error) {
      throw new Error(t('terminal-on-exit.fault', { cause: printable(messageOf(error)) }));
    } finally {
      for (const path of driver.exported) console.log(t('terminal-on-exit.wrote', { path: printable(path) }));
      const { trouble } = app.model.saves;
      if (trouble)
        console.error(`deepfuse: ${t('terminal-on-exit.not-saved', { cause: printable(trouble.cause) })}`);
    }
  },
});
