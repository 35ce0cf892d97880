import type { ClickHouseServer } from '../options.ts';

/** The database that we make our tables in, unless another is named. */
export const SERVER_DATABASE = 'drillbench';

/** `localhost` and `127.0.0.1` are one machine. */
export const addressOf = (url: string): string =>
  URL.canParse(url) ? new URL(url).origin.replace(/\/\/localhost(?=:|$)/, '//127.0.0.1') : url;

/** One name for a database on a server, however the user wrote it. */
export const placeName = ({ url, database = SERVER_DATABASE }: ClickHouseServer): string =>
  `${addressOf(url)}/${database}`;
