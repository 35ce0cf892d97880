/** Where each part of a project is, under a trial's origin. */
export const API_PATH = '/2025-07-01';
export const OUTPOST_PATH = '/outpost/2025-07-01';
export const INGEST_PATH = '/ingest';

/** The service's own test endpoint, which answers with the code in `?status=`. */
export const MOCK_URL = 'https://mock.hookdeck.com';
