import { MAX_FILTER_STEPS } from '../limits.ts';
import type { RequestData } from '../model/history.ts';
import type { RequestFilter } from '../model/rules.ts';
import { stepsOf, valuesAt } from './field-path.ts';
import { isScalar, looselyEqual, OPERATORS } from './filter-operators.ts';

/** What a `$ref` is resolved against, and the work that this match may still do. */
interface Scope {
  root: unknown;
  indexes: number[];
  budget: { steps: number };
}

/** Whether a JSON value matches a pattern in the service's filter language. A pattern that makes no sense matches nothing. */
export function matchesFilter(value: unknown, pattern: unknown): boolean {
  try {
    return matches(value, pattern, { root: value, indexes: [], budget: { steps: MAX_FILTER_STEPS } });
  } catch (error) {
    // The budget ran out, or a `$ref` led back to itself.
    if (error instanceof RangeError) return false;
    throw error;
  }
}

/** The parts of a request that a filter rule does not let through. */
export function failingParts(data: RequestData, filter: RequestFilter): string[] {
  const parts = { headers: data.headers, body: data.body, query: data.parsed_query, path: data.path };
  return (['headers', 'body', 'query', 'path'] as const).filter((part) => {
    const pattern = filter[part];
    return pattern !== undefined && pattern !== null && !matchesFilter(parts[part], pattern);
  });
}

export function matchesRequest(data: RequestData, filter: RequestFilter): boolean {
  return failingParts(data, filter).length === 0;
}

function member(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
}

function spend(scope: Scope, steps: number): void {
  scope.budget.steps -= steps;
  if (scope.budget.steps < 0) throw new RangeError('the filter takes too long');
}

/** Fails the whole pattern around it, which a `$not` or an `$or` further out can still turn into a match. */
class BadReference extends Error {}

/** A whole pattern, which is where `$not` and `$and` have a meaning. */
function matches(value: unknown, pattern: unknown, scope: Scope): boolean {
  try {
    return allPartsMatch(value, pattern, scope);
  } catch (error) {
    if (error instanceof BadReference) return false;
    throw error;
  }
}

function allPartsMatch(value: unknown, pattern: unknown, scope: Scope): boolean {
  spend(scope, 1);
  if (pattern === null) return false;
  const entries = typeof pattern === 'object' ? Object.entries(pattern) : undefined;
  const excluded = member(pattern, '$not');
  if (excluded && matches(value, excluded, scope)) return false;
  if (excluded && entries?.length === 1) return true;
  if (!entries || isScalar(value) || Array.isArray(value))
    return fieldMatches(value, pattern, { ...scope, root: value });
  return entries.every(([key, inner]) => {
    if (key === '$not') return true;
    if (key === '$or' && Array.isArray(inner)) return inner.some((choice) => matches(value, choice, scope));
    if (key === '$and' && Array.isArray(inner)) return inner.every((part) => matches(value, part, scope));
    const field = member(value, key);
    if (field === undefined && (value === undefined || member(inner, '$exist') !== false)) return false;
    return fieldMatches(field, inner, scope);
  });
}

function fieldMatches(value: unknown, pattern: unknown, scope: Scope): boolean {
  spend(scope, 1);
  if (Array.isArray(value)) return listMatches(value, pattern, scope);
  if (isScalar(pattern)) return isScalar(value) && looselyEqual(value, pattern);
  const choices = member(pattern, '$or');
  if (Array.isArray(choices)) return choices.some((choice) => matches(value, choice, scope));
  if (member(pattern, '$ref')) return fieldMatches(value, resolve(pattern, scope), scope);
  const verdict = applyOperators(value, pattern, scope, (operand) => resolve(operand, scope));
  return verdict ?? (!isScalar(value) && matches(value, pattern, scope));
}

function listMatches(items: unknown[], pattern: unknown, scope: Scope): boolean {
  const holds = (wanted: unknown): boolean =>
    items.some((item, index) => fieldMatches(item, wanted, { ...scope, indexes: [...scope.indexes, index] }));
  if (Array.isArray(pattern)) return pattern.every(holds);
  return applyOperators(items, pattern, scope, (operand) => operand) ?? holds(pattern);
}

/** Undefined when the pattern holds no operator. */
function applyOperators(
  value: unknown,
  pattern: unknown,
  scope: Scope,
  operandOf: (written: unknown) => unknown,
): boolean | undefined {
  const used = [...OPERATORS].filter(([name]) => member(pattern, name) !== undefined);
  if (used.length === 0) return undefined;
  return used.every(([name, operator]) => {
    const operand = operandOf(member(pattern, name));
    spend(scope, (JSON.stringify([value, operand]).length >> 6) + 1);
    return operator(value, operand) === true;
  });
}

/** The field that a `{$ref}` names, or any other value as it is. Paths are only ever walked, never evaluated. */
function resolve(operand: unknown, { root, indexes }: Scope): unknown {
  const path = member(operand, '$ref');
  if (!path) return operand;
  if (typeof path !== 'string' || isScalar(root)) throw new BadReference();
  if (path.split('[$index]').length - 1 > indexes.length) throw new BadReference();
  const positions = [...indexes];
  const steps = stepsOf(path.replace(/^\$(?=[.[])/, '')).map((step) =>
    step === '$index' ? String(positions.shift()) : step,
  );
  return valuesAt(root, steps)[0] ?? null;
}
