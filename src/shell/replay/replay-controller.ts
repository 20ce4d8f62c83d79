import { InputError } from '../../core/input-error.ts';
import { writeReplay } from '../../engine/files/write.ts';
import { type Replay, replayOf } from '../../engine/replay/replay.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import { ONE_PERSON } from '../devices/seats.ts';
import type { Driver } from '../driver.ts';
import { ENDINGS, fileNameOf, nameOf } from '../saves/notes.ts';
import type { Host } from '../saves/save-service.ts';
import { forLibrary, type LibraryCommand, type LibraryMessage } from '../saves/state.ts';
import { shownTime } from './pages.ts';
import { Viewer } from './replay-session.ts';

const LONGEST_CLIP_MS = 60_000;
const CONTROLS_MS = 3000;

/** Runs the open replay: its frames, its controls and its exports. */
export class Projector {
  viewer: Viewer | undefined;
  private replayFile: (() => Uint8Array) | undefined;
  private clipMs = 0;
  private untouchedMs = 0;
  private hasToldOfDivergence = false;
  private readonly driver: Driver;
  private readonly host: Host;

  constructor(driver: Driver, host: Host) {
    this.driver = driver;
    this.host = host;
  }

  watch(replay: Replay, file: () => Uint8Array): void {
    const { scene, marks } = this.host.surroundings;
    const viewer = new Viewer(
      definitionOf(this.host.model.definitions, replay.setup.mode),
      replay,
      scene,
      marks,
    );
    this.viewer = viewer;
    this.replayFile = file;
    this.hasToldOfDivergence = false;
    this.send({ kind: 'replayOpened', playback: viewer.describe(nameOf(viewer.game)) });
    if (viewer.player.isOlderRevision)
      this.notify('This replay is from older rules. It is corrected as it plays, so it may jump.');
  }

  carryOut(command: LibraryCommand): void {
    const { driver, viewer } = this;
    switch (command.kind) {
      case 'watchReplay': {
        const game = this.host.session?.game;
        if (game) this.watch(replayOf(game), () => writeReplay(game));
        break;
      }
      case 'seekReplay':
        viewer?.seek(command.ms);
        break;
      case 'stepReplay':
        viewer?.stepBy(command.steps);
        break;
      case 'takeOver':
        if (viewer?.game.isOver)
          throw new InputError('The game is over here. Go back a little, and take over from there.');
        if (viewer)
          this.host.resume(viewer.player.takeOver(), {
            seats: [...ONE_PERSON],
            isPractice: true,
            thinkingMs: 0,
          });
        break;
      case 'exportReplay':
        if (viewer && this.replayFile)
          driver.offerFile(fileNameOf(viewer.game, ENDINGS.replay), this.replayFile());
        break;
      case 'takeScreenshot':
        if (viewer) driver.camera?.snap(fileNameOf(viewer.game, 'png'));
        break;
      case 'startClip':
        this.clipMs = 0;
        if (viewer && viewer.timeMs >= viewer.lengthMs) viewer.seek(0);
        driver.camera?.startClip();
        break;
      case 'stopClip':
        if (viewer) driver.camera?.stopClip(fileNameOf(viewer.game, ''));
        break;
      case 'dropReplay':
        // An online match may begin while a clip is being made.
        this.carryOut({ kind: 'stopClip' });
        this.viewer = this.replayFile = undefined;
    }
  }

  /** Plays and draws a frame of the open replay. Returns false if none is open. */
  showReplay(elapsedMs: number): boolean {
    const { viewer } = this;
    const { library, settings, page } = this.host.model;
    const { playback } = library;
    if (!viewer || !playback) return false;
    const goesOn = viewer.show(page === 'replayExport' ? 0 : elapsedMs, playback, settings.shakes);
    this.clipMs += elapsedMs;
    this.untouchedMs = goesOn && playback.direction !== 0 ? this.untouchedMs + elapsedMs : 0;
    this.showControls(this.untouchedMs < CONTROLS_MS);
    if (page === 'clip' && (!goesOn || this.clipMs >= LONGEST_CLIP_MS)) this.send({ kind: 'stopClip' });
    else if (!goesOn) this.send({ kind: 'arrangePlayback', change: { direction: 0 } });
    if (shownTime(viewer.timeMs, playback.lengthMs) !== shownTime(playback.atMs, playback.lengthMs))
      this.send({ kind: 'arrangePlayback', change: { atMs: viewer.timeMs } });
    const { firstBadTick, isOlderRevision } = viewer.player;
    if (firstBadTick !== undefined && !isOlderRevision && !this.hasToldOfDivergence) {
      this.hasToldOfDivergence = true;
      this.notify(`This replay goes differently here than when it was recorded, from tick ${firstBadTick}.`);
    }
    return true;
  }

  /** Call before each thing that the player does. */
  noteTouch(): void {
    this.untouchedMs = 0;
    this.showControls(true);
  }

  private showControls(showsControls: boolean): void {
    const { playback } = this.host.model.library;
    if (playback && playback.showsControls !== showsControls)
      this.send({ kind: 'arrangePlayback', change: { showsControls } });
  }

  private send(message: LibraryMessage): void {
    this.host.dispatch(forLibrary(message));
  }

  private notify(notice: string): void {
    this.host.dispatch({ kind: 'notify', notice });
  }
}
