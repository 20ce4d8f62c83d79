// One table of a mode: its rows under the game, and beside it the form of the one that is chosen.

import type * as v from 'valibot';
import { quote } from '../../../core/input-error.ts';
import { mapPath, type Row, tablePath } from '../../../engine/content/content.ts';
import { definitionOf, type ModeDefinition } from '../../../modes/mode-definition.ts';
import { findMessage } from '../../../text/messages.ts';
import { spellOut } from '../../../text/row-words.ts';
import { element } from '../../dom.ts';
import { areEqual, type FormContext, withKey } from '../form/editor.ts';
import { type Fields, fieldsOfSchema, type NamesOf } from '../form/field.ts';
import { createEditor, faultsAt } from '../form/form.ts';
import { soundButtons } from '../sounds/sound-buttons.ts';
import { soundNamesFor } from '../sounds/sound-files.ts';
import { ThumbnailGrid } from '../sprites/thumbnail-grid.ts';
import { box, button, setPressed, toggle } from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import { type AnimationName, Thumbnail } from '../widgets/thumbnail.ts';
import { FileEditor } from './file-editor.ts';
import { MeetBar } from './meet-bar.ts';
import { NamePrompt } from './name-prompt.ts';
import { brushesOf, copyRow, messageOfRow, removeRow } from './new-row.ts';
import { RowForm } from './row-form.ts';
import { picturesOfRow, withoutStaleIcon } from './row-picture.ts';
import type { Section, SectionTools } from './section.ts';
import { sheetButtons, sheetsFor, tagsOfSheet } from './sheet-fields.ts';
import { readTable, type Table, usualRow, writeTable } from './table-file.ts';

const NO_PICTURE: AnimationName = { sheet: '', animation: '' };
/** Of a piece of ground, in pixels. */
const SWATCH_SIZE = 32;

export class TableSection implements Section {
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  readonly asset: string;
  private readonly tools: SectionTools;
  /** The game's own. */
  private readonly definition: ModeDefinition;
  private readonly name: string;
  private readonly fields: Fields;
  private readonly grid = new ThumbnailGrid('rows', (name) => this.choose(name));
  private readonly portrait = box('portrait');
  private readonly title = element('h1');
  private readonly copyButton = button([icon('copy'), 'Copy'], () =>
    this.prompt.open(`${this.titleOf(this.row)} 2`),
  );
  private readonly offButton = toggle('Off', false, (isOff) =>
    this.write(withKey(this.row, 'off', isOff || undefined) as Row),
  );
  private readonly removeButton = button('Reset', () => this.remove());
  private readonly fileButton = toggle('File', false, () => this.refresh());
  private readonly prompt = new NamePrompt((title) =>
    this.tools.workspace.reportErrors(() => this.copy(title)),
  );
  private readonly shortcuts = box('shortcut-bar');
  private readonly formArea = box('scrolls form');
  private readonly fileEditor: FileEditor;
  private readonly meetBar: MeetBar;
  private chosen = '';
  private form: RowForm | undefined;
  private picture: { key: string; thumbnail: Thumbnail } | undefined;
  private seenDefinition: ModeDefinition | undefined;
  private isFaultWanted = false;

  constructor(tools: SectionTools, definition: ModeDefinition, name: string) {
    const { mode } = definition;
    Object.assign(this.offButton, {
      title: 'The game never deals a row that is off. A level may still place it',
    });
    Object.assign(this.fileButton, { title: 'Shows the changes to this table as JSON' });
    this.tools = tools;
    this.definition = definition;
    this.name = name;
    this.asset = tablePath(mode.id, name);
    this.fields = fieldsOfSchema(mode.content?.format.tables[name] as v.GenericSchema);
    this.fileEditor = new FileEditor(tools.workspace);
    this.meetBar = new MeetBar(tools, () => ({ mode: mode.id, table: name, name: this.chosen }));
    this.main = box(
      'section',
      box(
        'options row-head',
        this.portrait,
        this.title,
        this.copyButton,
        this.offButton,
        this.removeButton,
        this.fileButton,
      ),
      this.prompt.root,
      this.shortcuts,
      this.formArea,
      this.fileEditor.root,
      this.meetBar.root,
    );
    this.dock = this.grid.root;
  }

