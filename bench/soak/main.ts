// One after the other, with the same flags.
await import('./kills.ts');
await import('./volume.ts');
