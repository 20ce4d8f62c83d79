import { isShaderPath } from '../../../assets/asset-bundle.ts';
import { element } from '../../dom.ts';
import { box, button, setPressed } from '../widgets/controls.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { CodeEditor } from './code-editor.ts';
import { EffectList } from './effect-list.ts';
import { effectName, effectPath, freeEffectName, stackOf, switched, withStack } from './effects.ts';
import { KnobPanel } from './knob-panel.ts';

/** A pause in typing this long compiles it. */
const TYPING_MS = 120;
const FIRST_PATH = 'shaders/effects/crt.glsl';
const SPARE_PATH = 'shaders/ground.glsl';

interface Problem {
  readonly path: string;
  readonly line: number;
  readonly cause: string;
}

const isSource = (path: string): boolean => isShaderPath(path) && path.endsWith('.glsl');

export class ShadersPane implements Pane {
  readonly title = 'Shaders';
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  private readonly workspace: Workspace;
  private readonly editor = new CodeEditor(() => this.noteTyping());
  private readonly knobs = new KnobPanel(this.editor, () => this.compile());
  private readonly stack: EffectList;
  private readonly fileList = box('shader-files');
  private readonly header = element('header');
  private readonly status = element('footer', { ariaLive: 'polite' });
  private path = FIRST_PATH;
  /** Set while there is typing that has not been compiled. */
  private timer: number | undefined;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.stack = new EffectList(workspace);
    this.main = box('shaders', this.fileList, this.header, box('editor', this.editor.view.dom), this.status);
    this.dock = box('columns', this.stack.root, this.knobs.root);
  }

  reveal(path: string): boolean {
    if (isSource(path)) this.finishTyping();
    if (isSource(path)) this.path = path;
    return isShaderPath(path);
  }

  refresh(): void {
    const { workspace, editor } = this;
    if (workspace.file(this.path) === undefined) this.path = SPARE_PATH;
    const problems = this.problems();
    const brokenPaths = problems.map(({ path }) => path);
    if (this.timer === undefined) {
      editor.show(this.path, workspace.file(this.path) ?? '');
      editor.markErrors(problems.filter(({ path }) => path === this.path));
    }
    this.knobs.refresh();
    this.stack.refresh(this.path, brokenPaths);
    this.listFiles(brokenPaths);
    this.showHeader();
    this.showStatus(problems);
  }

  private noteTyping(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.compile(), TYPING_MS);
    this.knobs.refresh();
  }

  /** Typing that is still waiting would otherwise land on top of what comes next. */
  private finishTyping(): void {
    if (this.timer !== undefined) this.compile();
  }

  /** Nobody edits an effect without wanting to see it, so that turns it on. */
  private compile(): void {
    const { workspace, path } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    const effect = effectName(path);
    workspace.edit({ [path]: this.editor.text, ...(effect && switched(workspace.files, effect, true)) });
  }

  private problems(): Problem[] {
    return this.workspace.host.art.display.problems.filter(isShaderPath).map((problem) => {
      const [, path, line = '1', cause] = /^(.*?\.\w+)(?::(\d+))?:? ([\s\S]*)/.exec(problem) ?? [
        '',
        '',
        '1',
        problem,
      ];
      return { path, line: Number(line), cause };
    });
  }

  private listFiles(brokenPaths: readonly string[]): void {
    const { workspace } = this;
    const paths = Object.keys(workspace.files)
      .filter((path) => isSource(path) && !effectName(path))
      .sort();
    const chip = (path: string): HTMLElement => {
      const made = button(
        path.replace(/^shaders\/(lib\/)?|\.glsl$/g, ''),
        () => workspace.reveal(path),
        'file',
      );
      made.title = /^\/\/ (.*)/.exec(workspace.file(path) ?? '')?.[1] ?? path;
      made.classList.toggle('changed', path in workspace.changes);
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
    const isNew = workspace.served(path) === undefined;
    const isOff = effect !== undefined && !stackOf(workspace.files).includes(effect);
    const remove = (): void =>
      workspace.editAndSay(
        { [path]: undefined, ...(effect && switched(workspace.files, effect, false)) },
        `Deleted ${path}.`,
      );
    const reset = button(isNew ? 'Delete' : 'Reset', () => {
      this.finishTyping();
      if (isNew) remove();
      else workspace.reset([path], path);
    });
    reset.disabled = !(path in workspace.changes);
    this.header.replaceChildren(
      isNew && effect ? this.nameField(effect) : element('h1', {}, path),
      ...(isOff
        ? [button('Turn it on', () => workspace.edit(switched(workspace.files, effect, true)), 'primary')]
        : []),
      reset,
    );
  }

  private nameField(effect: string): HTMLElement {
    const { workspace } = this;
    const field = element('input', {
      type: 'text',
      value: effect,
      ariaLabel: "The effect's name",
      spellcheck: false,
    });
    field.onchange = () => {
      field.onchange = null;
      const name = freeEffectName(workspace.files, field.value);
      const stack = stackOf(workspace.files).map((other) => (other === effect ? name : other));
      workspace.edit({ [this.path]: undefined, [effectPath(name)]: this.editor.text, ...withStack(stack) });
      this.path = effectPath(name);
    };
    return element('h1', {}, 'shaders/effects/', field, '.glsl');
  }

  private showStatus(problems: readonly Problem[]): void {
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
    const calm = workspace.host.art.areShadersHeld
      ? 'Your shaders are switched off, so nothing is compiled.'
      : 'No errors. Type, and the game follows.';
    status.className = problems.length > 0 ? 'bad' : 'good';
    status.replaceChildren(
      ...problems.map(link),
      problems.length > 0 ? 'The last good version keeps drawing.' : calm,
    );
  }
}
