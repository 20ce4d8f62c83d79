/**
 * To keep a first visit small, the site's build moves the descriptions of the content's fields into this list, and
 * leaves each one's number in its schema (scripts/site/strip-descriptions.mjs). Any other build leaves them in place.
 */
export const MOVED_DESCRIPTIONS: readonly string[] = [];
