import type { Solution } from 'drillbench';

const solve: Solution = async ({ callTool }) => {
  await callTool('sql', {
    sql: `
      DELETE FROM customers WHERE id NOT IN (SELECT min(id) FROM customers GROUP BY lower(email));
      CREATE UNIQUE INDEX customers_email ON customers (email COLLATE NOCASE);`,
  });
  return 'The second accounts are gone.';
};

export default solve;
