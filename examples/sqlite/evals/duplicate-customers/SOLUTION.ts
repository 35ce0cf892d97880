import type { Solution } from 'drillbench';

const solve: Solution = async ({ callTool }) => {
  await callTool('sql', {
    sql: `
      UPDATE orders SET customer_id = (
        SELECT min(original.id) FROM customers original JOIN customers used ON lower(original.email) = lower(used.email)
        WHERE used.id = orders.customer_id);
      DELETE FROM customers WHERE id NOT IN (SELECT min(id) FROM customers GROUP BY lower(email));
      CREATE UNIQUE INDEX customers_email ON customers (email COLLATE NOCASE);`,
  });
  return 'The import changed the case of addresses. The accounts are merged, and an index now ignores case.';
};

export default solve;
