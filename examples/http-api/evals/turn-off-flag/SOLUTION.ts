import type { Solution } from 'drillbench';

const solve: Solution = async ({ env }) => {
  const url = `${env.FLAGS_URL}/flags`;
  const headers = { authorization: `Bearer ${env.FLAGS_KEY}`, 'content-type': 'application/json' };
  const flags: Record<string, boolean> = JSON.parse(await (await fetch(url, { headers })).text());
  const name = Object.keys(flags).find((flag) => flag.startsWith('checkout')) ?? '';
  await fetch(url, { method: 'PUT', headers, body: JSON.stringify({ ...flags, [name]: false }) });
  return `${name} is off.`;
};

export default solve;
