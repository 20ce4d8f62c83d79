import { definitionOf } from '../../../modes/mode-definition.ts';
import { element } from '../../dom.ts';
import { meetingOf, type Subject } from '../meeting.ts';
import { box, button } from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import type { SectionTools } from './section.ts';

/** The button that starts a game in which a row or a map is right there. */
export class MeetBar {
  readonly root: HTMLElement;
  private readonly tools: SectionTools;
  private readonly subject: () => Subject;
  private readonly note = element('p');
  private readonly control = button([icon('play'), 'Meet it in the game'], () => this.meet(), 'primary');

  constructor(tools: SectionTools, subject: () => Subject) {
    this.tools = tools;
    this.subject = subject;
    this.root = box('status', this.note, this.control);
  }

  refresh(): void {
    const { host, livePack } = this.tools.workspace;
    const subject = this.subject();
    const meeting = meetingOf(definitionOf(host.app.model.definitions, subject.mode), subject);
    const isRefused = livePack.faultsOf(subject.mode).length > 0;
    this.note.className = isRefused ? 'refused' : 'hint';
    this.note.textContent = isRefused
      ? 'Mend the fault first.'
      : (meeting?.note ?? 'It cannot be met on its own.');
    this.control.disabled = isRefused || !meeting;
  }

  private async meet(): Promise<void> {
    const { workspace, runner } = this.tools;
    await workspace.redraw();
    if (workspace.livePack.faultsOf(this.subject().mode).length === 0) runner.meet(this.subject());
  }
}
