const UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

/** "512 B", "1.5 GB". */
export function bytesInWords(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1);
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${UNITS[power]}`;
}