  private get table(): Table {
    return readTable(this.definition.mode, this.name, this.tools.workspace.changeSet.files);
  }

  private get row(): Row {
    const { rows } = this.table;
    return rows.find(({ name }) => name === this.chosen) ?? rows[0];
  }

  reveal(path: string, fault = ''): boolean {
    if (path !== this.asset) return false;
    const { own, rows } = this.table;
    const named = rows.find(({ name }) => fault.includes(`: row ${quote(name)}: `));
    this.chosen = (named ?? rows.findLast((row, index) => row !== own[index]))?.name ?? this.chosen;
    this.isFaultWanted = named !== undefined;
    return true;
  }

  refresh(): void {
    const { table, row } = this;
    const { host, livePack } = this.tools.workspace;
    const faults = livePack.faultsOf(table.mode);
    const faultsOf = ({ name }: Row): string[] => faultsAt(faults, `${table.path}: row ${quote(name)}`);
    // Asking for its brushes makes a mode define the looks of new rows, whose sheets the game then loads.
    const live = definitionOf(host.app.model.definitions, table.mode);
    if (live !== this.seenDefinition) brushesOf(live);
    this.seenDefinition = live;
    this.chosen = row.name;
    this.showList(table, (other) => faultsOf(other).length > 0);
    this.showHead(table, row);

    // A file that has rows which the form cannot hold is mended as text.
    if (table.faults.length > 0) setPressed(this.fileButton, true);
    const isFile = this.fileButton.ariaPressed === 'true';
    this.formArea.hidden = this.shortcuts.hidden = isFile;
    this.fileEditor.root.hidden = !isFile;
    if (isFile)
      this.fileEditor.show(
        table.path,
        '{\n  "rows": []\n}\n',
        faults.filter((fault) => fault.startsWith(table.path)),
      );
    else this.formOf(table).show(table, row, faultsOf(row));
    if (this.isFaultWanted) requestAnimationFrame(() => this.form?.showFirstFault());
    this.isFaultWanted = false;
    this.meetBar.refresh();
  }

  animate(nowMs: number): void {
    const { assets } = this.tools.workspace.host.art.display;
    this.grid.animate(assets, nowMs);
    this.picture?.thumbnail.show(assets, nowMs);
  }

  private titleOf({ name }: Row, table = this.table): string {
    return findMessage(messageOfRow(table, name)) ?? spellOut(name);
  }

  private pictureOf(row: Row): AnimationName & { crop?: number } {
    const picture = picturesOfRow(this.definition, this.name, row)[0] ?? NO_PICTURE;
    return picture.sheet.startsWith('terrain/') ? { ...picture, crop: SWATCH_SIZE } : picture;
  }

  private choose(name: string): void {
    this.chosen = name;
    this.prompt.close();
    setPressed(this.fileButton, false);
    this.refresh();
  }

  private showList(table: Table, isBroken: (row: Row) => boolean): void {
    const { own, rows } = table;
    const items = rows.map((row) => ({
      id: row.name,
      label: this.titleOf(row, table),
      ...this.pictureOf(row),
    }));
    const classes = rows.map((row, index) =>
      [isBroken(row) ? 'broken' : !areEqual(row, own[index]) && 'changed', row.off && 'unused']
        .filter(Boolean)
        .join(' '),
    );
    this.grid.show(items, this.chosen, (id) => classes[rows.findIndex(({ name }) => name === id)]);
  }

