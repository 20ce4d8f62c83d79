import { dailySeed } from '../../engine/daily.ts';
import type { Game } from '../../engine/game.ts';
import { pictureOf, startAgain } from '../../engine/replay/replay.ts';
import { resolveSetup, typeOut } from '../../engine/setup.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import { newGameOf } from '../../modes/new-game.ts';
import type { LiveMatch } from '../../net/client/live-match.ts';
import type { PointerMessage } from '../../scene/pointer.ts';
import type { Intent, ViewRequest, Widgets } from '../../scene/view.ts';
import { dayAt } from '../dates.ts';
import { withoutMissingPads } from '../devices/pads.ts';
import type { Driver } from '../driver.ts';
import type { GhostLoader } from '../ghosts/ghost-loader.ts';
import { fieldAtFault } from '../lobby/options.ts';
import type { ModelPort } from '../model.ts';
import { localSeatsOf } from '../online/people.ts';
import { roomUi } from '../online/room-ui-slot.ts';
import type { Autosaver } from '../saves/autosaver.ts';
import { fileNameOf } from '../saves/details.ts';
import type { Replaced } from '../saves/entry.ts';
import { type Notes, notesOf } from '../saves/notes.ts';
import { tryOrNotify } from '../ui/notice.ts';
import type { Page } from '../ui/page.ts';
import { departuresOf } from './departures.ts';
import { LocalSession } from './local-session.ts';
import { anotherGame } from './new-games.ts';
import { partyOf } from './parties.ts';
import { isRanked } from './ranking.ts';
import type { AppFrame, PlaySession, SessionContext } from './session.ts';
import { forGame, type GameCommand, type GameMessage, type NewGame, type OpenGame } from './state.ts';

/** The pages on which the game's view hears the pointer. */
const POINTED_PAGES: readonly Page[] = ['playing', 'ending', 'ended'];
const NO_WIDGETS: Widgets = {};

/** A game that is already under way. */
export interface ResumedGame {
  readonly game: Game;
  readonly notes: Notes;
  /** The entry that it came from, if its next save should replace that. */
  readonly source?: Replaced;
  /** It has not begun after all, so it starts at once, and not paused. */
  readonly isNew?: boolean;
}

/** Holds the open game: starts it, runs it, passes it what the player does, and tells the model how it goes. */
export class GameHost {
  session: PlaySession | undefined;
  /** The last game with progress that the player gave up, for as long as it can be taken back. */
  private abandoned: ResumedGame | undefined;
  private statusLanguage: string | undefined;
  /** While a sandbox is played: the game that it was copied from. The autosaver goes on following this one. */
  private setAside: LocalSession | undefined;
  private hasReportedBoard = false;
  private isPointerDown = false;
  /** A button that was held as a game began belongs to the game before. */
  private isPressStale = false;
  private readonly driver: Pick<Driver, 'date' | 'randomSeed' | 'offerFile'>;
  private readonly shell: ModelPort;
  private readonly context: SessionContext;
  private readonly autosaver: Autosaver;
  private readonly ghosts: GhostLoader;

  constructor(
    driver: GameHost['driver'],
    shell: ModelPort,
    context: SessionContext,
    { autosaver, ghosts }: { autosaver: Autosaver; ghosts: GhostLoader },
  ) {
    this.driver = driver;
    this.shell = shell;
    this.context = context;
    this.autosaver = autosaver;
    this.ghosts = ghosts;
  }

  get local(): LocalSession | undefined {
    return this.session instanceof LocalSession ? this.session : undefined;
  }

  /** The local game that saves and replays are made of, which a sandbox never is. */
  get real(): LocalSession | undefined {
    return this.setAside ?? this.local;
  }

  run(command: GameCommand): void {
    switch (command.kind) {
      case 'startGame':
        if (!tryOrNotify(this.shell, () => this.start(command))) this.focusOnFault();
        break;
      case 'closeGame':
        this.close();
        break;
      case 'takeBack':
        this.takeBack();
        break;
      case 'reseat':
        this.session?.seat(command.seat, command.controller);
        this.setAside?.seat(command.seat, command.controller);
        break;
      case 'exportBoard':
        tryOrNotify(this.shell, () => this.exportBoard(command.ending));
        break;
      case 'order':
        this.session?.order(command.input);
        break;
      case 'tellView':
        this.tellView(command.intent, command.isTool ?? false);
        break;
    }
  }

