/** The build inlines a text file as a string. */
declare module '*.txt' {
  const text: string;
  export default text;
}

declare module '*.ftl' {
  const text: string;
  export default text;
}

/** Its reader checks it. */
declare module '*.json' {
  const data: unknown;
  export default data;
}
