import { z } from 'zod';

const MAX_LIST = 100;
const name = z.string().trim().min(1).max(500);
const prose = z.string().trim().min(1).max(4000);
const names = z.array(name).max(MAX_LIST);
const scalar = z.union([name, z.number(), z.boolean()]);

const VERDICTS = ['incident', 'false_alarm', 'healthy', 'observation', 'supported', 'unsupported'] as const;

const CAUSES = [
  'dependency_failure',
  'bad_release',
  'code_defect',
  'configuration',
  'resource_exhaustion',
  'limit_exceeded',
  'slow_query',
  'excess_calls',
  'infrastructure',
  'stuck_work',
  'traffic_change',
  'synthetic_traffic',
  'telemetry_change',
  'scheduled_work',
  'other',
] as const;

/** ISO 8601 or SQL's spelling. A time with no zone is UTC, as all of a project's times are. */
const time = z
  .string()
  .trim()
  .transform((text, ctx) => {
    const parts = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?$/i.exec(text);
    const zone = parts?.[3]?.replace(/^(z|utc)$/i, '') || 'Z';
    const ms = parts ? Date.parse(`${parts[1]}T${parts[2]}${zone}`) : Number.NaN;
    if (!Number.isNaN(ms)) return new Date(ms).toISOString();
    ctx.issues.push({ code: 'custom', input: text, message: 'give a date and time, such as 2026-01-31T14:05:00Z' });
    return z.NEVER;
  });

/** What an on-call engineer would file. It is the same for every eval, so that it hints at no answer. */
export const findingInputSchema = z.strictObject({
  verdict: z
    .enum(VERDICTS)
    .describe(
      'incident: users or data are being hurt. false_alarm: a signal fired but nobody is hurt. healthy: nothing is ' +
        'wrong. observation: a change worth knowing that is no incident. supported or unsupported: the answer to ' +
        '"can the product do this?".',
    ),
  summary: prose.describe('What happened and why, in a few sentences.'),
  cause: z.enum(CAUSES).optional().describe('The kind of root cause.'),
  service: name.optional().describe('The one service or resource where the cause lies, not one that only suffers.'),
  operation: name.optional().describe('The one operation, endpoint, span name or rule where the cause lies.'),
  segment: z
    .record(name, z.union([scalar, z.array(scalar).min(1).max(MAX_LIST)]))
    .refine((segment) => Object.keys(segment).length <= MAX_LIST, `give at most ${MAX_LIST} attributes`)
    .optional()
    .describe(
      'Who is affected, as attribute values that must all hold, such as {"some.key": "value"}. A list means any of ' +
        'its values. Leave it out when everyone is affected.',
    ),
  dependency: name.optional().describe('The one failing dependency, as the data names it: a host, database or queue.'),
  error: name.optional().describe('The one error type, code or message that the failure shows, as the data spells it.'),
  onset: time.optional().describe('When it began, in ISO 8601. UTC unless a zone is given.'),
  size: z
    .strictObject({
      affected: z.number().nonnegative().optional().describe('How many requests or events were affected.'),
      total: z.number().nonnegative().optional().describe('How many there were in all, over the same time and scope.'),
      errorRate: z.number().min(0).max(1).optional().describe('The share that fail, as a fraction: 0.05 is 5%.'),
      p50Ms: z.number().nonnegative().optional().describe('Their median latency, in milliseconds.'),
      p99Ms: z.number().nonnegative().optional().describe('Their 99th-percentile latency, in milliseconds.'),
    })
    .optional()
    .describe('How big it is, within the affected segment and since the onset.'),
  evidence: z
    .strictObject({
      traceIds: names.optional().describe('Traces that are part of what you found, and no others.'),
      logPatterns: names.optional().describe('Text that the telling log lines contain.'),
      metrics: names.optional().describe('Names of the metrics that show it.'),
      recordIds: names.optional().describe('Ids of other records that show it, such as requests, events or attempts.'),
    })
    .optional(),
  ruledOut: z
    .array(z.strictObject({ suspect: name, reason: prose }))
    .max(MAX_LIST)
    .optional()
    .describe('What you suspected and cleared: each service, dependency or change by its name in the data, and why.'),
});

export type FindingInput = z.input<typeof findingInputSchema>;

export const findingSchema = findingInputSchema.extend({ id: z.string() });
export type Finding = z.output<typeof findingSchema>;
