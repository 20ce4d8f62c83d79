/** Takes a picture from an indented template string. */
export const drawn = ([text]) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.trim())
    .join('\n');
