import { element } from '../../dom.ts';
import {
  box,
  button,
  heading,
  humanize,
  iconButton,
  replaceKeepingFocus,
  setPressed,
} from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import type { Workspace } from '../workspace.ts';
import {
  effectName,
  effectPath,
  freeEffectName,
  NEW_EFFECT,
  stackOf,
  switchEffect,
  withStack,
} from './effects.ts';

/** The post effects: those that are on first, in the order that they run. */
export class EffectList {
  readonly root = box('stack');
  private readonly workspace: Workspace;
  private readonly list = element('ul');

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.root.append(
      heading(
        'Effects',
        button([icon('plus'), 'New effect'], () => this.create(), 'small'),
      ),
      this.list,
    );
  }

  refresh(openPath: string, brokenPaths: readonly string[]): void {
    const { files } = this.workspace.changeSet;
    const stack = stackOf(files);
    const others = Object.keys(files)
      .flatMap((path) => effectName(path) ?? [])
      .filter((name) => !stack.includes(name));
    const rows = [...stack, ...others.sort()].map((name) => this.row(name, stack, openPath, brokenPaths));
    replaceKeepingFocus(this.list, rows);
  }

  private row(
    name: string,
    stack: readonly string[],
    openPath: string,
    brokenPaths: readonly string[],
  ): HTMLElement {
    const { workspace } = this;
    const path = effectPath(name);
    const place = stack.indexOf(name);
    const title = name.length <= 3 ? name.toUpperCase() : humanize(name);
    const check = element('input', { type: 'checkbox', checked: place >= 0, ariaLabel: title });
    check.onchange = () => {
      workspace.changeSet.edit(switchEffect(workspace.changeSet.files, name, check.checked));
      if (check.checked) workspace.reveal(path);
    };
    const opener = Object.assign(
      button(title, () => workspace.reveal(path), 'file'),
      { ariaLabel: `Edit ${title}` },
    );
    opener.classList.toggle('changed', path in workspace.changeSet.changes);
    opener.classList.toggle('broken', brokenPaths.includes(path));
    setPressed(opener, path === openPath);
    const mover = (way: 'up' | 'down', to: number): HTMLElement =>
      Object.assign(
        iconButton(way, `Run ${title} ${way === 'up' ? 'earlier' : 'later'}`, () =>
          workspace.changeSet.edit(withStack(stack.toSpliced(place, 1).toSpliced(to, 0, name))),
        ),
        { disabled: to < 0 || to >= stack.length },
      );
    const movers = place >= 0 && stack.length > 1 ? [mover('up', place - 1), mover('down', place + 1)] : [];
    return element('li', {}, check, opener, ...movers);
  }

  private create(): void {
    const { workspace } = this;
    const name = freeEffectName(workspace.changeSet.files, '');
    workspace.changeSet.edit({
      [effectPath(name)]: NEW_EFFECT,
      ...switchEffect(workspace.changeSet.files, name, true),
    });
    workspace.reveal(effectPath(name));
  }
}
