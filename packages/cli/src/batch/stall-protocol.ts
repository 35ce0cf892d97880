/** The two slots of the memory that the main thread shares with its watchdog. */
export const BEAT = 0;
export const HANDSHAKE = 1;

/** What the handshake holds: nothing yet, or whose code the main thread found itself in. */
export const ANSWER = { none: 0, scorer: 1, other: 2 };

export const BEAT_MS = 250;

/** The key of the global symbol that the watchdog calls on the main thread. */
export const ON_STALL = 'drillbench.onStall';
