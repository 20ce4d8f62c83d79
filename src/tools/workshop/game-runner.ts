import type { AssetFiles } from '../../assets/asset-bundle.ts';
import type { Changes } from '../../assets/changes.ts';
import { messageOf } from '../../core/input-error.ts';
import type { LevelPicture } from '../../engine/mode.ts';
import { optionsOf, type Setup } from '../../engine/setup.ts';
import { definitionOf, type ModeDefinition } from '../../modes/mode-definition.ts';
import { RULES_PATH, ruleChangesFor } from '../../packs/rules-file.ts';
import { humansIn, ONE_HUMAN } from '../../shell/devices/seats.ts';
import { forGame, type NewGame } from '../../shell/game/state.ts';
import { difficultyOf } from '../../shell/storage/settings.ts';
import type { Page } from '../../shell/ui/page.ts';
import { pictureOf } from './levels/draft.ts';
import { definitionFor, meetingOf, type Subject } from './meeting.ts';
import type { Workspace } from './workspace.ts';

/** Long enough for a game to fade in, so that there is a picture to freeze. */
const SETTLE_MS = 700;
/** The game restarts when its rules have been left alone for this long, as at the end of a slider's drag. */
const RESTART_MS = 250;

export interface StartOptions {
  readonly setup?: NewGame['setup'];
  readonly isHuman?: boolean;
  /** Null goes back to the level that the seed generates. */
  readonly level?: LevelPicture | null;
  /** The row or map that the game is to show, in place of a level. Restarts then follow the changes to it. */
  readonly subject?: Subject;
  /** Gives the game the keyboard. */
  readonly focusesGame?: boolean;
}

/** Runs the game beside the workshop. It starts games with the changed rules, and freezes them while their player edits. */
export class GameRunner {
  isFrozenByButton = false;
  gameHasFocus = false;
  /** The path of the last painted level that was played. */
  levelFile = '';
  /** Called when another game has started, by whatever means. */
  onStart: () => void = () => {};
  private readonly workspace: Workspace;
  private seen: { session: unknown; sinceMs: number; page?: Page } = { session: undefined, sinceMs: 0 };
  /** The game that was last started here. The inspector's sandbox may be playing in its place. */
  private ownSession: unknown;
  /** Recognises a restart of the game that was last started here. */
  private ownGameKey = '';
  /** The changed files at the last `followChanges`. */
  private seenChanges: Changes = {};
  /** The content files that the game here was started with. */
  private ownContent: AssetFiles | undefined;
  /** What the game here was started to show. */
  private subject: Subject | undefined;
  private restartTimer = 0;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  private get app() {
    return this.workspace.host.app;
  }

  get setup(): NewGame['setup'] {
    const { game, variant, settings } = this.app.model;
    return game?.setup ?? { ...variant, difficulty: difficultyOf(settings, variant.mode) };
  }

  private get gameKey(): string {
    const { game } = this.app.model;
    return JSON.stringify([game?.setup, game?.level?.rows, game?.ruleChanges]);
  }

  get definition(): ModeDefinition {
    return definitionOf(this.app.model.definitions, this.setup.mode);
  }

  get isHuman(): boolean {
    return humansIn(this.app.model.game?.seats ?? []).length > 0;
  }

  /** Freezing a game against the clock would give free time to think. */
  get canFreeze(): boolean {
    return !(this.isHuman && this.definition.info.isRace);
  }

  get isFrozen(): boolean {
    return this.workspace.host.driver.isFrozen;
  }

  /** Whether the game was started with other rules than those now chosen. */
  get hasOldRules(): boolean {
    const chosen = ruleChangesFor(this.workspace.changeSet.files, this.definition, this.setup);
    return JSON.stringify(this.app.model.game?.ruleChanges ?? {}) !== JSON.stringify(chosen ?? {});
  }

  /** The changed content that a new game of this mode would have. */
  private get content(): AssetFiles | undefined {
    const { mode } = this.definition;
    return mode.content?.content.pack && this.workspace.livePack.playingFilesOf(mode.id);
  }

