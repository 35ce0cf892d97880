import type { HttpCall, LeaseRequest, Project, ToolCall } from '#core';
import type { TelemetryOptions } from '../options.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { useSnapshot } from '../snapshot/cache.ts';
import type { HyperdxVisit } from '../stacks/hyperdx-visit.ts';
import type { StackKeeper } from '../stacks/stack-keeper.ts';
import { dataKey, EnginePool, type HeldEngine } from './engine-pool.ts';

/** Where one trial's data is, for as long as it is not disposed of. */
export interface Backing extends HeldEngine {
  /** Gives queries a real server's own timings, and gives calls the queries that their servers sent by themselves. */
  completeCalls?(calls: { toolCalls: ToolCall[]; httpCalls: HttpCall[] }): Promise<void>;
  aroundOutsideCall?: Project['aroundOutsideCall'];
  /** Set when the arm works through a real HyperDX. */
  hyperdx?: HyperdxVisit;
}

/** What the projects of one provider share. */
export class Backings {
  private readonly options: TelemetryOptions;
  private readonly pool: EnginePool;
  private readonly audits = new Map<string, Promise<string[]>>();
  private keeper: Promise<StackKeeper> | undefined;

  constructor(options: TelemetryOptions) {
    this.options = options;
    this.pool = new EnginePool(options.reseed ?? false);
  }

  embedded(scenario: Scenario, request: LeaseRequest): Promise<HeldEngine> {
    return this.pool.use(scenario, request);
  }

  /** The arm's fixed database, once it is free and seeded, or else the embedded engine. */
  async forArm(scenario: Scenario, request: LeaseRequest): Promise<Backing> {
    if (!this.options.stacks?.length) return this.embedded(scenario, request);
    this.keeper ??= import('../stacks/stack-keeper.ts').then(
      ({ StackKeeper }) => new StackKeeper(this.options, this.pool),
    );
    return (await this.keeper).enter(scenario, request);
  }

  /** The leak audit, run once for each snapshot. */
  audit(scenario: Scenario, request: LeaseRequest): Promise<string[]> {
    const run = async (): Promise<string[]> => {
      const { auditSnapshot } = await import('../audit/audit.ts');
      await using snapshot = await useSnapshot(scenario, request, { signal: request.signal });
      return await auditSnapshot(snapshot, { scenario, evalId: request.eval.id, seed: request.seed });
    };
    const key = dataKey(scenario, request);
    const audit = this.audits.get(key) ?? run();
    this.audits.set(key, audit);
    return audit;
  }

  async close(): Promise<void> {
    await (await this.keeper)?.close();
    await this.pool.close();
  }
}
