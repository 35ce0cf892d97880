/** Undefined means that the operator does not apply to these types, which matches neither it nor its opposite. */
type Operator = (value: unknown, operand: unknown) => boolean | undefined;

export function isScalar(value: unknown): boolean {
  return value === null || ['string', 'number', 'boolean'].includes(typeof value);
}

export function looselyEqual(a: unknown, b: unknown): boolean {
  // biome-ignore lint/suspicious/noDoubleEquals: the service's filters take "1" to equal 1
  return a == b;
}

function isOrdered(value: unknown): value is string | number {
  return typeof value === 'string' || typeof value === 'number';
}

const comparable = (value: unknown): unknown => (isScalar(value) ? value : JSON.stringify(value));
const equals: Operator = (value, operand) => looselyEqual(comparable(value), comparable(operand));

const within: Operator = (value, operand) => {
  if (Array.isArray(operand))
    return isScalar(value) && operand.every(isOrdered) ? operand.some((item) => item === value) : undefined;
  return typeof value === 'string' && isOrdered(operand) ? value.includes(String(operand)) : undefined;
};

function opposite(operator: Operator): Operator {
  return (value, operand) => operator(value, operand) === false;
}

function ordering(holds: (value: string | number, operand: string | number) => boolean): Operator {
  return (value, operand) => isOrdered(value) && isOrdered(operand) && holds(value, operand);
}

function affix(side: 'startsWith' | 'endsWith'): Operator {
  return (value, operand) => {
    const choices: unknown[] = Array.isArray(operand) ? operand : [operand];
    if (typeof value !== 'string' || !choices.every((choice) => typeof choice === 'string')) return false;
    return choices.some((choice) => value[side](choice));
  };
}

export const OPERATORS = new Map<string, Operator>([
  ['$eq', equals],
  ['$neq', opposite(equals)],
  ['$in', within],
  ['$nin', opposite(within)],
  ['$gt', ordering((value, operand) => value > operand)],
  ['$gte', ordering((value, operand) => value >= operand)],
  ['$lt', ordering((value, operand) => value < operand)],
  ['$lte', ordering((value, operand) => value <= operand)],
  ['$startsWith', affix('startsWith')],
  ['$endsWith', affix('endsWith')],
  ['$exist', (value, operand) => operand === (value !== undefined)],
]);
