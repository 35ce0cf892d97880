import { readFile, writeFile } from 'node:fs/promises';
import type { Solution } from 'drillbench';

const solve: Solution = async () => {
  const services = JSON.parse(await readFile('services.json', 'utf8'));
  services.checkout.timeout = 30;
  await writeFile('services.json', JSON.stringify(services, null, 2));
  return 'Checkout now waits 30 seconds.';
};

export default solve;