  advance(frame: AppFrame): void {
    const { session, local } = this;
    if (!session) return;
    if (local && !local.isTurnBased && frame.isRunning && frame.speed < 1 && !this.shell.model.game?.unranked)
      this.send({ kind: 'unrank', reason: 'slowed' });
    this.report(session, session.advance(frame));
    if (frame.isRunning) this.autosaver.watch(frame.elapsedMs);
  }

  point(pointing: PointerMessage): void {
    this.isPointerDown = pointing.kind === 'pointer' && pointing.buttons !== 0;
    this.isPressStale &&= this.isPointerDown;
    if (!this.isPressStale && POINTED_PAGES.includes(this.shell.model.page))
      this.afterPress(this.session?.view.ui?.handlePointer?.(pointing), false);
  }

  /** Has the view close what it shows over the game, such as a log. Returns whether there was anything. */
  closeOverlay(): boolean {
    const { session } = this;
    if (this.shell.model.page !== 'playing' || !session?.view.ui?.closeOverlay?.()) return false;
    this.report(session, true);
    return true;
  }

  resume({ game, notes, source, isNew }: ResumedGame): void {
    this.autosaver.leave();
    this.abandoned = undefined;
    this.open(game, notes, isNew ? undefined : { source });
  }

  join(match: LiveMatch): void {
    const { setup, players } = match;
    const seats = localSeatsOf(this.shell.model, match);
    this.close();
    const { OnlineSession } = roomUi();
    const session = new OnlineSession(match, seats, this.context);
    this.session = session;
    const game = { ...session.description, setup, seats, players, hasFlowField: false, isOnline: true };
    this.send({ kind: 'gameStarted', game, today: dayAt(this.driver.date()) });
  }

  /** Plays a copy of the open game in its place. Nothing that happens in the copy is stored or earned. */
  enterSandbox(copy: Game): void {
    const { real } = this;
    const seats = this.shell.model.game?.seats;
    if (!real || !seats) return;
    const start = { seats, earnsNothing: true, thinkingMs: real.thinkingMs };
    this.setAside = real;
    this.session = new LocalSession(real.definition, copy, start, this.context);
    this.send({ kind: 'sandboxEntered' });
  }

  leaveSandbox(): void {
    const { setAside } = this;
    if (!setAside) return;
    this.session = setAside;
    this.setAside = undefined;
    this.send({ kind: 'sandboxLeft' });
    this.report(setAside, true);
  }

  private send(message: GameMessage): void {
    this.shell.dispatch(forGame(message));
  }

  private focusOnFault(): void {
    const focus = fieldAtFault(this.shell.model);
    if (focus) this.shell.dispatch({ kind: 'changeMenus', change: { focus } });
  }

  private close(): void {
    this.autosaver.leave();
    this.session = this.abandoned = this.setAside = undefined;
  }

  private start(request: NewGame): void {
    const { setup: wanted, seats, level, ruleChanges, ghost, unranked, isDaily, repeatsOpening } = request;
    // Giving up a sandbox must not cost the real game.
    const abandons = request.abandons && !this.setAside;
    const { driver, local } = this;
    const { model } = this.shell;
    const seed = isDaily ? dailySeed(dayAt(driver.date())) : (wanted.seed ?? driver.randomSeed());
    const definition = definitionOf(model.definitions, wanted.mode);
    const { mode } = definition;
    const setup = resolveSetup([mode], typeOut({ ...wanted, seed }), seed);
    // This may throw, so the open game is left only after it.
    // A race has its ghost's rules and pack, which its setup alone would not give.
    const raced = ghost && this.real?.game;
    const game = raced ? startAgain(raced, true) : newGameOf(definition, setup, { level, ruleChanges });
    const source = abandons ? this.autosaver.abandon() : undefined;
    if (!abandons) this.close();
    if (source && local && model.game)
      this.abandoned = { game: local.game, notes: notesOf(local, model.game), source };
    this.open(game, { seats, ghost, unranked, thinkingMs: 0, gainedFlags: [] }, undefined, level);
    if (repeatsOpening && local) this.local?.repeatOpening(local.game);
  }

  private takeBack(): void {
    if (this.abandoned) this.resume(this.abandoned);
  }

