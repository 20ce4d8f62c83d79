export const rounded = (value) => Number(value.toPrecision(3));

/** Text is set to the left. Numbers are set to the right, and a fraction has three figures. */
export function formatTable(headings, rows) {
  const format = (value) =>
    typeof value === 'number'
      ? (Number.isInteger(value) ? value : rounded(value)).toLocaleString('en')
      : value;
  const table = [headings, ...rows.map((row) => row.map(format))];
  const widths = headings.map((_, column) => Math.max(...table.map((row) => row[column].length)));
  const isNumeric = headings.map((_, column) => rows.some((row) => typeof row[column] === 'number'));
  const pad = (text, column) => text[isNumeric[column] ? 'padStart' : 'padEnd'](widths[column]);
  return table.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
