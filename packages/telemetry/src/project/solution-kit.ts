import type { Solution, SolutionContext } from '#core';

/** What a telemetry eval's scripted solutions get beside the shared context. */
export interface TelemetryKit {
  /** The time that counts as now, in ISO 8601. */
  now: string;
  /** Every row of a query, as objects, through the `sql` tool. */
  sql<Row = Record<string, unknown>>(query: string): Promise<Row[]>;
}

/** The default export of a telemetry eval's `SOLUTION.ts`, and of its wrong and alternative solutions. */
export type TelemetrySolution = Solution<TelemetryKit>;

const MOST_TOOL_ROWS = 2000;

export default function telemetryKit(ctx: SolutionContext): TelemetryKit {
  return {
    now: /The time now is (\S+Z)\./.exec(ctx.briefing)?.[1] ?? new Date().toISOString(),
    async sql<Row>(query: string) {
      const input = { query, maxRows: MOST_TOOL_ROWS };
      const { columns, rows, cut } = await ctx.callTool<{ columns: string[]; rows: unknown[][]; cut?: string }>(
        'sql',
        input,
      );
      if (!cut) return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])) as Row);
      if (!ctx.env.CLICKHOUSE_URL) throw new Error(`the result was cut: ${cut}`);
      const response = await fetch(`${ctx.env.CLICKHOUSE_URL}/?default_format=JSON`, { method: 'POST', body: query });
      if (!response.ok) throw new Error(await response.text());
      return ((await response.json()) as { data: Row[] }).data;
    },
  };
}