  private open(
    game: Game,
    notes: Notes,
    resumed?: { source?: Replaced },
    level = game.level && pictureOf(game.level),
  ): void {
    const { model } = this.shell;
    const { setup } = game;
    const definition = definitionOf(model.definitions, setup.mode);
    const departs = departuresOf(game, definition, model.packs.playing);
    const { ghost, gameId = this.autosaver.newId() } = notes;
    // The table of rules in a replay's file may be an older one, or anything that someone has put there.
    const hasOtherRules =
      ghost !== undefined &&
      JSON.stringify(game.table) !== JSON.stringify(game.mode.rules[setup.rules][setup.difficulty]);
    const unranked = notes.unranked ?? (hasOtherRules ? 'otherRules' : undefined);
    const start = {
      ...notes,
      seats: partyOf(model, { setup, seats: notes.seats })
        ? notes.seats
        : withoutMissingPads(model, notes.seats),
      earnsNothing: departs.inRules || departs.inContent || hasOtherRules || unranked === 'takenOver',
    };
    const session = new LocalSession(definition, game, start, this.context);
    const open: OpenGame = {
      id: gameId,
      setup,
      seats: session.seats,
      level: departs.inLevel ? level : undefined,
      ruleChanges: departs.inRules ? game.ruleChanges : undefined,
      isCustom: hasOtherRules || Object.values(departs).includes(true),
      ...(ghost && { ghost }),
      unranked,
      hasBegun: session.hasBegun,
      hasFlowField: session.view.flowField !== undefined,
    };
    this.session = session;
    this.setAside = undefined;
    this.hasReportedBoard = session.hasBegun;
    this.isPressStale = this.isPointerDown;
    this.autosaver.follow(session, open, resumed?.source);
    this.send({
      kind: 'gameStarted',
      game: open,
      today: dayAt(this.driver.date()),
      isResumed: resumed !== undefined,
      canTakeBack: this.abandoned !== undefined,
    });
    if (ghost) this.ghosts.attach(session, ghost);
    this.report(session, true);
  }

  private exportBoard(ending: string): void {
    const { local } = this;
    const format = local?.definition.files?.formats.find((other) => other.ending === ending);
    if (!local || !format) return;
    // This throws if there is no board yet, and then the game has lost nothing.
    const content = format.write(local.world);
    if (isRanked(this.shell.model)) {
      this.send({ kind: 'helpWanted', step: { kind: 'exportBoard', ending }, action: 'export-the-board' });
      return;
    }
    this.driver.offerFile(fileNameOf(local.game, ending), content);
    this.reportBoard();
  }

  private tellView(intent: Intent, isTool: boolean): void {
    const { local } = this;
    // Online, a press may open a map or a log, but can ask for no help and no other game.
    if (!local) return void this.session?.view.ui?.handleIntent?.(intent);
    const help = local.view.ui?.assistFor?.(intent);
    if (help && isRanked(this.shell.model))
      this.send({ kind: 'helpWanted', step: { kind: 'tellView', intent }, action: help });
    else if (intent === 'undo' && this.abandoned && !help && !local.hasProgress && !local.isOver)
      this.send({ kind: 'takeBack' });
    else this.afterPress(local.view.ui?.handleIntent?.(intent), isTool);
  }

  /** A turn is taken at once, so that the next press finds its result. */
  private afterPress(request: ViewRequest, isTool: boolean): void {
    const { local } = this;
    const { model } = this.shell;
    if (request === 'again' && local && model.game) {
      this.send(
        isTool
          ? { kind: 'restart', game: anotherGame(model, model.game), action: 'new-board' }
          : { kind: 'quickRestart' },
      );
    } else if (local?.isTurnBased) {
      local.takeTurns(0);
      this.report(local, true);
    }
  }

  private reportBoard(): void {
    if (this.hasReportedBoard) return;
    this.hasReportedBoard = true;
    this.send({ kind: 'boardSeen' });
  }

  /** Tells the model whatever has changed. */
  private report(session: PlaySession, mayHaveChanged: boolean): void {
    const { shell, local } = this;
    const isStale = mayHaveChanged || this.statusLanguage !== shell.model.language;
    this.statusLanguage = shell.model.language;
    const status = isStale ? session.view.status() : shell.model.status;
    const widgets = session.view.ui?.widgets?.() ?? NO_WIDGETS;
    if (status !== shell.model.status || widgets !== shell.model.widgets)
      this.send({ kind: 'viewChanged', status, widgets });
    if (!this.hasReportedBoard && local?.hasBegun) this.reportBoard();
    if (!shell.model.game?.hasProgress && this.autosaver.isFollowing && local?.hasProgress)
      this.send({ kind: 'progressMade' });
    if (session.isOver === (shell.model.ending !== undefined)) return;
    const ending = session.isOver ? session.ending() : undefined;
    if (ending && !this.setAside) this.autosaver.finish(ending.ms);
    this.send(ending ?? { kind: 'gameRevived' });
  }
}
