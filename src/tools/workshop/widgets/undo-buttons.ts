import type { ChangeSet } from '../changes/change-set.ts';
import { iconButton } from './controls.ts';

/** The buttons and keys that undo and redo the edits of the asset that a pane shows. */
export class UndoButtons {
  readonly buttons = [
    iconButton('undo', 'Undo (Ctrl+Z)', () => this.changeSet.step(this.asset, 'undo')),
    iconButton('redo', 'Redo (Ctrl+Y)', () => this.changeSet.step(this.asset, 'redo')),
  ];
  private readonly changeSet: ChangeSet;
  private asset = '';

  constructor(changeSet: ChangeSet) {
    this.changeSet = changeSet;
  }

  show(asset: string): void {
    this.asset = asset;
    this.buttons[0].disabled = !this.changeSet.canStep(asset, 'undo');
    this.buttons[1].disabled = !this.changeSet.canStep(asset, 'redo');
  }

  /** Returns whether it used the key. */
  handleKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const letter = ctrlKey || metaKey ? key.toLowerCase() : '';
    if (letter !== 'z' && letter !== 'y') return false;
    this.changeSet.step(this.asset, letter === 'z' && !shiftKey ? 'undo' : 'redo');
    return true;
  }
}
