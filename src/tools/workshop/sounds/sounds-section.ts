// Every effect and tune, each with a button to hear it and a place to drop a file.
import type { Sound, Tune } from '../../../audio/sound.ts';
import { printable } from '../../../core/input-error.ts';
import { MEGABYTE, PACK_LIMITS, soundOfPath } from '../../../packs/layout.ts';
import { packNameOf } from '../../../packs/manifest.ts';
import { element } from '../../dom.ts';
import type { Section } from '../content/section.ts';
import { box, button, chooseFiles, code, heading, hint, humanize, iconButton } from '../widgets/controls.ts';
import type { Workspace } from '../workspace.ts';
import { recordingPath, recordingsIn, SOUND_ENDINGS } from './sound-files.ts';
import type { SoundLibrary } from './sound-library.ts';

interface Line {
  readonly name: string;
  readonly root: HTMLElement;
  readonly note: HTMLElement;
  readonly reset: HTMLElement;
  /** What it is without a file. */
  readonly kind: string;
}

export class SoundsSection implements Section {
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  asset = '';
  private readonly workspace: Workspace;
  private readonly library: SoundLibrary;
  private readonly search = element('input', {
    type: 'search',
    ariaLabel: 'Find a sound',
    placeholder: 'Find a sound',
  });
  private readonly list = box('scrolls form sounds');
  private lines: Line[] = [];
  private layout: string | undefined;

  constructor(workspace: Workspace, library: SoundLibrary) {
    const { soundBytes, soundSeconds, allSoundSeconds } = PACK_LIMITS;
    this.workspace = workspace;
    this.library = library;
    this.search.oninput = () => this.refresh();
    const add = button('Add a sound', () =>
      chooseFiles(SOUND_ENDINGS, (files) => workspace.reportErrors(() => this.openFiles(files))),
    );
    this.main = box('section', box('options', this.search, add), this.list);
    this.dock = box(
      'section',
      heading('Your own sounds'),
      hint(
        'Drop a WAV, Ogg or MP3 file on an effect or a tune, and the game plays it instead. A file such as ',
        code('blast.wav'),
        ' finds the sound of its name, wherever it is dropped.',
      ),
      hint("To change one monster alone, drop the file on a sound in that monster's form."),
      hint(
        `Each may be ${soundBytes / MEGABYTE} MB and ${soundSeconds / 60} minutes, and all together ${allSoundSeconds / 60} minutes.`,
      ),
    );
  }

  reveal(path: string): boolean {
    const name = soundOfPath(path)?.name;
    if (name === undefined) return false;
    this.asset = path;
    this.search.value = name;
    return true;
  }

  refresh(): void {
    const { library } = this;
    const { files } = this.workspace.changeSet;
    const added = recordingsIn(files).filter((name) => !library.ownSound(name));
    const paths = Object.fromEntries(Object.keys(files).map((path) => [soundOfPath(path)?.name, path]));
    if (added.join() !== this.layout) this.layOut(added);
    this.layout = added.join();
    const query = this.search.value.toLowerCase().replace(/\s/g, '');
    for (const { name, root, note, reset, kind } of this.lines) {
      const path = paths[name.toLowerCase()];
      root.hidden = !`${name.toLowerCase()} ${kind}`.includes(query);
      root.classList.toggle('changed', path !== undefined);
      note.textContent = path ?? kind;
      reset.hidden = path === undefined;
    }
  }

  /** One file goes to the sound that it is dropped on. Any other goes to the sound of its name, which may be new. */
  async openFiles(files: readonly File[], target?: EventTarget | null): Promise<void> {
    const onFile = files.length === 1 && this.library.dropHandlerAt(target);
    if (onFile) await onFile(files[0]);
    else
      for (const file of files) {
        const name = packNameOf(file.name.replace(/\.\w+$/, ''));
        await this.use(this.library.ownSound(name.replaceAll('-', ''))?.name ?? name, file);
        this.workspace.reveal(this.asset);
      }
  }

  private async use(name: string, file: File): Promise<void> {
    const { workspace, library } = this;
    const step = await library.replace(name, file);
    const source = printable(file.name);
    this.asset = recordingPath(workspace.changeSet.files, name) ?? '';
    const text = library.ownSound(name)
      ? `${source} now plays for ${humanize(name)}.`
      : `Added ${source} as ${name}. Choose it among a row's sounds.`;
    workspace.announce(step, text);
  }

  private layOut(added: readonly string[]): void {
    this.lines = [];
    const group = (title: string, lines: readonly Line[]): HTMLElement => {
      this.lines.push(...lines);
      return box('sound-group', heading(title), ...lines.map(({ root }) => root));
    };
    this.list.replaceChildren(
      group(
        'Yours',
        added.map((name) => this.createLine(name)),
      ),
      ...this.library.groups.map(([title, sounds]) =>
        group(
          title,
          sounds.map((sound) => this.createLine(sound.name, sound)),
        ),
      ),
    );
  }

  private createLine(name: string, sound?: Sound | Tune): Line {
    const { workspace, library } = this;
    const note = element('small');
    const use = (file: File): Promise<void> => this.use(name, file);
    const choose = button(
      'File…',
      () => chooseFiles(SOUND_ENDINGS, ([file]) => file && workspace.reportErrors(() => use(file))),
      'small',
    );
    const reset = iconButton(sound ? 'undo' : 'close', `${sound ? 'Reset' : 'Remove'} ${name}`, () => {
      this.asset = recordingPath(workspace.changeSet.files, name) ?? '';
      workspace.reset([this.asset], this.asset);
    });
    choose.ariaLabel = `${name}: choose a file`;
    reset.classList.add('small');
    library.takeDrops(choose, use);
    const play = library.createPlayButton(name, () => name, sound && [sound]);
    const root = box(
      'field',
      box('line', play, element('span', {}, humanize(name), note), choose, box('undoing', reset)),
    );
    return { name, root, note, reset, kind: sound && 'tracks' in sound ? 'tune' : 'effect' };
  }
}
