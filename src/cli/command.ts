import { parseArgs } from 'node:util';
import { InputError, quote } from '../core/input-error.ts';
import { cellAt, NO_CELL, type Size } from '../grid/grid.ts';

export interface Option {
  /** What stands for its value in the help. An option without one is a switch, whose value is empty when it is given. */
  readonly value?: string;
  /** Its value when it is typed with none. Without this, that is an error. */
  readonly bareValue?: string;
  readonly help: string;
}

export type Values<Name extends string> = Partial<Readonly<Record<Name, string>>>;

export interface Command<Name extends string = string, Operand extends string = string> {
  readonly name: string;
  readonly summary: string;
  /** The help for each positional argument, in their order. */
  readonly operands?: Readonly<Record<Operand, string>>;
  /** How many of the last operands may be left out. */
  readonly optionalOperands?: number;
  readonly options: Readonly<Record<Name, Option>>;
  run(values: Values<Name>, operands: Readonly<Record<Operand, string>>): unknown;
}

/** Commands under one word. Each is named in full, as in `mines generate`. */
export interface CommandGroup {
  readonly name: string;
  readonly summary: string;
  readonly commands: readonly Command[];
}

/** Lets the names of the options and operands be inferred. */
export function defineCommand<Name extends string, Operand extends string = never>(
  command: Command<Name, Operand>,
): Command<Name, Operand> {
  return command;
}

export function helpFor({ name, summary, operands = {}, optionalOperands = 0, options }: Command): string {
  const words = Object.keys(operands).map((operand, index, all) =>
    index < all.length - optionalOperands ? operand.toUpperCase() : `[${operand.toUpperCase()}]`,
  );
  const usage = [name, ...words].join(' ');
  const rows = Object.entries(options).map(
    ([option, { value = '', help }]) => `  ${`--${option} ${value}`.padEnd(18)}${help}`,
  );
  return [
    `Usage: deepfuse ${usage} [options]`,
    '',
    summary,
    '',
    ...Object.entries(operands).map(([operand, help]) => `  ${operand.toUpperCase().padEnd(18)}${help}`),
    ...rows,
    `  ${'--help'.padEnd(18)}show this`,
  ].join('\n');
}

/** `parseArgs` has no optional values, so a bare option is given its own before it can take the next argument. */
function withBareValues({ options }: Command, args: string[]): string[] {
  return args.map((arg, index) => {
    const bareValue = arg.startsWith('--') ? options[arg.slice(2)]?.bareValue : undefined;
    const isBare = args[index + 1]?.startsWith('-') ?? true;
    return bareValue !== undefined && isBare ? `${arg}=${bareValue}` : arg;
  });
}

export function parseArguments(command: Command, typed: string[]): Parameters<Command['run']> {
  const args = withBareValues(command, typed);
  const options = Object.fromEntries(
    Object.entries(command.options).map(([name, { value }]) => [
      name,
      { type: value ? 'string' : 'boolean' } as const,
    ]),
  );
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const refuse = (cause: string): never => {
    throw new InputError(`${cause}; see "deepfuse ${command.name} --help"`);
  };
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) refuse(`unknown option ${quote(token.rawName)}`);
    if (options[token.name].type === 'boolean') {
      if (token.inlineValue) refuse(`${token.rawName} takes no value`);
      values[token.name] = '';
      continue;
    }
    const tookNextOption = !token.inlineValue && token.value?.startsWith('--');
    if (token.value === undefined || tookNextOption) refuse(`${token.rawName} needs a value`);
  }
  const names = Object.keys(command.operands ?? {});
  if (positionals.length > names.length) refuse(`unexpected argument ${quote(positionals[names.length])}`);
  if (positionals.length < names.length - (command.optionalOperands ?? 0))
    refuse(`${names[positionals.length].toUpperCase()} is missing`);
  return [
    values as Values<string>,
    Object.fromEntries(names.map((name, index) => [name, positionals[index]])),
  ];
}

export function wholeNumber(option: string, typed: string, least: number, most: number): number {
  const value = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(`--${option} takes a whole number from ${least} to ${most}, not ${quote(typed)}`);
}

/** Reads `x,y` as a cell of a map or a board, which `noun` names in the error. */
export function cellOption(option: string, typed: string, size: Size, noun: string): number {
  const [, x, y] = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(typed) ?? [];
  if (x === undefined) throw new InputError(`--${option} takes x,y, such as 3,4, not ${quote(typed)}`);
  const cell = cellAt(size, Number(x), Number(y));
  if (cell === NO_CELL)
    throw new InputError(`--${option} ${quote(typed)} is off the ${size.width}×${size.height} ${noun}`);
  return cell;
}
