import { assetsIn } from '../../../assets/asset-paths.ts';
import { type Backup, contentsOf } from '../../../assets/changes.ts';
import { counted } from '../../../core/numbers.ts';
import { download } from '../../../drivers/browser/storage/files.ts';
import { writePack } from '../../../packs/pack-file.ts';
import { element } from '../../dom.ts';
import { haveSameContent } from '../changes/merge.ts';
import { box, button, heading, hint } from '../widgets/controls.ts';
import type { Workspace } from '../workspace.ts';

const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'medium' });

/** The versions that were replaced or removed, newest first. */
export class BackupList {
  readonly root = box('backups');
  private readonly workspace: Workspace;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  refresh(): void {
    const backups = Object.entries(this.workspace.changeSet.backups).sort(
      ([, a], [, b]) => b.timeMs - a.timeMs,
    );
    const ids = backups.map(([id]) => id);
    this.root.hidden = backups.length === 0;
    this.root.replaceChildren(
      heading(
        'Backups',
        button('Delete all', () => this.delete(ids, counted(ids.length, 'backup')), 'small'),
      ),
      hint('Work that was replaced or reset. Restoring a version backs up the one in use.'),
      element('ul', {}, ...backups.map(([id, backup]) => this.row(id, backup))),
    );
  }

  private row(id: string, backup: Backup): HTMLElement {
    const { reason, timeMs, changes } = backup;
    const [asset] = assetsIn(changes);
    const time = TIME_FORMAT.format(timeMs);
    const actions = {
      Restore: () => this.workspace.changeSet.restoreBackup(backup),
      Download: () => download('deepfuse-backup.zip', writePack(contentsOf(changes))),
      Delete: () => this.delete([id], `the backup of ${asset} from ${time}`),
    };
    const buttons = Object.entries(actions).map(([label, action]) =>
      Object.assign(button(label, action, 'small'), { ariaLabel: `${label} ${asset}` }),
    );
    const isInUse = haveSameContent(asset, changes, this.workspace.changeSet.changes);
    if (isInUse) Object.assign(buttons[0], { disabled: true, textContent: 'In use' });
    return element(
      'li',
      {},
      element('span', {}, asset, element('small', {}, reason), element('small', {}, time)),
      ...buttons,
    );
  }

  private async delete(ids: readonly string[], what: string): Promise<void> {
    const { dialog, changeSet } = this.workspace;
    const text = `Delete ${what}? This cannot be undone.`;
    if (await dialog.ask({ title: 'Delete for good', text, choices: [], confirmLabel: 'Delete' }))
      changeSet.deleteBackups(ids);
  }
}
