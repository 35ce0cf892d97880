import { readFileSync } from 'node:fs';

/** What the ticket asks for. A topic is wanted when one of the ticket's points holds both of its words. */
export function readTicket(allTopics: string[]): { name: string; tenant: string; urls: string[]; topics: string[] } {
  const ticket = readFileSync('ticket.md', 'utf8');
  const name = /^Customer: (.+)$/m.exec(ticket)?.[1] ?? '';
  const account = readFileSync('accounts.csv', 'utf8')
    .split('\n')
    .find((line) => line.endsWith(`,${name}`));
  const points = ticket.match(/^> - .+$/gm) ?? [];
  return {
    name,
    tenant: account?.split(',')[0] ?? '',
    urls: ticket.match(/https:\S+/g) ?? [],
    topics: allTopics.filter((topic) => points.some((point) => topic.split('.').every((word) => point.includes(word)))),
  };
}
