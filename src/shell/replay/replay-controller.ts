import { InputError } from '../../core/input-error.ts';
import { readReplay } from '../../engine/files/read.ts';
import { writeReplay } from '../../engine/files/write.ts';
import type { Game } from '../../engine/game.ts';
import { type Replay, replayOf } from '../../engine/replay/replay.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import { t } from '../../text/messages.ts';
import { fillSeats, ONE_HUMAN } from '../devices/seats.ts';
import type { Driver } from '../driver.ts';
import type { ResumedGame } from '../game/game-host.ts';
import type { AppFrame, SessionContext } from '../game/session.ts';
import type { ModelPort } from '../model.ts';
import { fileNameOf } from '../saves/details.ts';
import { FILE_ENDINGS } from '../saves/entry.ts';
import { forSaves } from '../saves/state.ts';
import { tryOrNotify } from '../ui/notice.ts';
import { LONGEST_CLIP_MS } from './clip.ts';
import { shownTime } from './pages.ts';
import { ReplaySession } from './replay-session.ts';
import { forReplay, type ReplayCommand, type ReplayMessage } from './state.ts';

const CONTROLS_MS = 3000;

/** What a replay needs of the open game: to show it, and to take its place. */
interface GamePort {
  current(): Game | undefined;
  resume(resumed: ResumedGame): void;
}

/** Runs the open replay: its frames, its controls and its exports. */
export class ReplayController {
  session: ReplaySession | undefined;
  private replayFile: (() => Uint8Array) | undefined;
  private clipMs = 0;
  private untouchedMs = 0;
  private hasToldOfDivergence = false;
  private readonly driver: Pick<Driver, 'offerFile' | 'camera'>;
  private readonly shell: ModelPort;
  private readonly context: SessionContext;
  private readonly games: GamePort;

  constructor(
    driver: ReplayController['driver'],
    shell: ModelPort,
    context: SessionContext,
    games: GamePort,
  ) {
    this.driver = driver;
    this.shell = shell;
    this.context = context;
    this.games = games;
  }

  run(command: ReplayCommand): void {
    tryOrNotify(this.shell, () => this.carryOut(command));
  }

  advance(frame: AppFrame): void {
    const { session } = this;
    const { playback, page } = this.shell.model;
    if (!session || !playback) return;
    session.direction = playback.direction;
    session.speed = playback.speed;
    session.follow(playback.followed);
    session.isHeld = page === 'replayExport';
    session.advance(frame);
    const isMoving = playback.direction !== 0 && !session.isAtEnd;
    this.clipMs += frame.elapsedMs;
    this.untouchedMs = isMoving ? this.untouchedMs + frame.elapsedMs : 0;
    this.showControls(this.untouchedMs < CONTROLS_MS);
    if (page === 'clip' && (session.isAtEnd || this.clipMs >= LONGEST_CLIP_MS))
      this.send({ kind: 'stopClip' });
    else if (session.isAtEnd) this.send({ kind: 'changePlayback', change: { direction: 0 } });
    if (shownTime(session.timeMs, playback.lengthMs) !== shownTime(playback.atMs, playback.lengthMs))
      this.send({ kind: 'changePlayback', change: { atMs: session.timeMs } });
    const { firstBadTick, isOlderRevision } = session.player;
    if (firstBadTick !== undefined && !isOlderRevision && !this.hasToldOfDivergence) {
      this.hasToldOfDivergence = true;
      this.notify(t('replay-diverges', { tick: String(firstBadTick) }));
    }
  }

  /** Call before each thing that the player does. */
  noteTouch(): void {
    this.untouchedMs = 0;
    this.showControls(true);
  }

  close(): void {
    // An online match may begin while a clip is being made.
    this.carryOut({ kind: 'stopClip' });
    this.session = this.replayFile = undefined;
  }

  private carryOut(command: ReplayCommand): void {
    const { driver, session } = this;
    if (command.kind === 'watchGame') {
      const game = this.games.current();
      if (game) this.watch(replayOf(game), () => writeReplay(game), true);
    } else if (command.kind === 'watchFile') {
      const modes = this.shell.model.definitions.map(({ mode }) => mode);
      this.watch(readReplay(command.bytes, command.name, modes), () => command.bytes);
    }
    if (!session) return;
    switch (command.kind) {
      case 'seek':
        session.seek(command.ms);
        break;
      case 'step':
        session.stepBy(command.steps);
        break;
      case 'takeOver':
        this.takeOver(session);
        break;
      case 'race':
        if (this.replayFile) this.shell.dispatch(forSaves({ kind: 'raceFile', bytes: this.replayFile() }));
        break;
      case 'exportFile':
        if (this.replayFile)
          driver.offerFile(fileNameOf(session.game, FILE_ENDINGS.replay), this.replayFile());
        return;
      case 'takeScreenshot':
        driver.camera?.snap(fileNameOf(session.game, 'png'));
        break;
      case 'startClip':
        this.clipMs = 0;
        if (session.timeMs >= session.lengthMs) session.seek(0);
        driver.camera?.startClip();
        break;
      case 'stopClip':
        driver.camera?.stopClip(fileNameOf(session.game, ''));
        break;
      case 'closeReplay':
        this.close();
        break;
    }
  }

  private watch(replay: Replay, file: () => Uint8Array, isOfOpenGame = false): void {
    const definition = definitionOf(this.shell.model.definitions, replay.setup.mode);
    const session = new ReplaySession(definition, replay, this.context);
    this.session = session;
    this.replayFile = file;
    this.hasToldOfDivergence = false;
    this.send({ kind: 'replayOpened', playback: session.describe(), setup: replay.setup, isOfOpenGame });
    if (session.player.isOlderRevision) this.notify(t('replay-older'));
  }

  private takeOver({ game, player, followed = 0 }: ReplaySession): void {
    if (game.isOver) throw new InputError(t('replay-over'));
    const seats = [...fillSeats([], followed), ...ONE_HUMAN];
    const notes = { seats, unranked: 'takenOver', thinkingMs: 0, gainedFlags: [] } as const;
    this.games.resume({ game: player.takeOver(), notes });
  }

  private showControls(showsControls: boolean): void {
    const { playback } = this.shell.model;
    if (playback && playback.showsControls !== showsControls)
      this.send({ kind: 'changePlayback', change: { showsControls } });
  }

  private send(message: ReplayMessage): void {
    this.shell.dispatch(forReplay(message));
  }

  private notify(notice: string): void {
    this.shell.dispatch({ kind: 'notify', notice });
  }
}
