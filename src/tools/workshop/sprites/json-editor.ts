// Changes values inside JSON text and leaves every other character alone, so that a file from Aseprite or
// TexturePacker keeps its layout and whatever fields we do not know, and a diff shows only what was edited.

/** A value, and where it lies in the text. */
export interface JsonNode {
  /** Its key, if it is a member of an object. */
  readonly key?: string;
  /** Where its key starts or, without one, its value. */
  readonly keyStart: number;
  readonly start: number;
  end: number;
  readonly children: JsonNode[];
}

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]|[^\s,{}[\]]+/g;

/** The text must be valid JSON. */
function parseNodes(text: string): JsonNode {
  const open: JsonNode[] = [{ keyStart: 0, start: 0, end: 0, children: [] }];
  let member: Pick<JsonNode, 'key' | 'keyStart'> | undefined;
  for (const { 0: token, 1: quoted, 2: colon, index } of text.matchAll(TOKEN)) {
    const end = index + token.length;
    if (colon) member = { key: JSON.parse(quoted), keyStart: index };
    else if (token === '}' || token === ']') (open.pop() as JsonNode).end = end;
    else {
      const node = { keyStart: index, ...member, start: index, end, children: [] };
      member = undefined;
      open[open.length - 1].children.push(node);
      if (token === '{' || token === '[') open.push(node);
    }
  }
  return open[0].children[0];
}

/** Of two members with one key, the last counts, as in `JSON.parse`. */
export const memberOf = (node: JsonNode | undefined, key: string): JsonNode | undefined =>
  node?.children.findLast((child) => child.key === key);

const isObject = (value: unknown): value is object => typeof value === 'object' && !Array.isArray(value);

export class JsonEditor {
  readonly root: JsonNode;
  private readonly text: string;
  private readonly replacements: { start: number; end: number; text: string }[] = [];
  private readonly additions = new Map<JsonNode, string[]>();

  constructor(text: string) {
    this.text = text;
    this.root = parseNodes(text);
  }

  valueOf({ start, end }: JsonNode): unknown {
    return JSON.parse(this.text.slice(start, end));
  }

  /** A deep `Object.assign`. Members that already have their value are not touched. */
  assign(node: JsonNode, values: object): void {
    for (const [key, value] of Object.entries(values)) {
      const member = memberOf(node, key);
      if (!member) this.append(node, value, key);
      else if (isObject(value)) this.assign(member, value);
      else if (JSON.stringify(this.valueOf(member)) !== JSON.stringify(value)) this.set(node, key, value);
    }
  }

  /** Gives a member a whole new value. */
  set(node: JsonNode, key: string, value: unknown): void {
    const member = memberOf(node, key);
    if (member) this.replacements.push({ start: member.start, end: member.end, text: JSON.stringify(value) });
    else this.append(node, value, key);
  }

  /** Adds an item to an array, or a member to an object. Only an object uses the key. */
  append(node: JsonNode, value: unknown, key = ''): void {
    const prefix = this.text[node.start] === '{' ? `${JSON.stringify(key)}: ` : '';
    this.additions.set(node, [...(this.additions.get(node) ?? []), prefix + JSON.stringify(value)]);
  }

  toString(): string {
    const insertions = [...this.additions].map(([{ start, children }, items]) => {
      const last = children.at(-1);
      if (!last) return { start: start + 1, end: start + 1, text: items.join(', ') };
      // Each new item is set off as the last one is, with its line break and indent.
      const before = this.text.slice(0, last.keyStart);
      const separator = `,${before.slice(before.trimEnd().length)}`;
      return { start: last.end, end: last.end, text: separator + items.join(separator) };
    });
    let [result, copiedTo] = ['', 0];
    for (const { start, end, text } of [...this.replacements, ...insertions].sort(
      (a, b) => a.start - b.start,
    )) {
      result += this.text.slice(copiedTo, start) + text;
      copiedTo = end;
    }
    return result + this.text.slice(copiedTo);
  }
}
