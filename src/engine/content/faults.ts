// Collects every fault of some content, so that its author can mend them all in one pass.
import * as v from 'valibot';
import { InputError, printable, quote } from '../../core/input-error.ts';
import { type Content, tablePath } from './content.ts';

/** Past this many, one more says only that the list goes on. */
const MOST_FAULTS = 100;

/** Its message has a line for each fault. */
export class ContentError extends InputError {
  readonly faults: readonly string[];

  constructor(faults: readonly string[]) {
    super(faults.join('\n'));
    this.faults = faults;
  }
}

function causeOf(issue: v.BaseIssue<unknown>): string {
  if (issue.path?.at(-1)?.origin !== 'key') return issue.message.slice(0, 200);
  return issue.expected === 'never' ? 'there is no such field' : 'it is missing';
}

export class ContentFaults {
  private readonly mode: string;
  readonly lines: string[] = [];

  constructor(mode: string) {
    this.mode = mode;
  }

  /** No more are listed. */
  get isFull(): boolean {
    return this.lines.length > MOST_FAULTS;
  }

  /** The parts go from the file to the cause. */
  add(...parts: readonly (string | null)[]): void {
    if (this.lines.length < MOST_FAULTS) this.lines.push(printable(parts.filter(Boolean).join(': ')));
    else this.lines[MOST_FAULTS] = 'and more';
  }

  addInRow(table: string, row: string, field: string | null, cause: string): void {
    this.add(tablePath(this.mode, table), `row ${quote(row)}`, field, cause);
  }

  /** Notes the InputError that `read` throws, whose message must name its own place. */
  attempt<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const line of error instanceof ContentError ? error.faults : [error.message]) this.add(line);
      return undefined;
    }
  }

  /** Undefined if the value does not fit, and then each field at fault is noted after `place`. */
  parse<Schema extends v.GenericSchema>(
    schema: Schema,
    value: unknown,
    ...place: readonly string[]
  ): v.InferOutput<Schema> | undefined {
    const { issues, output } = v.safeParse(schema, value, { abortPipeEarly: true });
    for (const issue of issues ?? []) {
      // Of a union's options, the one that got as far as a field says what is wrong.
      const inner = issue.issues?.find(({ path }) => path);
      const field = [v.getDotPath(issue), inner && v.getDotPath(inner)].filter(Boolean).join('.');
      this.add(...place, field, causeOf(inner ?? issue));
    }
    return issues ? undefined : output;
  }

  /** The rows of a table that fit its schema. Call `throwIfAny` before relying on their numbers. */
  rows<Schema extends v.GenericSchema>(
    { tables }: Content,
    table: string,
    schema: Schema,
  ): v.InferOutput<Schema>[] {
    const path = tablePath(this.mode, table);
    return (tables[table] ?? []).flatMap((row, index, rows) => {
      if (rows.findIndex(({ name }) => name === row.name) < index)
        this.addInRow(table, row.name, 'name', 'it is given twice');
      return this.parse(schema, row, path, `row ${quote(row.name)}`) ?? [];
    });
  }

  throwIfAny(): void {
    if (this.lines.length > 0) throw new ContentError(this.lines);
  }
}
