export { checkRecords, checkRoute, diagnosis } from './conclusions.ts';
export { checkOtherRoutes, checkRetried, checkRetriesKept, checkUnchanged, settingsOf } from './guards.ts';
export { addHandlerApp, startApp } from './handler-app.ts';
export {
  burst,
  checkSetting,
  connectionsTo,
  freshRandom,
  idsAt,
  letSettle,
  needsReceivers,
  post,
  probe,
} from './probes.ts';
export { checkVerification, signedBy } from './verification.ts';
export { openWorld, RETRIES, type Route, sendHistory, times } from './world.ts';
