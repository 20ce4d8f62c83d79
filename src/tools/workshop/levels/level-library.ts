// What the parts of the Levels tab share: the mode that is open, its levels, and the actions on whole levels.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { InputError, printable } from '../../../core/input-error.ts';
import { ContentFaults } from '../../../engine/content/faults.ts';
import { withPack } from '../../../engine/content/with-pack.ts';
import { rulesFor, type Setup } from '../../../engine/setup.ts';
import { definitionOf, type ModeDefinition } from '../../../modes/mode-definition.ts';
import type { Painter } from '../../../modes/workshop.ts';
import { levelPath } from '../../../packs/layout.ts';
import { ruleChangesFor } from '../../../packs/rules-file.ts';
import { translate } from '../../../text/messages.ts';
import type { GameRunner } from '../game-runner.ts';
import type { Workspace } from '../workspace.ts';
import { campaignsFollowing } from './campaign-file.ts';
import {
  checkIsLevel,
  type Draft,
  generatedDraft,
  levelErrorOf,
  randomDraft,
  readDraft,
  sizeOf,
  writeDraft,
} from './draft.ts';
import {
  freeLevelPath,
  levelsOf,
  loneLevelEdits,
  modeOfLevel,
  nameOfLevel,
  pathForName,
  playedByPack,
  renameEdits,
  withModeLine,
} from './level-files.ts';

const PACK_NAME = { name: 'workshop', title: 'Workshop' };

export function painterOf({ mode, workshop }: ModeDefinition, setup: Setup): Painter {
  return workshop?.painter?.(rulesFor(mode, setup), mode.content?.content) as Painter;
}

export class LevelLibrary {
  readonly workspace: Workspace;
  readonly runner: GameRunner;
  /** The id of the mode that is open. */
  mode: string;
  /** By mode: the level that was last opened. */
  private readonly opened = new Map<string, string>();
  /** By mode: the level that shows while it has none. */
  private readonly samples = new Map<string, Draft>();
  /** By mode: its last definition that worked, and the content files that were last tried. */
  private readonly made = new Map<string, { tried: string; definition: ModeDefinition }>();

  constructor(workspace: Workspace, runner: GameRunner) {
    this.workspace = workspace;
    this.runner = runner;
    this.mode = this.paintable[0].mode.id;
  }

  get files(): AssetFiles {
    return this.workspace.changeSet.files;
  }

  /** The modes that have levels to paint, as the game plays them. */
  get paintable(): readonly ModeDefinition[] {
    return this.workspace.host.app.model.definitions.filter(({ workshop }) => workshop?.painter);
  }

  get definition(): ModeDefinition {
    return this.definitionOf(this.mode);
  }

  get levels(): string[] {
    return levelsOf(this.files, this.mode, this.modeIds);
  }

  /** The level that is open. While the mode has none, it is the path that the first stroke will make. */
  get path(): string {
    const { levels, mode } = this;
    const opened = this.opened.get(mode);
    return levels.find((path) => path === opened) ?? levels[0] ?? this.freePath(mode);
  }

  private get modeIds(): string[] {
    return this.workspace.host.app.model.modes.map(({ id }) => id);
  }

  /** Returns whether it is a mode that has levels to paint. */
  openMode(id: string | undefined): boolean {
    const found = this.paintable.find(({ mode }) => mode.id === id);
    if (found) this.mode = found.mode.id;
    return found !== undefined;
  }

  /** Returns whether there is such a level to paint. */
  open(path: string): boolean {
    const { files } = this;
    const isOpen = path in files && this.openMode(modeOfLevel(files, path, this.modeIds));
    if (isOpen) this.opened.set(this.mode, path);
    return isOpen;
  }

