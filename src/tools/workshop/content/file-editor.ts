import { PACK_LIMITS } from '../../../packs/layout.ts';
import { element } from '../../dom.ts';
import { box } from '../widgets/controls.ts';
import type { Workspace } from '../workspace.ts';

/** A file of the pack as plain text, with its faults under it. */
export class FileEditor {
  readonly root: HTMLElement;
  private readonly workspace: Workspace;
  private readonly input = element('textarea', {
    wrap: 'off',
    spellcheck: false,
    maxLength: PACK_LIMITS.textBytes / 4,
  });
  private readonly faults = element('p', { className: 'fault', role: 'status' });
  private path = '';
  private usual = '';

  constructor(workspace: Workspace) {
    const { input } = this;
    this.workspace = workspace;
    this.root = box('file-editor', input, this.faults);
    input.oninput = () =>
      workspace.type({ [this.path]: input.value === this.usual ? undefined : input.value }, 'file');
  }

  /** `usual` is shown until the file is changed. */
  show(path: string, usual: string, faults: readonly string[]): void {
    const text = (this.workspace.changeSet.file(path) ?? usual).replace(/\r\n?/g, '\n');
    Object.assign(this, { path, usual });
    this.input.ariaLabel = path;
    if (this.input.value !== text) this.input.value = text;
    if (this.faults.textContent !== faults.join('\n')) this.faults.textContent = faults.join('\n');
  }
}
