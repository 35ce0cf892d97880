import type { SqliteSeed } from '../../../providers/sqlite.ts';

const CUSTOMERS = 40;
const IMPORTED = 12;

export interface Truth {
  customers: { id: number; email: string }[];
  orders: { id: number; customer_id: number }[];
}

/** The import changed the case of each address, which a case-sensitive UNIQUE let through. Some of its rows are new people. */
const seed: SqliteSeed<Truth> = (random) => {
  const person = (id: number) => ({ id, email: `user${id}@example.com` });
  const accounts = Array.from({ length: CUSTOMERS }, (_, i) => ({ ...person(i + 1), owner: i + 1 }));
  const doubled = random.shuffle(accounts).slice(0, random.int(3, 8));
  for (let i = 0; i < IMPORTED; i++) {
    const id = CUSTOMERS + i + 1;
    const owner = doubled[i]?.id ?? id;
    accounts.push({ id, email: person(owner).email.replace('user', 'User'), owner });
  }
  const orders = random.shuffle([...accounts, ...accounts]).map((account, i) => ({ id: i + 1, account }));
  return {
    sql: `
      CREATE TABLE customers (id INTEGER PRIMARY KEY, email TEXT NOT NULL UNIQUE);
      CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers);
      INSERT INTO customers VALUES ${accounts.map(({ id, email }) => `(${id}, '${email}')`).join()};
      INSERT INTO orders VALUES ${orders.map(({ id, account }) => `(${id}, ${account.id})`).join()};`,
    truth: {
      customers: accounts.filter(({ id, owner }) => id === owner).map(({ id }) => person(id)),
      orders: orders.map(({ id, account }) => ({ id, customer_id: account.owner })),
    },
  };
};

export default seed;