  get isRestarting(): boolean {
    return this.restartTimer !== 0;
  }

  /** False for a game that a person is playing, unless it is a trial. */
  private get isReplaceable(): boolean {
    const { app } = this;
    const { game, ending } = app.model;
    const isOwnRestart = game?.isCustom && this.gameKey === this.ownGameKey;
    return Boolean(
      !app.session || !this.isHuman || ending || app.games.real === this.ownSession || isOwnRestart,
    );
  }

  /** Restarts the game when its content has changed, or a reset or the like has changed its rules or removed its level. */
  followChanges(): void {
    const [before, after] = [this.seenChanges, this.workspace.changeSet.changes];
    const { game } = this.app.model;
    this.seenChanges = after;
    if (!game || this.app.model.online.isInRoom) return;
    const level = this.levelFile;
    const haveRulesChanged = before[RULES_PATH]?.content !== after[RULES_PATH]?.content && this.hasOldRules;
    if (game.level && level in before && !(level in after) && this.isReplaceable)
      this.restartSoon({ level: null });
    else if (haveRulesChanged && (this.isReplaceable || game.ruleChanges)) this.restartSoon();
    else if (this.content !== this.ownContent && this.isReplaceable) {
      this.ownContent = this.content;
      this.restartSoon();
    }
  }

  restartSoon(options: StartOptions = {}): void {
    clearTimeout(this.restartTimer);
    this.restartTimer = setTimeout(() => {
      this.restartTimer = 0;
      this.start(options);
      this.workspace.refreshPanes();
    }, RESTART_MS);
  }

  /** Options that are left out stay as they are. Asks first if a person is playing a game that is not a trial. */
  start(options: StartOptions = {}): void {
    const { app } = this;
    const saveAndBegin = (): void => {
      const kept = { setup: this.setup, isHuman: true, ...options };
      // Pausing saves it. To start another straight away would give it up.
      app.message({ kind: 'interrupted' });
      app.dispatch(forGame({ kind: 'quitGame' }));
      this.begin(kept);
    };
    if (app.model.online.isInRoom)
      this.workspace.toast.info('That needs a game of your own.', {
        'Leave the room and start': () => this.begin(options),
      });
    else if (this.isReplaceable) this.begin(options);
    else
      this.workspace.toast.info('That needs a new game. Yours can be continued from the title screen.', {
        'Save mine and start': saveAndBegin,
      });
  }

  meet(subject: Subject): void {
    const { mode } = definitionOf(this.app.model.definitions, subject.mode);
    const setup = { mode: mode.id, rules: Object.keys(mode.rules)[0], difficulty: this.setup.difficulty };
    this.start({ setup, subject, isHuman: true, focusesGame: true });
  }

  focusGame(): void {
    this.gameHasFocus = true;
    if (this.isHuman) this.isFrozenByButton = false;
  }

  onOpen(): void {
    this.seenChanges = this.workspace.changeSet.changes;
    this.gameHasFocus = false;
    this.seen = { session: this.app.session, sinceMs: -Infinity };
    if (!this.app.session && !this.app.replays.session && !this.app.model.online.isInRoom)
      this.begin({ isHuman: false });
  }

  onClose(): void {
    const wasFrozen = this.isFrozen;
    this.cancelRestart();
    this.isFrozenByButton = this.workspace.host.driver.isFrozen = false;
    if (!this.isHuman && this.app.session && this.app.games.real === this.ownSession)
      this.app.dispatch(forGame({ kind: 'quitGame' }));
    else if (wasFrozen) this.app.message({ kind: 'interrupted' });
    // A trial that is played on outside the workshop is the player's own game from then on.
    this.ownSession = undefined;
    this.ownGameKey = '';
    this.subject = undefined;
  }

