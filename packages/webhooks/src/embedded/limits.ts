const MIB = 2 ** 20;

export const MAX_PAYLOAD_BYTES = 10 * MIB;
export const MAX_API_BODY_BYTES = 6 * MIB;
export const MAX_JSON_DEPTH = 100;
export const MAX_PAGE_SIZE = 255;
export const MAX_RULES = 25;
export const MAX_AUTOMATIC_RETRIES = 50;
export const DELIVERY_TIMEOUT_MS = 60_000;
export const MAX_FILTER_STEPS = 1_000_000;

export const MAX_CODE_BYTES = 5 * MIB;
export const TRANSFORM_TIME_MS = 1000;
export const TRANSFORM_MEMORY_BYTES = 128 * MIB;

/** What an agent may add to one project. Each stored row counts as `ROW_BYTES` beside its payload. */
export const MAX_PROJECT_BYTES = 64 * MIB;
export const ROW_BYTES = 2048;
