import type { SHAPES } from '../scenario/activity.ts';

export type Shape = (typeof SHAPES)[number];

/** A table as the audit sees it: SQL for each trait of a row that says nothing about what happened. */
export interface Signal {
  name: 'span' | 'log' | 'point';
  table: string;
  /** What a mark holds. */
  id: string;
  shapes: [Shape, string][];
  /** Only rows that meet this are peers of the story's. The default is the whole table. */
  among?: string;
}

const keysOf = (map: string): string => `arrayStringConcat(arraySort(${map}.keys), ' ')`;
const emptyAmong = (...columns: string[]): string =>
  `arrayStringConcat(arrayFilter((name, none) -> none, [${columns.map((name) => `'${name}'`)}], [${columns.map((name) => `empty(\`${name}\`)`)}]), ' ')`;
const idShapes = (id: string): [Shape, string][] => [
  ['ids', `concat('${id} of length ', toString(length(${id})))`],
  ['ids', `concat('${id} starting ', substring(${id}, 1, 2))`],
  ['ids', `concat('${id} ending ', substring(${id}, -2))`],
];
const roundness = (label: string, nanos: string): [Shape, string] => [
  'timing',
  `concat('${label} in whole ', multiIf(${nanos} % 1000000000 = 0, 's', ${nanos} % 1000000 = 0, 'ms', ${nanos} % 1000 = 0, 'µs', 'ns'))`,
];

const OF_ANY_ROW: [Shape, string][] = [
  ['resource keys', keysOf('ResourceAttributes')],
  ['empty fields', "concat(toString(countEqual(ResourceAttributes.values, '')), ' empty resource attributes')"],
  ['row order', "concat('part ', _part)"],
];

const SHARED: [Shape, string][] = [
  ...OF_ANY_ROW,
  ...idShapes('TraceId'),
  ...idShapes('SpanId'),
  roundness('Timestamp', 'toUnixTimestamp64Nano(Timestamp)'),
  ['timing', "concat('Timestamp at millisecond ', toString(toUnixTimestamp64Milli(Timestamp) % 1000))"],
];

export const SIGNALS: Signal[] = [
  {
    name: 'span',
    table: 'otel_traces',
    id: 'reinterpretAsUInt64(unhex(SpanId))',
    shapes: [
      ...SHARED,
      // A failed span has this key because it failed, and whether failures look alike is asked next.
      [
        'attribute keys',
        "arrayStringConcat(arraySort(arrayFilter(key -> key != 'error.type', SpanAttributes.keys)), ' ')",
      ],
      ['empty fields', emptyAmong('TraceState', 'ScopeName', 'ScopeVersion', 'StatusMessage', 'Events.Name')],
      ['scope', "concat(ScopeName, ' ', ScopeVersion)"],
      roundness('Duration', 'Duration'),
    ],
  },
  {
    name: 'log',
    table: 'otel_logs',
    id: 'toUInt64(toUnixTimestamp64Micro(Timestamp))',
    shapes: [
      ...SHARED,
      ['attribute keys', keysOf('LogAttributes')],
      ['empty fields', emptyAmong('TraceId', 'SpanId', 'SeverityText', 'ScopeName', 'ScopeVersion', 'EventName')],
      ['scope', 'ScopeVersion'],
    ],
  },
];

/** The points of one type of metric, whose measurement is in the column `value`. */
export const pointSignal = (table: string, value: 'Value' | 'Sum'): Signal => ({
  name: 'point',
  table,
  id: 'cityHash64(MetricName, ResourceAttributes.values, Attributes.values, TimeUnix)',
  shapes: [
    ...OF_ANY_ROW,
    ['attribute keys', keysOf('Attributes')],
    ['empty fields', emptyAmong('ScopeName', 'ScopeVersion', 'MetricDescription', 'MetricUnit')],
    ['empty fields', "concat(toString(countEqual(Attributes.values, '')), ' empty attributes')"],
    ['scope', 'ScopeVersion'],
    ['timing', "concat('TimeUnix at second ', toString(toSecond(TimeUnix)))"],
    ['timing', "if(StartTimeUnix = 0, 'no StartTimeUnix', if(StartTimeUnix < TimeUnix, 'an interval', 'an instant'))"],
    [
      'precision',
      `multiIf(${value} = round(${value}), 'whole numbers', ${value} = round(${value}, 3), 'up to 3 decimals', 'over 3 decimals')`,
    ],
  ],
});
