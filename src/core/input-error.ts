import { type Cause, Fault, fault } from './fault.ts';

/** A fault in what the user gave us. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly #fault: Cause;

  constructor(cause: Cause = '', options?: ErrorOptions) {
    super(String(cause), options);
    this.#fault = cause;
  }

  /** What `message` was written from. */
  get fault(): Cause {
    return this.#fault;
  }
}

/** A file that only a later Deepfuse can read. It is not damaged, so it must be left alone. */
export class NewerFileError extends InputError {}

/** `place: cause`. It stays a plain string if the cause is one, which `withinFile` relies on. */
export function placed(place: Cause, cause: Cause): Cause {
  return typeof cause === 'string' ? `${place}: ${cause}` : fault('error-at', { place, cause });
}

/** Runs `read`, and puts `place` before the message of any InputError that it throws. */
export function within<Result>(place: Cause, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new (error instanceof NewerFileError ? NewerFileError : InputError)(placed(place, error.fault));
  }
}

/** Like `within`. A cause that has no translation is a diagnostic, which follows a word that the file is damaged. */
export function withinFile<Result>(fileName: string, read: () => Result): Result {
  return within(printable(fileName), () => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError) || error.fault instanceof Fault) throw error;
      throw new InputError(fault('file-damaged', { detail: error.message }));
    }
  });
}

const LONGEST_QUOTE = 40;

/** Quotes the user's text for a message: short, and with nothing that a terminal would act on. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${printable(short)}"`;
}

export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
}

/** Finds what the user typed among `choices`, whatever its letter case. */
export function choose<Choice extends string>(
  what: string,
  typed: string,
  choices: readonly Choice[],
): Choice {
  const wanted = typed.trim().toLowerCase();
  const choice = choices.find((name) => name === wanted);
  if (choice !== undefined) return choice;
  throw new InputError(
    fault('error-unknown-choice', { what, typed: quote(typed), choices: choices.join(', ') }),
  );
}

/** In the player's language, as far as it has a translation. */
export function messageOf(error: unknown): string {
  if (error instanceof InputError && error.fault instanceof Fault) return error.fault.translate();
  return error instanceof Error ? error.message : String(error);
}
