import { unescape as percentDecoded } from 'node:querystring';
import { Transform } from 'node:stream';

const MARK = '[redacted]';
/** Shorter values, such as "true" or "test", occur in ordinary text, and masking them would damage records. */
const MIN_SECRET_LENGTH = 8;

/** So does a default password such as "postgres", and masking it in a tool's result could change a score. */
const PLAIN_WORD = /^[a-z]{1,10}$/;

const PATTERNS: Record<string, RegExp> = {
  'a model provider key': /\bsk-(?:ant-|proj-|svcacct-)[\w-]{16,}|\bsk-[A-Za-z0-9]{32,}/g,
  'a GitHub token': /\b(?:gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{40,})/g,
  'a Slack token': /\bxox[abprs]-[\w-]{20,}/g,
  'a live Stripe key': /\b[sr]k_live_[A-Za-z0-9]{20,}/g,
  'a private key': /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[A-Za-z0-9+/=\s]{0,8000}/g,
};

/** A URL's user of this length is a token, as in `https://<token>:x-oauth-basic@…`. A shorter one is more likely a name. */
const MIN_TOKEN_AS_USER = 20;

const standIns = new Set<string>();
const spellings = new Set<string>();
let longestFirst: string[] = [];
let ownPasswordsShown = false;

/** Marks a real credential, so that `redact` removes it from everything this process stores or shows. */
export function registerSecret(value: string | undefined): void {
  const secret = value?.trim().replace(/^(Bearer|Basic|Token) +/i, '');
  if (secret === undefined || secret.length < MIN_SECRET_LENGTH || PLAIN_WORD.test(secret)) return;
  if (spellings.has(secret) || standIns.has(secret)) return;
  const base64 = (text: string): string => Buffer.from(text).toString('base64').replace(/=+$/, '');
  const quoted = JSON.stringify(secret).slice(1, -1);
  for (const spelling of [secret, quoted, encodeURIComponent(secret), base64(secret), base64(`${secret}:`)]) {
    spellings.add(spelling);
  }
  longestFirst = [...spellings].sort((a, b) => b.length - a.length);
}

/** Marks a value that sandboxes are given in place of a credential, so that it is never taken for one. */
export function registerStandIn(value: string): void {
  standIns.add(value);
}

/** Marks a password that this process made up for its own loopback routes. It is a secret, unless a person is to use it. */
export function registerOwnPassword(value: string): void {
  (ownPasswordsShown ? registerStandIn : registerSecret)(value);
}

/** For a command whose job is to hand such passwords to the user. Call it before any project is leased. */
export function showOwnPasswords(): void {
  ownPasswordsShown = true;
}

/** Marks the credential in a URL of any scheme, such as a database's: as written, decoded, and as HTTP would send it. */
export function registerUrlPassword(text: string): void {
  const [, user = '', password = ''] = /^[a-z][\w+.-]*:\/\/([^/@:]*)(?::([^/@]*))?@/i.exec(text) ?? [];
  const isToken = /^https?:/i.test(text) && user.length >= MIN_TOKEN_AS_USER;
  const secrets = [password, isToken ? user : ''].filter((part) => part !== '' && !part.includes('${'));
  for (const secret of secrets.flatMap((part) => [part, percentDecoded(part)])) registerSecret(secret);
  if (secrets.some((secret) => spellings.has(secret))) registerSecret(percentDecoded(`${user}:${password}`));
}

/** Whether a variable or header with this name is taken to hold a credential. */
export function isSecretName(name: string): boolean {
  return /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|AUTHORIZATION|AUTH|COOKIE)$/i.test(name);
}

/** The same, given its value. `SORT_KEY=createdAt` names a field, and masking that word would spoil every record that has one. */
export function holdsCredential(name: string, value: string): boolean {
  const mayNameField =
    /[_-]KEY$/i.test(name) && !/API|APP|ACCESS|SECRET|PRIVATE|AUTH|SIGN|CRYPT|MASTER|ADMIN/i.test(name);
  return isSecretName(name) && !(mayNameField && /^[a-z]{2,12}([A-Z_][a-z]{1,12}){1,2}$/.test(value));
}

/** Text with every registered secret masked, and unless `patterns` is false, anything shaped like a well-known key. */
export function redact(text: string, { patterns = true }: { patterns?: boolean } = {}): string {
  let clean = text;
  for (const secret of longestFirst) clean = clean.replaceAll(secret, MARK);
  for (const pattern of patterns ? Object.values(PATTERNS) : []) clean = clean.replace(pattern, MARK);
  return clean;
}

/** Latin-1 maps bytes to characters one to one, so whatever is not a secret comes out as it went in. */
const secretsAsLatin1 = (): string[] => longestFirst.map((secret) => Buffer.from(secret).toString('latin1'));

const without = (text: string, secrets: string[]): string =>
  secrets.reduce((rest, secret) => rest.replaceAll(secret, MARK), text);

/** Masks every registered secret in any bytes. */
export function redactBytes(bytes: Buffer): Buffer {
  return Buffer.from(without(bytes.toString('latin1'), secretsAsLatin1()), 'latin1');
}

/** The same for a stream. It holds back only an end that may be the start of a secret. */
export function redactingStream(): Transform {
  const secrets = secretsAsLatin1();
  let held = '';
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const text = without(held + chunk.toString('latin1'), secrets);
      const cut = secrets.reduce((first, secret) => Math.min(first, unfinishedFrom(text, secret)), text.length);
      held = text.slice(cut);
      done(null, Buffer.from(text.slice(0, cut), 'latin1'));
    },
    flush: (done) => done(null, Buffer.from(held, 'latin1')),
  });
}

/** Where the text ends in the start of a secret, or else its length. */
function unfinishedFrom(text: string, secret: string): number {
  let at = text.indexOf(secret.charAt(0), text.length - secret.length + 1);
  while (at >= 0 && !secret.startsWith(text.slice(at))) at = text.indexOf(secret.charAt(0), at + 1);
  return at < 0 ? text.length : at;
}

/** `JSON.stringify` with every string redacted. */
export function redactedJson(value: unknown, indent?: number): string {
  const text = JSON.stringify(value, null, indent);
  if (findSecret(text) === undefined) return text;
  return JSON.stringify(value, redactMember, indent);
}

function redactMember(_key: string, member: unknown): unknown {
  if (typeof member === 'string') return redact(member);
  if (typeof member !== 'object' || member === null || Array.isArray(member)) return member;
  return Object.fromEntries(Object.entries(member).map(([key, inner]) => [redact(key), inner]));
}

/** What kind of secret the text holds, if any. It never returns the secret itself. */
export function findSecret(text: string): string | undefined {
  if (longestFirst.some((secret) => text.includes(secret))) return 'a configured credential';
  // In JSON text an escaped line end would hide the word boundary before a key.
  const spaced = text.replace(/\\[nrt]/g, ' ');
  return Object.entries(PATTERNS).find(([, pattern]) => spaced.search(pattern) >= 0)?.[0];
}
