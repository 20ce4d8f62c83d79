import { button } from './controls.ts';
import { type IconName, icon } from './icons.ts';

/** Something to do, with a key and perhaps a button. */
export interface Command {
  /** As it is shown: `N`, `Shift+N`, `Ctrl+C`, `<`, `PageUp`. */
  readonly key: string;
  run(): unknown;
  isEnabled?(): boolean;
}

export interface ButtonCommand extends Command {
  readonly icon: IconName;
  readonly label: string;
}

/** The name of a key press, as a Command gives it. */
function keyNameOf(event: KeyboardEvent): string {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  // A layout may need Shift or AltGr to type a symbol at all.
  const isSymbol = key.length === 1 && key.toLowerCase() === key.toUpperCase();
  if (isSymbol && event.getModifierState('AltGraph')) return key;
  const held = [
    (ctrlKey || metaKey) && 'Ctrl',
    altKey && !isSymbol && 'Alt',
    shiftKey && !isSymbol && 'Shift',
  ];
  return [...held.filter(Boolean), key.length === 1 ? key.toUpperCase() : key].join('+');
}

/** Runs the enabled command of a key, and returns whether there was one. */
export function runCommand(commands: readonly Command[], event: KeyboardEvent): boolean {
  const name = keyNameOf(event);
  const command = commands.find(({ key, isEnabled }) => key === name && (isEnabled?.() ?? true));
  command?.run();
  return command !== undefined;
}

/** A square button for each command. */
export class CommandButtons {
  readonly buttons: readonly HTMLButtonElement[];
  readonly commands: readonly ButtonCommand[];

  constructor(commands: readonly ButtonCommand[]) {
    this.commands = commands;
    this.buttons = commands.map(({ icon: picture, label, key, run }) =>
      Object.assign(button(icon(picture), run, 'square'), {
        ariaLabel: label,
        title: `${label}. Key: ${key}`,
      }),
    );
  }

  refresh(): void {
    for (const [index, { isEnabled }] of this.commands.entries())
      this.buttons[index].disabled = !(isEnabled?.() ?? true);
  }
}
