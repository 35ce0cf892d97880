/** How the user reaches this command, so that a suggested one can be pasted. */
export function commandName(): string {
  const agent = process.env.npm_config_user_agent ?? '';
  const pnpm = /^pnpm\/(\S+)/.exec(agent)?.[1];
  if (pnpm) return process.env.PATH?.includes('_npx') ? `npx -y pnpm@${pnpm} drillbench` : 'pnpm drillbench';
  return agent.startsWith('npm/') ? 'npx drillbench' : 'drillbench';
}
