import { parseArgs } from 'node:util';
import { InputError, quote } from '../core/input-error.ts';

export interface Option {
  /** What stands for its value in the help. */
  readonly value: string;
  readonly help: string;
}

export type Values<Name extends string> = Partial<Readonly<Record<Name, string>>>;

export interface Command<Name extends string = string> {
  readonly name: string;
  readonly summary: string;
  readonly options: Readonly<Record<Name, Option>>;
  run(values: Values<Name>): unknown;
}

/** Lets the options' names be inferred. */
export function defineCommand<Name extends string>(command: Command<Name>): Command<Name> {
  return command;
}

export function helpFor({ name, summary, options }: Command): string {
  const rows = Object.entries(options).map(
    ([option, { value, help }]) => `  ${`--${option} ${value}`.padEnd(18)}${help}`,
  );
  return [
    `Usage: deepfuse ${name} [options]`,
    '',
    summary,
    '',
    ...rows,
    `  ${'--help'.padEnd(18)}show this`,
  ].join('\n');
}

export function parseOptions<Name extends string>(command: Command<Name>, args: string[]): Values<Name> {
  const options = Object.fromEntries(
    Object.keys(command.options).map((name) => [name, { type: 'string' } as const]),
  );
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const refuse = (cause: string): never => {
    throw new InputError(`${cause}; see "deepfuse ${command.name} --help"`);
  };
  for (const token of tokens) {
    if (token.kind === 'positional') refuse(`unexpected argument ${quote(token.value)}`);
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) refuse(`unknown option ${quote(token.rawName)}`);
    const tookNextOption = !token.inlineValue && token.value?.startsWith('--');
    if (token.value === undefined || tookNextOption) refuse(`${token.rawName} needs a value`);
  }
  return values as Values<Name>;
}

export function wholeNumber(option: string, typed: string, least: number, most: number): number {
  const value = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(`--${option} takes a whole number from ${least} to ${most}, not ${quote(typed)}`);
}
