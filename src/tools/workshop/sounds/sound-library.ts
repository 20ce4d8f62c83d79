// Plays and replaces sounds by name, for the Sounds section and for the rows' forms.
import { contentsOf } from '../../../assets/changes.ts';
import { withNotes } from '../../../audio/moved-sounds.ts';
import { renderSound } from '../../../audio/render-sound.ts';
import { renderTune } from '../../../audio/render-tune.ts';
import type { Sound, Tune } from '../../../audio/sound.ts';
import { encodeWav } from '../../../audio/wav.ts';
import { fromBase64 } from '../../../core/encoding.ts';
import { InputError, printable } from '../../../core/input-error.ts';
import { MENU_SOUNDS } from '../../../shell/ui/sounds.ts';
import { translate } from '../../../text/messages.ts';
import type { Step } from '../changes/change-set.ts';
import { iconButton, setPressed } from '../widgets/controls.ts';
import type { Workspace } from '../workspace.ts';
import { recordingPath, soundEdits, soundsOfMode } from './sound-files.ts';

/** A tune is synthesized this long at a time, so that the page stays live. */
const SLICE_MS = 12;

async function samplesOf(sound: Sound | Tune, isWanted: () => boolean): Promise<Float32Array | undefined> {
  if ('voices' in sound) return renderSound(withNotes(sound));
  for (
    const job = renderTune(withNotes(sound));
    isWanted();
    await new Promise((resolve) => setTimeout(resolve))
  ) {
    for (const endMs = performance.now() + SLICE_MS; performance.now() < endMs; ) {
      const { done, value } = job.next();
      if (done) return value;
    }
  }
  return undefined;
}

export class SoundLibrary {
  readonly workspace: Workspace;
  private readonly player = new Audio();
  /** The button of the sound that is playing. */
  private playing: HTMLElement | undefined;
  private readonly dropTargets = new WeakMap<Element, (file: File) => unknown>();

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.player.onended = () => this.stop();
    // A long tune must not play on once its button is out of sight.
    this.player.ontimeupdate = () => this.playing?.offsetParent || this.stop();
  }

  /** The game's own, by the name of their mode. */
  get groups(): (readonly [string, readonly (Sound | Tune)[]])[] {
    const ofModes = this.workspace.ownDefinitions.map(
      (mode) => [translate(mode.info.title), soundsOfMode(mode)] as const,
    );
    return [...ofModes, ['Menus', Object.values(MENU_SOUNDS)]];
  }

  ownSound(name: string, among = this.groups.flatMap(([, sounds]) => sounds)): Sound | Tune | undefined {
    return among.find((sound) => sound.name.toLowerCase() === name.toLowerCase());
  }

  /** Plays the file of a name, or else the game's own sound. A second press stops it. */
  createPlayButton(label: string, name: () => string, among?: readonly (Sound | Tune)[]): HTMLElement {
    const control: HTMLElement = iconButton('play', `Hear ${label}`, () => {
      const wasPlaying = this.playing === control;
      this.stop();
      if (!wasPlaying) void this.workspace.reportErrors(() => this.play(name(), control, among));
    });
    control.classList.add('small');
    return control;
  }

  /** Throws an InputError for a file that is no sound, or is past a limit. */
  async replace(name: string, file: File): Promise<Step> {
    const { changeSet } = this.workspace;
    const edits = await soundEdits(name, file, contentsOf(changeSet.changes));
    return changeSet.replace(edits, `Replaced by ${printable(file.name)}`);
  }

  /** A sound that is dropped on `control`, or on the field that holds it, goes to `onFile`. */
  takeDrops(control: HTMLElement, onFile: (file: File) => unknown): void {
    control.classList.add('takes-sound');
    this.dropTargets.set(control, onFile);
  }

  dropHandlerAt(target: EventTarget | null | undefined): ((file: File) => unknown) | undefined {
    const control = target instanceof Element && target.closest('.line')?.querySelector('.takes-sound');
    return control ? this.dropTargets.get(control) : undefined;
  }

  private stop(): void {
    this.player.pause();
    URL.revokeObjectURL(this.player.src);
    if (this.playing) setPressed(this.playing, false);
    this.playing = undefined;
  }

  private async play(name: string, control: HTMLElement, among?: readonly (Sound | Tune)[]): Promise<void> {
    const { files } = this.workspace.changeSet;
    const [path, own] = [recordingPath(files, name), this.ownSound(name, among && [...among])];
    const isWanted = (): boolean => this.playing === control;
    this.playing = control;
    setPressed(control, true);
    const samples = !path && own ? await samplesOf(own, isWanted) : undefined;
    const bytes = path ? fromBase64(files[path]) : samples && encodeWav(samples);
    if (!isWanted()) return;
    this.player.src = URL.createObjectURL(new Blob(bytes ? [bytes] : []));
    await this.player.play().catch(() => {
      if (!isWanted()) return;
      this.stop();
      throw new InputError(
        bytes ? `This browser cannot play ${path ?? name}.` : `There is no sound called ${name}.`,
      );
    });
  }
}
