import { choose, InputError, messageOf } from '../core/input-error.ts';
import { causeOf } from '../drivers/terminal/storage.ts';
import { ContentError } from '../engine/content/faults.ts';
import { type Command, type CommandGroup, helpFor, parseArguments } from './command.ts';

const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

type Entry = Command | CommandGroup;

function overview(commands: readonly Entry[]): string {
  const rows = commands.map(({ name, summary }) => `  ${name.padEnd(12)}${summary}`);
  const footer = `With no command, it runs ${commands[0].name}. Every command has --help, and --version prints the version.`;
  return ['Usage: deepfuse [command] [options]', '', ...rows, '', footer].join('\n');
}

async function runEntry(entry: Entry, args: string[]): Promise<unknown> {
  if (!('commands' in entry))
    return args.some(isHelp) ? console.log(helpFor(entry)) : entry.run(...parseArguments(entry, args));
  const words = entry.commands.map(({ name }) => name.slice(entry.name.length + 1));
  if (args.length > 0 && !args[0].startsWith('-'))
    return runEntry(
      entry.commands[words.indexOf(choose(`${entry.name} command`, args[0], words))],
      args.slice(1),
    );
  if (args.some(isHelp)) return console.log(entry.commands.map(helpFor).join('\n\n'));
  throw new InputError(
    `${entry.name} needs ${words.join(' or ')} after it; see "deepfuse ${entry.name} --help"`,
  );
}

/** Exits, since a command may have left a server listening. Whatever was printed before is flushed first. */
function fail(causes: readonly string[], exitCode: number): void {
  process.exitCode = exitCode;
  for (const cause of causes) console.error(`deepfuse: ${cause}`);
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}

/** Runs the command that `typed` names, or else the first. A failure prints one line a fault, and exits. */
export async function runCommand(commands: readonly Entry[], typed: string[]): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as `head`, is no error.
    if (error.code === 'EPIPE') process.exit();
    console.error(`deepfuse: the output could not be written: ${causeOf(error)}`);
    process.exit(1);
  });
  // With nowhere to send progress and errors, the results and the exit code still count.
  process.stderr.on('error', () => {});
  const args = typed[0] === 'help' ? [...typed.slice(1), '--help'] : typed;
  try {
    const names = commands.map(({ name }) => name);
    const isNamed = args.length > 0 && !args[0].startsWith('-');
    const command = commands[isNamed ? names.indexOf(choose('command', args[0], names)) : 0];
    if (!isNamed && args.some(isHelp)) console.log(overview(commands));
    else await runEntry(command, isNamed ? args.slice(1) : args);
  } catch (error) {
    fail(
      error instanceof ContentError ? error.faults : [messageOf(error)],
      error instanceof InputError ? 2 : 1,
    );
  }
}
