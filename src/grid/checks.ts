// Arguments are checked once, where they come in, so that the inner loops need not.

/** Keeps every index and slope within 32 bits. */
export const LONGEST_SIDE = 8192;

interface Shape {
  readonly width: number;
  readonly height: number;
}

function describe(value: unknown): string {
  return typeof value === 'number' || value === undefined ? String(value) : `a value of type ${typeof value}`;
}

export function checkWhole(name: string, value: number, least: number, most = Infinity): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? ` of ${least} or more` : ` from ${least} to ${most}`;
  const wanted = `a whole number${least === -Infinity ? '' : range}`;
  throw new RangeError(`${name} must be ${wanted}, not ${describe(value)}`);
}

/** A radius or a cost limit, for which Infinity means none. */
export function checkLimit(name: string, value: number): void {
  if (typeof value === 'number' && value >= 0) return;
  throw new RangeError(`${name} must be 0 or more, not ${describe(value)}`);
}

export function checkPercent(name: string, value: number): void {
  if (typeof value === 'number' && value >= 0 && value <= 100) return;
  throw new RangeError(`${name} must be from 0 to 100, not ${describe(value)}`);
}

export function checkCell(name: string, { width, height }: Shape, cell: number): void {
  if (Number.isInteger(cell) && cell >= 0 && cell < width * height) return;
  throw new RangeError(`${name} must be a cell of the ${width}×${height} map, not ${describe(cell)}`);
}

export function checkSize({ width, height }: Shape): void {
  checkWhole('width', width, 0, LONGEST_SIDE);
  checkWhole('height', height, 0, LONGEST_SIDE);
}

/** `madeFor` is the size for which the caller set its memory aside. */
export function checkGrid(grid: Shape & { readonly cells: Uint8Array }, madeFor: Shape = grid): void {
  const { width, height, cells } = grid;
  if (cells?.length !== width * height)
    throw new TypeError('the grid must be a whole grid, with width × height cells; clone a slice to get one');
  if (width !== madeFor.width || height !== madeFor.height)
    throw new RangeError(`the grid must be ${madeFor.width}×${madeFor.height}, not ${width}×${height}`);
}

export function checkTable(name: string, table: Uint8Array): void {
  if (!ArrayBuffer.isView(table))
    throw new TypeError(`${name} must be a table from cellTest or cellCosts, not ${describe(table)}`);
}

/** Refuses another library's options. As in TypeScript, an object with one known option may hold other things too. */
export function checkOptions(options: object, known: readonly string[]): void {
  const wanted = `the options are { ${known.join(', ')} }`;
  if (typeof options !== 'object' || options === null)
    throw new TypeError(`${wanted}, not ${describe(options)}`);
  const [first] = Object.keys(options);
  if (first !== undefined && !known.some((name) => name in options))
    throw new TypeError(`there is no option ${first}; ${wanted}`);
}

export function checkList(name: string, list: ArrayLike<unknown>): void {
  if (typeof list?.length !== 'number' || typeof list === 'function')
    throw new TypeError(`${name} must be an array, not ${describe(list)}`);
}

export function checkRandom(random: Uint32Array): void {
  if (!ArrayBuffer.isView(random) || !(random[0] | random[1] | random[2] | random[3]))
    throw new TypeError(`random must come from createRandom, not ${describe(random)}`);
}