  animate(nowMs: number): void {
    const { app, seen } = this;
    const { driver, art } = this.workspace.host;
    if (app.session !== seen.session) {
      Object.assign(seen, { session: app.session, sinceMs: nowMs });
      // The game's own restart knows the level, but not the content that a meeting lent it.
      const isRestart = app.session && app.games.real !== this.ownSession && this.gameKey === this.ownGameKey;
      if (this.subject && isRestart) this.begin({});
      this.onStart();
    }
    // A pause that nobody asked for, as when a file is dragged in, would put a menu over the work.
    const isUnasked = app.model.page === 'paused' && seen.page !== 'paused' && !this.gameHasFocus;
    if (isUnasked && this.canFreeze && art.display.canDraw) app.dispatch({ kind: 'open', page: 'playing' });
    if (app.model.page === 'ended' && !this.isHuman) this.begin({ setup: withoutSeed(this.setup) });
    seen.page = app.model.page;
    const isAway =
      this.isHuman && !this.gameHasFocus && seen.page === 'playing' && nowMs - seen.sinceMs > SETTLE_MS;
    driver.isFrozen = this.canFreeze && (this.isFrozenByButton || isAway);
  }

  private cancelRestart(): void {
    clearTimeout(this.restartTimer);
    this.restartTimer = 0;
  }

  private begin(options: StartOptions): void {
    const { app, workspace } = this;
    const { game, definitions } = app.model;
    const { setup: wanted = this.setup, isHuman = this.isHuman, focusesGame } = options;
    const before = app.games.real;
    this.cancelRestart();
    const definition = definitionOf(definitions, wanted.mode);
    const isAlike = game?.setup.mode === wanted.mode && game.setup.rules === wanted.rules;
    const isSameGame = isAlike && options.level === undefined && this.gameKey === this.ownGameKey;
    const subject = options.subject ?? (isSameGame ? this.subject : undefined);
    const meeting = subject && meetingOf(definition, subject);
    // A subject that has been deleted takes its level and its options with it.
    const setup = subject ? { ...wanted, options: meeting?.options } : wanted;
    const level = subject ? (meeting?.rows ? pictureOf(meeting.rows) : null) : options.level;
    const people = this.isHuman && isAlike ? game.seats : ONE_HUMAN;
    const picture = level === null ? undefined : (level ?? (isAlike ? game.level : undefined));
    let played = definition;
    try {
      if (meeting) played = definitionFor(definition, meeting);
    } catch (error) {
      workspace.toast.warn(`That game cannot start: ${messageOf(error)}`);
      return;
    }
    if (played !== definition) app.dispatch({ kind: 'modeLoaded', definition: played });
    app.dispatch(
      forGame({
        kind: 'startGame',
        setup: withinCampaign(played, setup, picture !== undefined),
        seats: isHuman ? people : [],
        level: picture,
        ruleChanges: ruleChangesFor(workspace.changeSet.files, definition, setup),
        unranked: 'workshop',
        // A trial that has been played leaves a replay, and not one more save.
        abandons: before === this.ownSession || (subject !== undefined && isSameGame),
      }),
    );
    if (played !== definition) app.dispatch({ kind: 'modeLoaded', definition });
    if (app.games.real === before) {
      workspace.toast.warn(`That game cannot start: ${app.model.notice}`);
      app.dispatch({ kind: 'notify', notice: '' });
      return;
    }
    this.ownSession = app.session;
    this.ownGameKey = this.gameKey;
    this.ownContent = this.content;
    this.subject = meeting && subject;
    this.isFrozenByButton = false;
    if (focusesGame) this.gameHasFocus = true;
  }
}

/** Starts from the first floor if the one that the game began at has since left the campaign. */
function withinCampaign(
  { mode }: ModeDefinition,
  setup: NewGame['setup'],
  hasLevel: boolean,
): NewGame['setup'] {
  const { depth, ...options } = setup.options ?? {};
  const option = optionsOf(mode, setup.rules).depth;
  const offered = option && 'values' in option ? option.values.length : Infinity;
  const floors = (!hasLevel && mode.content?.content.campaign?.floors.length) || offered;
  return Number(depth) > floors ? { ...setup, options } : setup;
}

export function withoutSeed(setup: NewGame['setup']): Omit<Setup, 'seed'> {
  const { seed: _, ...rest } = setup;
  return rest;
}
