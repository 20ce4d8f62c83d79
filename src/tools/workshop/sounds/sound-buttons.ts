import { printable } from '../../../core/input-error.ts';
import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import { packNameOf } from '../../../packs/manifest.ts';
import type { Editor, Place } from '../form/editor.ts';
import { box, button, chooseFiles } from '../widgets/controls.ts';
import { SOUND_ENDINGS, soundsOfMode } from './sound-files.ts';
import type { SoundLibrary } from './sound-library.ts';

/** Beside a row's sound: the buttons that hear it, and that give the row a file of its own. A drop does that too. */
export function soundButtons(
  library: SoundLibrary,
  { path, label, set }: Place,
  row: string,
  mode: ModeDefinition,
): Editor {
  const { workspace } = library;
  const ownName = `${packNameOf(row, 28)}-${packNameOf(path.at(-1) ?? '', 11)}`;
  let name = '';
  async function use(file: File): Promise<void> {
    const { hasBackups } = await library.replace(ownName, file);
    set(ownName);
    workspace.toast.info(
      `${printable(file.name)} is now its sound.${hasBackups ? ' The last one is backed up.' : ''}`,
    );
  }
  const choose = (): void =>
    chooseFiles(SOUND_ENDINGS, ([file]) => file && workspace.reportErrors(() => use(file)));
  const root = box(
    'extras',
    library.createPlayButton(label, () => name, soundsOfMode(mode)),
    Object.assign(button('File…', choose, 'small'), {
      ariaLabel: `${label}: choose a file`,
      title: 'Or drop one here',
    }),
  );
  library.takeDrops(root, use);
  return { root, show: ({ value }) => (name = String(value)) };
}
