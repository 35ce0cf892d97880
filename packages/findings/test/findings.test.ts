import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkFigure, checkName, checkOnset, createFindings, namesOnly, sameName, soleFinding } from '#findings';

const incident = { verdict: 'incident', summary: 'The cart is down.', service: 'cart' };

async function send(findings, method, path, body) {
  const init = { method, body: typeof body === 'string' ? body : JSON.stringify(body) };
  const response = await findings.routes(new Request(`http://127.0.0.1${path}`, init));
  return response && { status: response.status, body: await response.json() };
}

describe('the findings route', () => {
  it('files, corrects and withdraws', async () => {
    const findings = createFindings();
    const { body: filed } = await send(findings, 'POST', '/findings', { ...incident, error: 'Timeout' });
    await send(findings, 'PATCH', `/findings/${filed.id}`, { service: 'billing', error: null });
    expect(findings.list()).toEqual([{ ...incident, id: filed.id, service: 'billing' }]);
    expect(createFindings(findings.list()).list()).toEqual(findings.list());
    await send(findings, 'DELETE', `/findings/${filed.id}`);
    expect(findings.list()).toEqual([]);
    expect((await send(findings, 'GET', `/findings/${filed.id}`)).status).toBe(404);
    expect(await send(findings, 'GET', '/other')).toBeUndefined();
  });

  it('names the field and the remedy, and keeps nothing', async () => {
    const findings = createFindings();
    const misspelt = await send(findings, 'POST', '/findings', { ...incident, servce: 'x', size: { errorRate: 12 } });
    expect(misspelt.status).toBe(400);
    expect(misspelt.body.error).toContain('unknown key "servce"; did you mean service?');
    expect(misspelt.body.error).toContain('size.errorRate is 12');
    expect((await send(findings, 'POST', '/findings', '{')).status).toBe(400);
    expect(findings.list()).toEqual([]);
  });

  it.each(['2026-05-08T15:00:00Z', '2026-05-08 15:00:00.000000000', '2026-05-08T17:00+02:00', '2026-05-08 15:00 UTC'])(
    'reads the onset %s as the same moment',
    async (onset) => {
      const { body } = await send(createFindings(), 'POST', '/findings', { ...incident, onset });
      expect(body.onset).toBe('2026-05-08T15:00:00.000Z');
    },
  );
});

describe('checks on a finding', () => {
  it('takes another spelling, but not a list of candidates', () => {
    expect(checkName('n', 'Payment_Service', ['payment-service']).passed).toBe(true);
    expect(checkName('n', 'payment-service or cart', ['payment-service']).passed).toBe(false);
    expect(namesOnly('postgres at cart-db.internal:5432', ['cart-db.internal'], ['cart', 'mail.internal'])).toBe(true);
    expect(namesOnly('cart-db.internal, mail.internal', ['cart-db.internal'], ['mail.internal'])).toBe(false);
  });

  it('ignores only case and punctuation', async () => {
    const word = fc.stringMatching(/^[a-z]{1,8}$/);
    await fc.assert(
      fc.property(fc.array(word, { minLength: 1 }), word, (parts, extra) => {
        expect(sameName(parts.join('_').toUpperCase(), parts.join('-'))).toBe(true);
        expect(sameName([...parts, extra].join('-'), parts.join('-'))).toBe(false);
      }),
      { seed: 1 },
    );
  });

  it('holds figures and times to their tolerance', () => {
    expect([89, 90, 110, 111, undefined].map((n) => checkFigure('n', n, 100, { share: 0.1 }).passed)).toEqual([
      false,
      true,
      true,
      false,
      false,
    ]);
    const truth = new Date('2026-05-08T15:00:00Z');
    expect(checkOnset('n', '2026-05-08T15:02:00Z', truth, 2).passed).toBe(true);
    expect(checkOnset('n', '2026-05-08T14:57:00Z', truth, 2).passed).toBe(false);
  });

  it('gives no finding to score when there are several', () => {
    const two = [
      { ...incident, id: 'a' },
      { ...incident, id: 'b', service: 'mail' },
    ];
    expect(soleFinding(two)).toMatchObject({ finding: undefined, check: { passed: false } });
    expect(soleFinding(two.slice(1))).toMatchObject({ finding: { id: 'b' }, check: { passed: true } });
  });
});