  /** The level at a path of the open mode, or the error that it cannot be read for. */
  read(path: string): Draft | InputError {
    const { mode } = this.definition;
    const text = this.workspace.changeSet.file(path);
    if (text === undefined) {
      if (!this.samples.has(mode.id))
        this.samples.set(mode.id, generatedDraft(mode, this.setupLikeTheGame()));
      return this.samples.get(mode.id) as Draft;
    }
    try {
      return readDraft(path, text, [mode], mode.id);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  /** Why a level of the open mode cannot be played, if it cannot. */
  faultOf(path: string): string | undefined {
    const { definition, files } = this;
    const draft = this.read(path);
    if (draft instanceof Error) return draft.message;
    return levelErrorOf(definition.mode, draft, ruleChangesFor(files, definition, draft.setup))?.cause;
  }

  addRandom(): void {
    const draft = this.read(this.path);
    const like = draft instanceof Error ? this.setupLikeTheGame() : draft.setup;
    const setup = { ...like, seed: this.workspace.host.driver.randomSeed() };
    this.add(this.mode, writeDraft(randomDraft(this.definition.mode, setup)));
  }

  copy(): void {
    this.add(nameOfLevel(this.path), withModeLine(this.textOf(this.path), this.mode));
  }

  /** The file as it is stored, or as the sample would be. */
  textOf(path: string): string {
    return this.files[path] ?? writeDraft(this.read(path) as Draft);
  }

  /** Throws an InputError for a name that it cannot have. */
  rename(typed: string): void {
    const { workspace, path: from } = this;
    const to = pathForName(this.files, from, typed, this.modeIds);
    if (to === from) return;
    const edits = renameEdits({ ...this.files, [from]: this.textOf(from) }, from, to, this.mode);
    const step = workspace.changeSet.editTogether(edits);
    this.open(to);
    if (this.runner.levelFile === from) this.runner.levelFile = to;
    const note = from === levelPath(this.mode) ? ` ${this.describePack()}` : '';
    workspace.announce(step, `Renamed ${nameOfLevel(from)} to ${nameOfLevel(to)}.${note}`);
  }

  delete(): void {
    const { workspace, path, levels } = this;
    const floors = campaignsFollowing(this.files, path);
    const step = workspace.changeSet.replace({ [path]: undefined, ...floors }, 'Deleted');
    const next = levels[levels.indexOf(path) + 1] ?? levels.at(-2);
    if (next) this.open(next);
    const note =
      Object.keys(floors).length > 0 ? `, and its place in the campaign. ${this.describePack()}` : '.';
    workspace.announce(step, `Deleted ${nameOfLevel(path)}${note}`);
  }

  /** Has a pack play this level alone or, without one, generated floors. */
  playAlone(chosen?: string): void {
    const { workspace, mode, path } = this;
    const lone = levelPath(mode);
    const edits = loneLevelEdits(this.files, mode, chosen);
    const aside = Object.keys(edits).find((other) => other !== lone && edits[other] !== undefined);
    const step = workspace.changeSet.editTogether(edits);
    this.open(chosen ? lone : (aside ?? path));
    const renamed = [
      ...(aside ? [` The old ${mode} is now called ${nameOfLevel(aside)}.`] : []),
      ...(chosen ? [` That is the new name of ${nameOfLevel(chosen)}.`] : []),
    ];
    workspace.announce(step, this.describePack() + renamed.reverse().join(''));
  }

  describePack(): string {
    const played = playedByPack(this.files, this.mode) ?? 'generated floors';
    return `In ${translate(this.definition.info.title)}, your pack now plays ${played}.`;
  }

  /** Adds level files, all or none. Throws an InputError for one that is no level. */
  addFiles(given: readonly { name: string; text: string }[]): void {
    const { workspace } = this;
    const files = { ...this.files };
    const edits: Record<string, string> = {};
    const paths = given.map(({ name, text }) => {
      const level = writeDraft(this.readFile(name, text));
      const path = freeLevelPath(files, name, this.modeIds);
      files[path] = edits[path] = level;
      return path;
    });
    const step = workspace.changeSet.editTogether(edits);
    workspace.reveal(paths[0]);
    workspace.announce(step, `Added ${paths.map(nameOfLevel).join(', ')} to your levels.`);
  }

  private add(name: string, text: string): void {
    const path = this.freePath(name);
    this.workspace.changeSet.editTogether({ [path]: text });
    this.workspace.reveal(path);
  }

  private freePath(name: string): string {
    return freeLevelPath(this.files, name, this.modeIds);
  }

  private readFile(fileName: string, text: string): Draft {
    const modes = this.modeIds.map((id) => this.definitionOf(id).mode);
    const draft = readDraft(fileName, text, modes, this.mode);
    const definition = this.definitionOf(draft.setup.mode);
    const { mode, workshop } = definition;
    if (!workshop?.painter)
      throw new InputError(`${printable(fileName)}: the workshop does not paint levels of ${mode.id}`);
    const painter = painterOf(definition, draft.setup);
    // A file may hold only a part of a symmetric board, which the mode mirrors to make the whole.
    const isPart =
      !painter.isResizable &&
      sizeOf(draft.rows).width !== sizeOf(generatedDraft(mode, draft.setup).rows).width;
    const levelError = isPart && levelErrorOf(mode, draft);
    if (levelError) throw new InputError(`${printable(fileName)}: ${levelError.cause}`);
    if (isPart) return generatedDraft(mode, draft.setup, draft.rows);
    checkIsLevel(fileName, text, mode, draft, painter);
    return draft;
  }

  /**
   * The mode with the changed content, but with no campaign. The game's own copy would deal the campaign's floors as
   * random ones, and lacks the newest rows for as long as one of those floors is unfinished.
   */
  private definitionOf(id: string): ModeDefinition {
    const live = definitionOf(this.workspace.host.app.model.definitions, id);
    const content = Object.entries(this.files).filter(([path]) => path.startsWith(`content/${id}/`));
    const tried = JSON.stringify(content);
    const old = this.made.get(id);
    if (old?.tried === tried) return old.definition;
    const mode =
      new ContentFaults(id).attempt(() => withPack(live.mode, Object.fromEntries(content), PACK_NAME)) ??
      old?.definition.mode ??
      withPack(live.mode, {}, PACK_NAME);
    const definition = { ...live, mode };
    this.made.set(id, { tried, definition });
    this.samples.delete(id);
    return definition;
  }

  private setupLikeTheGame(): Setup {
    const { mode } = this.definition;
    const { setup } = this.runner;
    const rules = setup.mode === mode.id ? setup.rules : Object.keys(mode.rules)[0];
    return { mode: mode.id, rules, difficulty: setup.difficulty, seed: setup.seed ?? '1' };
  }
}
