import { test } from 'uvu';

/** For a test that needs signals, symbolic links or a shell. On Windows it is counted as skipped. */
export const unixTest = process.platform === 'win32' ? test.skip : test;
