import { translate } from '../../text/messages.ts';
import { element } from '../dom.ts';
import { box, button } from './widgets/controls.ts';
import type { Workspace } from './workspace.ts';

/** Says, under the game, why a mode is not playing the latest changes. */
export class RefusalBar {
  readonly root: HTMLElement;
  private readonly workspace: Workspace;
  private readonly text = element('p', { role: 'status' });
  private fault = '';

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.root = box(
      'notice bad refusal',
      this.text,
      button('Show me', () => workspace.reveal(this.fault.split(':')[0], this.fault)),
    );
  }

  refresh(): void {
    const { host, livePack } = this.workspace;
    const refusing = host.app.model.modes.find(({ id }) => livePack.faultsOf(id).length > 0);
    this.root.hidden = !refusing;
    if (!refusing) return;
    const [first, ...rest] = livePack.faultsOf(refusing.id);
    const more = rest.length > 0 ? ` (and ${rest.length} more)` : '';
    const text = `Your change is kept, but ${translate(refusing.title)} plays the last version that worked.\n${first}${more}`;
    this.fault = first;
    if (this.text.textContent !== text) this.text.textContent = text;
  }
}