  private showHead(table: Table, row: Row): void {
    const isOwn = table.own.some(({ name }) => name === row.name);
    const picture = this.pictureOf(row);
    const key = JSON.stringify(picture);
    if (key !== this.picture?.key) {
      this.picture = { key, thumbnail: new Thumbnail(picture, picture.crop) };
      this.portrait.replaceChildren(this.picture.thumbnail.root);
    }
    const origin = row.like && !isOwn ? `${row.name}, like ${row.like}` : row.name;
    this.title.replaceChildren(this.titleOf(row, table), element('small', {}, origin));
    setPressed(this.offButton, row.off === true);
    this.removeButton.textContent = isOwn ? 'Reset' : 'Delete';
    const isUnreadable = table.faults.length > 0;
    this.copyButton.disabled = this.offButton.disabled = isUnreadable;
    const { files } = this.tools.workspace.changeSet;
    const isUnchanged = table.own.includes(row) && Object.keys(removeRow(table, row, files)).length === 1;
    this.removeButton.disabled = isUnreadable || isUnchanged;
  }

  private formOf(table: Table): RowForm {
    if (this.form?.name === this.chosen) return this.form;
    const { chosen, fields, tools } = this;
    this.form = new RowForm(table, chosen, fields, tools.languages, this.contextOf(chosen), (row, field) =>
      this.write(row, field),
    );
    this.formArea.replaceChildren(this.form.root);
    this.shortcuts.replaceChildren(this.form.shortcuts);
    this.formArea.scrollTop = 0;
    return this.form;
  }

  private contextOf(row: string): FormContext {
    const { definition, tools } = this;
    const { workspace } = tools;
    const namesOf: NamesOf = (names, sheet = '', tags = []) => {
      const { files, served } = workspace.changeSet;
      if (names === 'sheet') return sheetsFor(tags, files, served);
      if (names === 'animation') return tagsOfSheet(String(sheet), files, served);
      if (names === 'sound') return soundNamesFor(definition, files);
      const maps = definition.mode.content?.content.maps[names];
      if (maps) {
        const [folder] = mapPath(definition.mode.id, names, '*').split('*');
        const added = Object.keys(files).filter((path) => path.startsWith(folder));
        return [
          ...new Set([
            ...maps.map(({ name }) => name),
            ...added.map((path) => path.slice(folder.length, -'.txt'.length)),
          ]),
        ];
      }
      return readTable(definition.mode, names, files).rows.map(({ name }) => name);
    };
    const animationIn = (sheet: string): string | undefined =>
      picturesOfRow(definition, this.name, this.row).find((picture) => picture.sheet === sheet)?.animation;
    return {
      namesOf,
      createEditor,
      createExtras({ names }, place) {
        if (names === 'sheet') return sheetButtons(workspace, place, row, animationIn);
        return names === 'sound' ? soundButtons(tools.sounds, place, row, definition) : undefined;
      },
    };
  }

  /** Steps in one `field` are undone together. */
  private write(row: Row, field?: string): void {
    const { table } = this;
    const rows = table.rows.map((other) =>
      other.name === row.name ? withoutStaleIcon(row, other, usualRow(table, other)) : other,
    );
    this.tools.workspace.type({ [table.path]: writeTable(table, rows) }, field && `${row.name}.${field}`);
  }

  private copy(title: string): void {
    const { workspace } = this.tools;
    const { name, edits } = copyRow(this.definition, this.table, this.row, title, workspace.changeSet.files);
    workspace.changeSet.edit(edits);
    this.choose(name);
  }

  private remove(): void {
    const { table } = this;
    const { workspace } = this.tools;
    const row = table.rows.find(({ name }) => name === this.chosen) as Row;
    const [verb, title] = [
      this.removeButton.textContent === 'Reset' ? 'Reset' : 'Deleted',
      this.titleOf(row),
    ];
    const step = workspace.changeSet.replace(
      removeRow(table, row, workspace.changeSet.files),
      `${verb} ${row.name}`,
    );
    workspace.announce(step, `${verb} ${title}.`);
    this.choose(verb === 'Reset' ? row.name : (row.like ?? ''));
  }
}
