/**
 * The oldest browsers that the game runs in, as esbuild's targets. docs/hosting.md says which features set them,
 * and index.html checks for those. esbuild rewrites newer syntax and CSS, but adds no missing function.
 */
export const OLDEST_BROWSERS = ['chrome110', 'edge110', 'firefox125', 'safari16.4', 'ios16.4'];
