// One folder of a mode's maps, such as Descent's vaults, which are edited as text.
import { mapPath, type TextMap } from '../../../engine/content/content.ts';
import { isMapOff } from '../../../engine/content/read-content.ts';
import { definitionOf, type ModeDefinition } from '../../../modes/mode-definition.ts';
import { packNameOf } from '../../../packs/manifest.ts';
import { element } from '../../dom.ts';
import { box, button, code, humanize, replaceIfChanged, setPressed, toggle } from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import { FileEditor } from './file-editor.ts';
import { MeetBar } from './meet-bar.ts';
import { NamePrompt } from './name-prompt.ts';
import { brushesOf, freeName } from './new-row.ts';
import type { Section, SectionTools } from './section.ts';

export class MapsSection implements Section {
  readonly main: HTMLElement;
  readonly dock = box('thumbnail-grid maps');
  private readonly tools: SectionTools;
  private readonly mode: string;
  private readonly folder: string;
  private readonly own: readonly TextMap[];
  private readonly title = element('h1');
  private readonly offButton = toggle('Off', false, (isOff) => this.switchOff(isOff));
  private readonly removeButton = button('Reset', () => this.tools.workspace.reset([this.asset], this.asset));
  private readonly prompt = new NamePrompt((title) => this.copy(title));
  private readonly legend = box('legend');
  private readonly editor: FileEditor;
  private readonly meetBar: MeetBar;
  private chosen = '';

  /** `definition` is the game's own. */
  constructor(tools: SectionTools, { mode }: ModeDefinition, folder: string) {
    this.tools = tools;
    this.mode = mode.id;
    this.folder = folder;
    this.own = mode.content?.content.maps[folder] ?? [];
    this.editor = new FileEditor(tools.workspace);
    this.meetBar = new MeetBar(tools, () => ({ mode: mode.id, table: folder, name: this.chosen }));
    const copy = button([icon('copy'), 'Copy'], () => this.prompt.open(`${this.chosen}-2`));
    const head = box('options row-head', this.title, copy, this.offButton, this.removeButton);
    this.main = box(
      'section',
      head,
      this.prompt.root,
      box('map-area', this.editor.root, this.legend),
      this.meetBar.root,
    );
  }

  get asset(): string {
    return this.pathOf(this.chosen);
  }

  /** The text of each, by name. */
  private get maps(): Map<string, string> {
    const added = Object.entries(this.tools.workspace.changeSet.changes).flatMap(([path, { content }]) => {
      const name = this.nameOf(path);
      return name === undefined ? [] : [[name, content] as const];
    });
    return new Map([...this.own.map(({ name, text }) => [name, text] as const), ...added]);
  }

  reveal(path: string): boolean {
    this.chosen = this.nameOf(path) ?? this.chosen;
    return path === this.asset;
  }

  refresh(): void {
    const { maps } = this;
    const { changeSet, livePack, host } = this.tools.workspace;
    if (!maps.has(this.chosen)) this.chosen = this.own[0].name;
    const faultsOf = (name: string): string[] =>
      livePack.faultsOf(this.mode).filter((fault) => fault.startsWith(this.pathOf(name)));
    const cards = [...maps].map(([name, text]) => {
      const picture = element('pre', {}, text.replace(/^(deepfuse .*|.*:.*|)\r?\n/gm, '').slice(0, 600));
      const state =
        faultsOf(name).length > 0 ? 'broken' : this.pathOf(name) in changeSet.changes ? 'changed' : '';
      const card = button([picture, element('span', {}, name)], () => this.choose(name), `picture ${state}`);
      setPressed(card, name === this.chosen);
      return Object.assign(card, { ariaLabel: name });
    });
    replaceIfChanged(this.dock, ...cards);
    const usual = this.own.find(({ name }) => name === this.chosen)?.text;
    this.title.textContent = this.asset;
    this.offButton.hidden = usual === undefined;
    setPressed(this.offButton, isMapOff(maps.get(this.chosen) ?? ''));
    this.removeButton.textContent = usual === undefined ? 'Delete' : 'Reset';
    this.removeButton.disabled = !(this.asset in changeSet.changes);
    this.editor.show(this.asset, usual ?? '\0', faultsOf(this.chosen));
    const brushes = brushesOf(definitionOf(host.app.model.definitions, this.mode));
    this.legend.replaceChildren(
      ...brushes.map(({ symbol, name }) => element('p', {}, code(symbol), ` ${humanize(name)}`)),
    );
    this.meetBar.refresh();
  }

  private pathOf(name: string): string {
    return mapPath(this.mode, this.folder, name);
  }

  private nameOf(path: string): string | undefined {
    const [start, end] = this.pathOf('*').split('*');
    return path.startsWith(start) && path.endsWith(end) ? path.slice(start.length, -end.length) : undefined;
  }

  private choose(name: string): void {
    this.chosen = name;
    this.prompt.close();
    this.refresh();
  }

  private switchOff(isOff: boolean): void {
    const { changeSet } = this.tools.workspace;
    if (isOff) changeSet.replace({ [this.asset]: 'off\n' }, 'Switched off');
    else if (changeSet.canStep(this.asset, 'undo')) changeSet.step(this.asset, 'undo');
    else changeSet.edit({ [this.asset]: undefined });
  }

  private copy(title: string): void {
    const { maps, chosen } = this;
    const name = freeName(packNameOf(title, 36), (other) => maps.has(other));
    const text = maps.get(chosen) ?? '';
    const usual = this.own.find((map) => map.name === chosen)?.text ?? text;
    this.tools.workspace.changeSet.edit({ [this.pathOf(name)]: isMapOff(text) ? usual : text });
    this.choose(name);
  }
}
