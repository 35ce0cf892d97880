export { chooseJail, chooseSandbox } from './choose.ts';
