import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';

/** An object is a FluentNumber, which the package's own types may not name. */
export type Args = Readonly<Record<string, string | number | object>>;

/** The messages of one language, from its `text/LANG.ftl`. */
export class Catalogue {
  /** A BCP 47 tag, such as `fr`. */
  readonly language: string;
  /** The tag by which numbers and dates are written. */
  readonly locale: string;
  private readonly bundle: FluentBundle;
  /** By key, the last result. A HUD asks for the same text in every frame. */
  private readonly lastResults = new Map<string, { args: Args | undefined; text: string }>();

  /** `source` is a file's text, or a FluentResource. `transform` changes its own words, and not the arguments. */
  constructor(language: string, source: string | object, transform?: (text: string) => string) {
    this.language = language;
    // Our English is British: 29 Dec 14:05.
    this.locale = language.startsWith('en') ? 'en-GB' : language;
    // Fluent would put direction marks round each argument, which neither the fonts nor a terminal can show.
    this.bundle = new FluentBundle(this.locale, { useIsolating: false, transform });
    this.add(source);
  }

  add(source: string | object): void {
    this.bundle.addResource(
      typeof source === 'string' ? new FluentResource(source.trimStart()) : (source as FluentResource),
    );
  }

  /** `key` is a message's id, or `id.attribute`. Returns undefined if it is missing, or wants an argument that is. */
  format(key: string, args?: Args): string | undefined {
    const last = this.lastResults.get(key);
    if (last && areSameArgs(last.args, args)) return last.text;
    const [id, attribute] = key.split('.');
    const message = this.bundle.getMessage(id);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern === undefined || pattern === null) return undefined;
    const errors: Error[] = [];
    const text = this.bundle.formatPattern(pattern, args as Record<string, FluentVariable>, errors);
    if (errors.length > 0) return undefined;
    this.lastResults.set(key, { args: args && { ...args }, text });
    return text;
  }
}

function areSameArgs(a: Args | undefined, b: Args | undefined): boolean {
  if (!a || !b) return a === b;
  for (const name in a) if (a[name] !== b[name]) return false;
  return true;
}
