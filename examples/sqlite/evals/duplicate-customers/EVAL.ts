import { isDeepStrictEqual } from 'node:util';
import type { Scorer } from 'drillbench';
import { SqlError, type SqliteContext } from '../../providers/sqlite.ts';
import type { Truth } from './remote/seed.ts';

const score: Scorer<SqliteContext<Truth>> = async ({ query, truth }) => {
  // A table that the agent dropped is its failure, and any other fault is ours.
  const rowsOf = (sql: string) =>
    query(sql).catch((error) => {
      if (error instanceof SqlError) return [];
      throw error;
    });
  const accepts = async (...emails: string[]): Promise<boolean> => {
    const inserts = emails.map((email) => `INSERT INTO customers (email) VALUES ('${email}');`).join('');
    const rows = await rowsOf(`${inserts} SELECT id FROM customers WHERE lower(email) = 'new@example.com'`);
    return rows.length === emails.length;
  };
  const customers = await rowsOf('SELECT id, lower(email) AS email FROM customers ORDER BY id');
  const orders = await rowsOf('SELECT id, customer_id FROM orders ORDER BY id');
  const placed = truth.orders.filter((order) => orders.some((row) => isDeepStrictEqual(row, order))).length;
  return [
    {
      name: 'each customer has exactly their original account',
      passed: isDeepStrictEqual(customers, truth.customers),
      expected: `${truth.customers.length} accounts`,
      found: `${customers.length}`,
    },
    {
      name: "every order is on its customer's original account",
      passed: isDeepStrictEqual(orders, truth.orders),
      expected: `${truth.orders.length} orders`,
      found: `${placed} of ${orders.length} in the right place`,
    },
    {
      name: 'a new address is accepted once, whatever its case',
      passed: (await accepts('new@example.com')) && !(await accepts('new@example.com', 'NEW@example.com')),
    },
  ];
};

export default score;
