/** The system table of the engine's running totals. It holds no query's text. */
export const COUNTERS_TABLE = 'events';

/** A slower query is not run a second time only to be counted. */
const MAX_RECOUNT_SECONDS = 2;
const WITH_STATISTICS = /^JSON(Compact)?(Strings)?$/i;

interface Result {
  bytes: Uint8Array;
  /** In seconds. */
  elapsed: number;
}

/** Runs the query in a format. */
type Run = (format: string) => Promise<Result>;

/**
 * Finds how many rows a query scanned, which chdb's addon does not say. The JSON formats end with the figure. For the
 * others it is the rise in the engine's total, unless another query ran meanwhile; then it is run again as JSON.
 */
export class RowCounter {
  private readonly askAsJson: (sql: string) => string;
  private running = 0;
  private started = 0;

  constructor(askAsJson: (sql: string) => string) {
    this.askAsJson = askAsJson;
  }

  async count(format: string, run: Run): Promise<Result & { rowsRead: number | null }> {
    const stated = WITH_STATISTICS.test(format);
    const before = stated || this.running > 0 ? undefined : this.total();
    const turn = ++this.started;
    this.running++;
    try {
      const result = await run(format);
      if (stated) return { ...result, rowsRead: statedIn(result) };
      if (before && this.started === turn)
        return { ...result, rowsRead: this.total().rows - before.rows - before.cost };
      if (result.elapsed > MAX_RECOUNT_SECONDS) return { ...result, rowsRead: null };
      const again = run('JSONCompact');
      return { ...result, rowsRead: await again.then(statedIn, () => null) };
    } finally {
      this.running--;
    }
  }

  /** The rows read so far, and those that asking has added. */
  private total(): { rows: number; cost: number } {
    const { data, statistics } = JSON.parse(
      this.askAsJson(`SELECT sum(value) FROM system.${COUNTERS_TABLE} WHERE event = 'SelectedRows'`),
    );
    return { rows: Number(data[0][0]), cost: statistics.rows_read };
  }
}

function statedIn({ bytes }: Result): number | null {
  const end = Buffer.from(bytes.subarray(-200)).toString();
  const [, rows] = /"rows_read": (\d+),\s+"bytes_read": \d+\s+}\s+}\s*$/.exec(end) ?? [];
  return rows === undefined ? null : Number(rows);
}
