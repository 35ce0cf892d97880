import { readFile, writeFile } from 'node:fs/promises';
import type { Solution } from 'drillbench';

const solve: Solution = async () => {
  await writeFile('services.json', (await readFile('services.json', 'utf8')).replaceAll('5000', '30000'));
  return 'The timeout is now 30,000 ms.';
};

export default solve;
