import { element } from '../../dom.ts';
import { button, humanize, setPressed } from './controls.ts';
import { type IconName, icon } from './icons.ts';

/** Each tool has the name of its icon. */
export type Tools<Name extends IconName> = Readonly<
  Record<Name, { readonly key: string; readonly help: string }>
>;

/** A set of tools, of which one is selected. */
export class Toolbox<Name extends IconName> {
  current: Name;
  readonly buttons: readonly HTMLButtonElement[];
  /** Says what the selected tool does. */
  readonly help = element('span');
  private readonly tools: Tools<Name>;
  private readonly names: readonly Name[];

  constructor(tools: Tools<Name>) {
    this.tools = tools;
    this.names = Object.keys(tools) as Name[];
    this.current = this.names[0];
    this.buttons = this.names.map((name) =>
      Object.assign(
        button([icon(name), humanize(name)], () => this.select(name), 'tool'),
        {
          title: `${tools[name].help} Key: ${tools[name].key.toUpperCase()}`,
        },
      ),
    );
    this.select(this.current);
  }

  select(name: Name): void {
    this.current = name;
    this.help.textContent = this.tools[name].help;
    for (const [index, control] of this.buttons.entries()) setPressed(control, this.names[index] === name);
  }

  /** Returns whether it used the key. */
  handleKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const name = this.names.find((other) => this.tools[other].key === key.toLowerCase());
    if (!name || ctrlKey || metaKey || altKey) return false;
    this.select(name);
    return true;
  }
}
