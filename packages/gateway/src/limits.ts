const MIB = 2 ** 20;

/** The largest request that a sandbox may send, which is also Anthropic's own limit. */
export const MAX_REQUEST_BYTES = 32 * MIB;
/** All the request bodies that one trial may have in memory at once. */
export const MAX_PENDING_BYTES = 128 * MIB;
/** The largest reply from a model, and the largest message from an MCP server or a project's WebSocket. */
export const MAX_REPLY_BYTES = 64 * MIB;
/** SQL and search expressions travel in URLs, which count as headers. */
export const MAX_HEADER_BYTES = 256 * 1024;
export const MAX_CONNECTIONS = 512;
/** Further calls are refused instead of going unrecorded, so that a flood cannot hide one from the scorer. */
export const MAX_CALLS = 20_000;
export const MAX_LOGGED_CHARS = 64 * 1024;
export const MAX_LOGGED_BODY_CHARS = 16 * 1024;
/** Once a trial has logged this much text, each further text keeps only `SHORT_CHARS`. */
export const MAX_TRIAL_LOG_CHARS = 32 * MIB;
export const SHORT_CHARS = 512;
/** Deeper input is logged as text, because it would overflow the stack of whatever reads the record. */
export const MAX_LOGGED_DEPTH = 64;
export const MAX_BATCHED_MESSAGES = 32;
export const MAX_QUERIES_PER_CALL = 200;
