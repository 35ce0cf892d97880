/** Asks a yes-or-no question on a terminal. Anywhere else the answer is no. */
export async function ask(message: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const { default: confirm } = await import('@inquirer/confirm');
  try {
    return await confirm({ message, default: false }, { output: process.stderr });
  } catch (error) {
    // The prompt reads Ctrl-C as a key, so no signal was sent.
    process.emit('SIGINT');
    throw error;
  }
}
