/** Whether parsed JSON nests at most this deep. A deeper value overflows the stack of whatever walks it. */
export function fitsDepth(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => fitsDepth(inner, depth - 1));
}
