import type { QueryLimits } from './engine/database.ts';

export interface ClickHouseServer {
  url: string;
  username?: string;
  password?: string;
  /** Where the tables are made. The default is `drillbench`. */
  database?: string;
}

export interface HyperdxApi {
  apiUrl: string;
  accessKey: string;
}

/** A database at a fixed address, which holds one eval and seed at a time, and any HyperDX that reads it. */
export interface Stack {
  /** A real server. */
  clickhouse?: ClickHouseServer;
  /** In its place, the embedded engine on this loopback port. With no password, it asks for none. */
  embedded?: { port: number; username?: string; password?: string };
  hyperdx?: HyperdxApi;
  /** It serves the arms that use one of these MCP servers. Omitted, it serves every other arm. */
  servers?: string[];
}

export interface TelemetryOptions {
  /** Builds the data again, once for each eval and seed. */
  reseed?: boolean;
  stacks?: Stack[];
  /** For each of an agent's queries. */
  limits?: Partial<QueryLimits>;
}
