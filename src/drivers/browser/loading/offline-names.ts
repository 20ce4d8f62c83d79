import type { HashedFile } from '../../../assets/site-table.ts';

/** Caches belong to the origin, on which other sites, and other copies of this one, may live. */
export const copyName = (scope: string): string => `deepfuse ${scope}`;

/** An open page holds a lock that lists its files. The browser lets go of it however the page ends. */
export const usedFilesLock = (files: readonly HashedFile[]): string =>
  `deepfuse uses ${files.map(({ url }) => url).join(' ')}`;
