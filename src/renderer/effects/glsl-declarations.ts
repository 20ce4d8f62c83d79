// Finds what a GLSL source declares at its top level. It expands no macro and checks nothing, so what it cannot
// read is left to the compiler.

/** One variable of a declaration, as in `b[2] = x`. */
export interface Declarator {
  readonly name: string;
  readonly arraySize: string;
  readonly initializer?: string;
}

export interface Declaration {
  readonly kind: 'variables' | 'function' | 'struct';
  /** Its place in the source. A function or a struct ends at its name. */
  readonly from: number;
  readonly to: number;
  /** `uniform`, `const`, `in` and the like. */
  readonly qualifiers: readonly string[];
  readonly type: string;
  readonly declarators: readonly Declarator[];
}

const DIRECTIVE = /^[ \t]*#(?:.*\\\n)*.*/gm;
const QUALIFIERS =
  /^(?:layout\s*\([^()]*\)\s*|(?:uniform|const|varying|in|out|flat|smooth|centroid|invariant|(?:high|medium|low)p)\s+)*/;
const FUNCTION = /^(\w+)\s+(\w+)\s*\(/;
const STRUCT = /^struct\s+(\w+)\s*\{/;
const VARIABLES = /^(struct\s*\{[^{}]*\}|\w+\s*\[[^\]]*\]|\w+\b)\s*([\s\S]*);$/;
const DECLARATOR = /^\s*([A-Za-z_]\w*)(\.\.\d|\s*\[[^\]]*\])?\s*(?:=([\s\S]+))?$/;

/** Splits at the commas that are outside all brackets, and stops at a bracket that closes more than was opened. */
export function splitList(text: string): string[] {
  const items: string[] = [];
  let [depth, from, at] = [0, 0, 0];
  for (; at < text.length; at++) {
    if ('(['.includes(text[at])) depth++;
    else if (')]'.includes(text[at]) && --depth < 0) break;
    else if (text[at] === ',' && depth === 0) {
      items.push(text.slice(from, at));
      from = at + 1;
    }
  }
  return [...items, text.slice(from, at)];
}

function readDeclaration(text: string, from: number): Declaration | undefined {
  const prefix = QUALIFIERS.exec(text)?.[0] ?? '';
  const rest = text.slice(prefix.length);
  const qualifiers = prefix.match(/\w+/g) ?? [];
  const [call, struct] = [FUNCTION.exec(rest), STRUCT.exec(rest)];
  const name = call?.[2] ?? struct?.[1];
  if (name) {
    const to = from + prefix.length + ((call ?? struct)?.[0].length ?? 0);
    const declarators = [{ name, arraySize: '' }];
    return { kind: call ? 'function' : 'struct', from, to, qualifiers, type: call?.[1] ?? name, declarators };
  }
  const [, type, list] = VARIABLES.exec(rest) ?? [];
  if (!list) return undefined;
  const declarators: Declarator[] = [];
  for (const item of splitList(list)) {
    const [, variable, arraySize = '', initializer] = DECLARATOR.exec(item) ?? [];
    if (!variable) return undefined;
    declarators.push({ name: variable, arraySize, initializer });
  }
  return { kind: 'variables', from, to: from + text.length, qualifiers, type, declarators };
}

/** `code` has no comments. Every branch of an `#if` is read. A list of variables with a directive in it is not. */
export function declarationsOf(code: string): Declaration[] {
  const declarations: Declaration[] = [];
  const blanked = code.replace(DIRECTIVE, (directive) => directive.replace(/./g, ' '));
  /** Each branch of an `#if` may open the same brace, so each starts from the depth at the `#if`. */
  const depthsAtIf: number[] = [];
  let [depth, start, lastBrace, isStruct] = [0, 0, 0, false];

  function endStatement(end: number): void {
    const text = blanked.slice(start, end).trimStart();
    const from = end - text.length;
    const declaration = readDeclaration(text, from);
    if (declaration && !code.slice(from, declaration.to).includes('#')) declarations.push(declaration);
    start = end;
  }

  for (const { 0: mark, index } of code.matchAll(new RegExp(`${DIRECTIVE.source}|[{};]`, 'gm'))) {
    if (mark === '{') {
      if (depth++ === 0) isStruct = /\bstruct\b/.test(blanked.slice(Math.max(start, lastBrace), index));
    } else if (mark === '}') {
      lastBrace = index;
      // A function ends at its brace, and a struct at the semicolon after it.
      if (--depth === 0 && !isStruct) endStatement(index + 1);
    } else if (mark === ';') {
      if (depth === 0) endStatement(index + 1);
    } else if (/^\s*#\s*if/.test(mark)) depthsAtIf.push(depth);
    else if (/^\s*#\s*el/.test(mark)) depth = depthsAtIf.at(-1) ?? depth;
    else if (/^\s*#\s*endif/.test(mark)) depthsAtIf.pop();
  }
  // Whatever is still open, as while a function is being typed.
  endStatement(code.length);
  return declarations;
}

export function macrosOf(code: string): string[] {
  return Array.from(code.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)/gm), ([, name]) => name);
}
