import { isShaderPath } from '../../../assets/asset-bundle.ts';
import { element } from '../../dom.ts';
import type { Desk, Pane } from '../desk.ts';
import { box, button, setPressed } from '../parts/controls.ts';
import { Editor } from './editor.ts';
import { effectName, effectPath, freeEffectName, stackOf, switched, withStack } from './effects.ts';
import { KnobBoard } from './knob-board.ts';
import { StackBoard } from './stack-board.ts';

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
  private readonly desk: Desk;
  private readonly editor = new Editor(() => this.noteTyping());
  private readonly knobs = new KnobBoard(this.editor, () => this.compile());
  private readonly stack: StackBoard;
  private readonly fileList = box('shader-files');
  private readonly header = element('header');
  private readonly verdict = element('footer', { ariaLive: 'polite' });
  private path = FIRST_PATH;
  /** Set while there is typing that has not been compiled. */
  private timer: number | undefined;

  constructor(desk: Desk) {
    this.desk = desk;
    this.stack = new StackBoard(desk);
    this.main = box('shaders', this.fileList, this.header, box('editor', this.editor.view.dom), this.verdict);
    this.dock = box('halves', this.stack.root, this.knobs.root);
  }

  reveal(path: string): boolean {
    if (isSource(path)) this.finishTyping();
    if (isSource(path)) this.path = path;
    return isShaderPath(path);
  }

  refresh(): void {
    const { desk, editor } = this;
    if (desk.file(this.path) === undefined) this.path = SPARE_PATH;
    const problems = this.problems();
    const brokenPaths = problems.map(({ path }) => path);
    if (this.timer === undefined) {
      editor.show(this.path, desk.file(this.path) ?? '');
      editor.markErrors(problems.filter(({ path }) => path === this.path));
    }
    this.knobs.refresh();
    this.stack.refresh(this.path, brokenPaths);
    this.listFiles(brokenPaths);
    this.showHeader();
    this.showVerdict(problems);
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
    const { desk, path } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    const effect = effectName(path);
    desk.edit({ [path]: this.editor.text, ...(effect && switched(desk.files, effect, true)) });
  }

  private problems(): Problem[] {
    return this.desk.host.art.display.problems.filter(isShaderPath).map((problem) => {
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
    const { desk } = this;
    const paths = Object.keys(desk.files)
      .filter((path) => isSource(path) && !effectName(path))
      .sort();
    const chip = (path: string): HTMLElement => {
      const made = button(path.replace(/^shaders\/(lib\/)?|\.glsl$/g, ''), () => desk.reveal(path), 'file');
      made.title = /^\/\/ (.*)/.exec(desk.file(path) ?? '')?.[1] ?? path;
      made.classList.toggle('changed', path in desk.changes);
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
    const { desk, path } = this;
    const effect = effectName(path);
    const isNew = desk.served(path) === undefined;
    const isOff = effect !== undefined && !stackOf(desk.files).includes(effect);
    const remove = (): void =>
      desk.editAndSay(
        { [path]: undefined, ...(effect && switched(desk.files, effect, false)) },
        `Deleted ${path}.`,
      );
    const reset = button(isNew ? 'Delete' : 'Reset', () => {
      this.finishTyping();
      if (isNew) remove();
      else desk.reset([path], path);
    });
    reset.disabled = !(path in desk.changes);
    this.header.replaceChildren(
      isNew && effect ? this.nameField(effect) : element('h1', {}, path),
      ...(isOff
        ? [button('Turn it on', () => desk.edit(switched(desk.files, effect, true)), 'primary')]
        : []),
      reset,
    );
  }

  private nameField(effect: string): HTMLElement {
    const { desk } = this;
    const field = element('input', {
      type: 'text',
      value: effect,
      ariaLabel: "The effect's name",
      spellcheck: false,
    });
    field.onchange = () => {
      field.onchange = null;
      const name = freeEffectName(desk.files, field.value);
      const stack = stackOf(desk.files).map((other) => (other === effect ? name : other));
      desk.edit({ [this.path]: undefined, [effectPath(name)]: this.editor.text, ...withStack(stack) });
      this.path = effectPath(name);
    };
    return element('h1', {}, 'shaders/effects/', field, '.glsl');
  }

  private showVerdict(problems: readonly Problem[]): void {
    const { desk, verdict } = this;
    const link = ({ path, line, cause }: Problem): HTMLElement =>
      button(
        `${path === this.path ? 'Line ' : `${path}:`}${line}: ${cause}`,
        () => {
          desk.reveal(path);
          this.editor.goTo(line);
        },
        'problem',
      );
    const calm = desk.host.art.areShadersHeld
      ? 'Your shaders are switched off, so nothing is compiled.'
      : 'No errors. Type, and the game follows.';
    verdict.className = problems.length > 0 ? 'bad' : 'good';
    verdict.replaceChildren(
      ...problems.map(link),
      problems.length > 0 ? 'The last good version keeps drawing.' : calm,
    );
  }
}
