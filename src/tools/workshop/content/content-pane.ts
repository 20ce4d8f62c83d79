// The Content tab: the tables and maps of each mode, the game's text and its sounds. Each is a `Section`.
import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import { translate } from '../../../text/messages.ts';
import { element } from '../../dom.ts';
import type { GameRunner } from '../game-runner.ts';
import { SoundLibrary } from '../sounds/sound-library.ts';
import { SoundsSection } from '../sounds/sounds-section.ts';
import { LanguageFiles } from '../text/language-files.ts';
import { TextSection } from '../text/text-section.ts';
import { box, button, humanize, replaceKeepingFocus, setPressed } from '../widgets/controls.ts';
import { UndoButtons } from '../widgets/undo-buttons.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { MapsSection } from './maps-section.ts';
import type { Section, SectionTools } from './section.ts';
import { TableSection } from './table-section.ts';

/** The sections of one mode, by their labels, or else the text or the sounds alone. */
interface Group {
  readonly label: string;
  readonly sections: readonly (readonly [string, Section])[];
}

function groupOf(tools: SectionTools, definition: ModeDefinition): Group[] {
  const format = definition.mode.content?.format;
  if (!format) return [];
  const sections = [
    ...Object.keys(format.tables).map(
      (name) => [humanize(name), new TableSection(tools, definition, name)] as const,
    ),
    ...format.folders.map((name) => [humanize(name), new MapsSection(tools, definition, name)] as const),
  ];
  return [{ label: translate(definition.info.title), sections }];
}

export class ContentPane implements Pane {
  readonly title = 'Content';
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  readonly sounds: SoundsSection;
  private readonly groups: readonly Group[];
  private readonly groupButtons: readonly HTMLElement[];
  private readonly sectionButtons = box('joined');
  private readonly mainArea = box('section');
  private readonly dockArea = box('scrolls');
  private readonly undo: UndoButtons;
  private section: Section;
  private shown: Section | undefined;

  constructor(workspace: Workspace, runner: GameRunner) {
    const tools = {
      workspace,
      runner,
      languages: new LanguageFiles(workspace),
      sounds: new SoundLibrary(workspace),
    };
    this.sounds = new SoundsSection(workspace, tools.sounds);
    this.groups = [
      ...workspace.ownDefinitions.flatMap((definition) => groupOf(tools, definition)),
      { label: 'Text', sections: [['', new TextSection(workspace, tools.languages)]] },
      { label: 'Sounds', sections: [['', this.sounds]] },
    ];
    this.section = this.groups[0].sections[0][1];
    this.groupButtons = this.groups.map(({ label, sections }) =>
      button(label, () => this.choose(sections[0][1])),
    );
    this.undo = new UndoButtons(workspace.changeSet);
    const header = element(
      'header',
      {},
      element('h1', {}, box('joined', ...this.groupButtons)),
      ...this.undo.buttons,
    );
    this.main = box('content', header, this.mainArea);
    this.dock = box('content-dock', this.sectionButtons, this.dockArea);
  }

  reveal(path: string, fault?: string): boolean {
    const sections = this.groups.flatMap((group) => group.sections.map(([, section]) => section));
    const found = sections.find((section) => section.reveal(path, fault));
    this.section = found ?? this.section;
    return found !== undefined;
  }

  refresh(): void {
    if (this.shown !== this.section) this.layOut();
    this.section.refresh();
    this.undo.show(this.section.asset);
  }

  animate(nowMs: number): void {
    this.section.animate?.(nowMs);
    // Choosing a map or a sound changes the file, and refreshes only its section.
    this.undo.show(this.section.asset);
  }

  handleKey(event: KeyboardEvent): boolean {
    return this.undo.handleKey(event);
  }

  private choose(section: Section): void {
    this.section = section;
    this.refresh();
  }

  private layOut(): void {
    const { section } = this;
    const group = this.groups.find(({ sections }) =>
      sections.some(([, other]) => other === section),
    ) as Group;
    for (const [index, control] of this.groupButtons.entries())
      setPressed(control, this.groups[index] === group);
    const buttons = group.sections.map(([label, other]) => {
      const control = button(label, () => this.choose(other));
      setPressed(control, other === section);
      return control;
    });
    replaceKeepingFocus(this.sectionButtons, buttons);
    this.sectionButtons.hidden = group.sections[0][0] === '';
    this.mainArea.replaceChildren(section.main);
    this.dockArea.replaceChildren(section.dock);
    this.shown = section;
    section.open?.();
  }
}
