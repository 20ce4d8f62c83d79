// Runs `pack check` on the changes, and lists what it finds.
import { type Changes, contentsOf } from '../../../assets/changes.ts';
import { messageOf } from '../../../core/input-error.ts';
import { counted } from '../../../core/numbers.ts';
import { checkPack } from '../../../packs/check/check-pack.ts';
import { entriesOfFiles, type Pack } from '../../../packs/pack-file.ts';
import { element } from '../../dom.ts';
import { box, button, heading, hint, replaceIfChanged } from '../widgets/controls.ts';
import type { Workspace } from '../workspace.ts';

/** It is also the title of a pack that has been given none. */
const FILE_NAME = 'My mod';
/** The check makes floors, which takes a moment, so it waits for a pause in the typing. */
const DELAY_MS = 500;

interface Result {
  readonly changes: Changes;
  /** Absent if it has faults, or nothing in it. */
  readonly pack?: Pack;
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
}

async function check({ changeSet, ownDefinitions }: Workspace): Promise<Result> {
  const { changes, served } = changeSet;
  const unnamed = (lines: readonly string[]): string[] =>
    lines.map((line) => line.replace(`${FILE_NAME}: `, ''));
  if (Object.keys(changes).length === 0) return { changes, faults: [], warnings: [] };
  try {
    const entries = entriesOfFiles(contentsOf(changes));
    const { played, faults, warnings } = await checkPack(FILE_NAME, entries, {
      definitions: ownDefinitions,
      files: served,
    });
    return {
      changes,
      pack: faults.length > 0 ? undefined : played,
      faults: unnamed(faults),
      warnings: unnamed(warnings),
    };
  } catch (error) {
    return { changes, faults: unnamed([messageOf(error)]), warnings: [] };
  }
}

export class PackCheck {
  readonly root = box('pack-check');
  private readonly workspace: Workspace;
  private last: Result | undefined;
  private timer = 0;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  /** As far as is known. */
  get faults(): readonly string[] {
    return this.last?.faults ?? [];
  }

  private get isCurrent(): boolean {
    const [before, now] = [this.last?.changes, this.workspace.changeSet.changes];
    return (
      before !== undefined &&
      Object.keys({ ...before, ...now }).every((path) => before[path]?.content === now[path]?.content)
    );
  }

  /** The result for the changes as they now are. */
  async run(): Promise<Result> {
    clearTimeout(this.timer);
    if (this.last && this.isCurrent) return this.last;
    this.last = await check(this.workspace);
    this.workspace.refreshPanes();
    return this.last;
  }

  refresh(): void {
    const { faults, workspace, isCurrent } = this;
    clearTimeout(this.timer);
    if (!isCurrent) this.timer = setTimeout(() => this.root.offsetParent && this.run(), DELAY_MS);
    const line = (text: string, className: string): HTMLElement =>
      button(text, () => workspace.reveal(text.split(':')[0], text), className);
    const verdict =
      faults.length > 0
        ? hint(
            `${counted(faults.length, 'fault')}, which must be mended before it is played. Click one to go to it.`,
          )
        : element('p', { className: 'good' }, 'No faults. It is ready to play.');
    this.root.hidden = Object.keys(workspace.changeSet.changes).length === 0;
    replaceIfChanged(
      this.root,
      heading('Check'),
      isCurrent ? verdict : element('p', {}, 'Checking…'),
      ...faults.map((fault) => line(fault, 'bad')),
      ...(this.last?.warnings ?? []).map((warning) => line(warning, '')),
    );
  }
}
