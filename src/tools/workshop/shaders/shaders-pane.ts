// The Shaders tab: a code editor for every file of `shaders/`, with the post effects and the open file's knobs under
// the game. Each keystroke is stored at once, and the game compiles the result when the typing pauses.
import { isShaderPath } from '../../../assets/asset-bundle.ts';
import { element } from '../../dom.ts';
import { box, button, setPressed } from '../widgets/controls.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { CodeEditor } from './code-editor.ts';
import { EffectList } from './effect-list.ts';
import {
  effectName,
  effectPath,
  freeEffectName,
  stackOf,
  switchEffect,
  switchOffIfNew,
  withStack,
} from './effects.ts';
import { InputList } from './input-list.ts';
import { KnobPanel } from './knob-panel.ts';
import { type Problem, ShaderChecker, type ShaderStatus } from './shader-checker.ts';

/** A pause in typing this long compiles it. */
const TYPING_MS = 120;
const FIRST_PATH = 'shaders/effects/crt.glsl';
const FALLBACK_PATH = 'shaders/ground.glsl';

const isSource = (path: string): boolean => isShaderPath(path) && path.endsWith('.glsl');

export class ShadersPane implements Pane {
  readonly title = 'Shaders';
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  private readonly workspace: Workspace;
  private readonly editor = new CodeEditor(() => this.save());
  private readonly knobs = new KnobPanel(this.editor, () => this.workspace.redrawAfter(0));
  private readonly stack: EffectList;
  private readonly checker: ShaderChecker;
  private readonly inputs = new InputList((name) => this.editor.insert(name));
  private readonly fileList = box('shader-files');
  private readonly header = element('header');
  private readonly status = element('footer', { ariaLive: 'polite' });
  private path = FIRST_PATH;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.checker = new ShaderChecker(workspace.host.art);
    this.stack = new EffectList(workspace);
    this.main = box(
      'shaders',
      this.fileList,
      this.header,
      box('editor', this.editor.view.dom),
      this.inputs.root,
      this.status,
    );
    this.dock = box('columns', this.stack.root, this.knobs.root);
    for (const type of ['webglcontextlost', 'webglcontextrestored'])
      workspace.host.art.display.canvas.addEventListener(type, () => workspace.refreshPanes());
  }

  reveal(path: string): boolean {
    if (isSource(path)) this.path = path;
    return isShaderPath(path);
  }

  refresh(): void {
    const { workspace, editor } = this;
    if (workspace.changeSet.file(this.path) === undefined) this.path = FALLBACK_PATH;
    const status = this.checker.statusOf(this.path);
    const { problems } = status;
    const brokenPaths = problems.map(({ path }) => path);
    editor.show(this.path, workspace.changeSet.file(this.path) ?? '');
    editor.markErrors(problems.filter(({ path }) => path === this.path));
    this.knobs.refresh();
    this.stack.refresh(this.path, brokenPaths);
    this.listFiles(brokenPaths);
    this.showHeader();
    this.inputs.show(this.path);
    this.showStatus(status);
  }

  /** Nobody edits an effect without wanting to see it, so an edit also turns it on. */
  private save(): void {
    const { workspace, path } = this;
    const { changeSet } = workspace;
    const effect = effectName(path);
    changeSet.edit({ [path]: this.editor.text, ...(effect && switchEffect(changeSet.files, effect, true)) });
    workspace.redrawAfter(TYPING_MS);
    this.knobs.refresh();
  }

  private listFiles(brokenPaths: readonly string[]): void {
    const { workspace } = this;
    const paths = Object.keys(workspace.changeSet.files)
      .filter((path) => isSource(path) && !effectName(path))
      .sort();
    const chip = (path: string): HTMLElement => {
      const made = button(
        path.replace(/^shaders\/(lib\/)?|\.glsl$/g, ''),
        () => workspace.reveal(path),
        'file',
      );
      made.title = /^\/\/ (.*)/.exec(workspace.changeSet.file(path) ?? '')?.[1] ?? path;
      made.classList.toggle('changed', path in workspace.changeSet.changes);
      made.classList.toggle('broken', brokenPaths.includes(path));
      setPressed(made, path === this.path);
      return made;
    };
    const group = (title: string, isLibrary: boolean): HTMLElement[] => [
      element('span', {}, title),
      box('chips', ...paths.filter((path) => path.includes('/lib/') === isLibrary).map(chip)),
    ];
    this.fileList.replaceChildren(...group('Passes', false), ...group('Shared', true));
  }

  private showHeader(): void {
    const { workspace, path } = this;
    const effect = effectName(path);
    const isNew = !(path in workspace.changeSet.served);
    const isOff = effect !== undefined && !stackOf(workspace.changeSet.files).includes(effect);
    const reset = button(isNew ? 'Delete' : 'Reset', () => {
      workspace.reset([path], path, switchOffIfNew(workspace.changeSet, path));
      this.refresh();
    });
    reset.disabled = !(path in workspace.changeSet.changes);
    this.header.replaceChildren(
      isNew && effect ? this.nameField(effect) : element('h1', {}, path),
      ...(isOff
        ? [
            button(
              'Turn it on',
              () => workspace.changeSet.edit(switchEffect(workspace.changeSet.files, effect, true)),
              'primary',
            ),
          ]
        : []),
      reset,
    );
  }

  private nameField(effect: string): HTMLElement {
    const field = element('input', {
      type: 'text',
      value: effect,
      ariaLabel: "The effect's name",
      spellcheck: false,
    });
    field.onchange = () => {
      field.onchange = null;
      this.rename(effect, field.value);
    };
    return element('h1', {}, 'shaders/effects/', field, '.glsl');
  }

  /** A name that another effect has gets a number, so that nothing is written over. */
  private rename(effect: string, typed: string): void {
    const { changeSet } = this.workspace;
    const { [effectPath(effect)]: source, ...otherFiles } = changeSet.files;
    if (source === undefined) return;
    const name = freeEffectName(otherFiles, typed);
    const stack = stackOf(changeSet.files).map((other) => (other === effect ? name : other));
    changeSet.edit({ [effectPath(effect)]: undefined, [effectPath(name)]: source, ...withStack(stack) });
    this.path = effectPath(name);
  }

  private showStatus({ problems, summary }: ShaderStatus): void {
    const { workspace, status } = this;
    const link = ({ path, line, cause }: Problem): HTMLElement =>
      button(
        `${path === this.path ? 'Line ' : `${path}:`}${line}: ${cause}`,
        () => {
          workspace.reveal(path);
          this.editor.goTo(line);
        },
        'problem',
      );
    status.className = problems.length > 0 ? 'bad' : summary.startsWith('No errors') ? 'good' : '';
    status.replaceChildren(...problems.map(link), summary);
  }
}
