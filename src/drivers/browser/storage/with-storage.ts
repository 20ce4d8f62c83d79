/** Uses localStorage for something that the game can do without. A browser that blocks it gives undefined. */
export function withStorage<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
