/** A uniform whose comment gives its value, and for a number its range. */
export interface Knob {
  readonly name: string;
  readonly type: 'float' | 'int' | 'bool' | 'vec3' | 'vec4';
  readonly least: number;
  readonly most: number;
  /** A colour is 0xRRGGBB, and a switch 0 or 1. */
  readonly value: number;
  /** The rest of the comment. */
  readonly note: string;
  /** Where the value is written in the file. With none written, both are the end of the range. */
  readonly from: number;
  readonly to: number;
}

const NUMBER = String.raw`-?(?:\d+(?:\.\d+)?|\.\d+)`;
const UNIFORM =
  /^[ \t]*uniform[ \t]+(?:\w+p[ \t]+)?(float|int|bool|vec3|vec4)[ \t]+(\w+)[ \t]*;[ \t]*\/\/[ \t]*(.*)/gm;
/** Each ends with the value. */
const RANGE = new RegExp(
  String.raw`^\[?(${NUMBER})\s*(?:to|\.\.|,)\s*(${NUMBER})\]?(?:\s*=\s*(${NUMBER}))?`,
  'i',
);
const COLOUR = /^(?:=\s*)?()()(#[\da-f]{6})\b/i;
const SWITCH = /^(?:=\s*)?()()(on|off|true|false)\b/i;

function readValue(written: string): number {
  if (written[0] === '#') return Number.parseInt(written.slice(1), 16);
  return /^[a-z]/i.test(written) ? Number(/^(on|true)$/i.test(written)) : Number(written);
}

/** Reads `// 0 to 1 = 0.5`, `// #ffbd38` and `// on`. A range with no value starts at its middle. */
export function knobsOf(source: string): Knob[] {
  return [...source.matchAll(UNIFORM)].flatMap((match): Knob[] => {
    const [line, type, name, comment] = match;
    const found = (type === 'bool' ? SWITCH : type[0] === 'v' ? COLOUR : RANGE).exec(comment);
    if (!found) return [];
    const [whole, first, last, written = ''] = found;
    const [least, most] = [Math.min(+first, +last), Math.max(+first, +last)];
    const value = written ? readValue(written) : (least + most) / 2;
    const to = match.index + line.length - comment.length + whole.length;
    const note = comment.slice(whole.length).replace(/^[\s,:;-]+/, '');
    const rounded = type === 'int' ? Math.round(value) : value;
    return [
      { name, type: type as Knob['type'], least, most, value: rounded, note, from: to - written.length, to },
    ];
  });
}
