import { choose, InputError, messageOf } from '../core/input-error.ts';
import { type Command, helpFor, parseArguments } from './command.ts';

const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

function overview(commands: readonly Command[]): string {
  const rows = commands.map(({ name, summary }) => `  ${name.padEnd(8)}${summary}`);
  const footer = `With no command, it runs ${commands[0].name}. Every command has --help.`;
  return ['Usage: deepfuse [command] [options]', '', ...rows, '', footer].join('\n');
}

/** Runs the command that `args` name, or else the first. A failure prints one line, and sets the exit code. */
export async function runCommand(commands: readonly Command[], args: string[]): Promise<void> {
  // A reader that has had enough, such as `head`, is no error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    const names = commands.map(({ name }) => name);
    const isNamed = args.length > 0 && !args[0].startsWith('-');
    const command = commands[isNamed ? names.indexOf(choose('command', args[0], names)) : 0];
    if (args.some(isHelp)) console.log(isNamed ? helpFor(command) : overview(commands));
    else await command.run(...parseArguments(command, isNamed ? args.slice(1) : args));
  } catch (error) {
    console.error(`deepfuse: ${messageOf(error)}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
}
