import { BadQuery } from './fragment.ts';
import { narrowed, relation, type Scope } from './scope.ts';
import { type SourceId, sourceOf } from './sources.ts';
import { autoStepSeconds, bucketOf, instant, within } from './time-range.ts';

export const MACROS =
  '$__timeFilter(column), $__timeInterval(column), $__fromTime, $__toTime, $__interval_s, $__filters and $__sourceTable';

/** Fills in a SQL tile's macros. Inside a string, a macro is only text. */
export function expandTemplate(template: string, sourceId: SourceId | undefined, scope: Scope): string {
  const step = autoStepSeconds(scope.range);
  const macro = /'(?:[^'\\]|\\.)*'|\$__(\w+)(?:\(((?:[^()]|\([^()]*\))*)\))?/gs;
  return template.replace(macro, (whole, name?: string, argument?: string) => {
    const column = (): string => {
      if (!argument?.trim()) throw new BadQuery(`$__${name} needs a column, as in $__${name}(Timestamp)`);
      return argument;
    };
    switch (name?.replace(/_ms$/, '')) {
      case undefined:
        return whole;
      case 'timeFilter':
        return within(column(), scope.range);
      case 'timeInterval':
        return bucketOf(column(), step);
      case 'fromTime':
        return instant(scope.range.start);
      case 'toTime':
        return instant(scope.range.end);
      case 'interval_s':
        return `${step}`;
      case 'filters':
        return `(${narrowed(sourceId, scope)})`;
      case 'sourceTable':
        if (sourceId === 'traces' || sourceId === 'logs') return relation(sourceOf(sourceId), scope);
        throw new BadQuery('$__sourceTable needs the sourceId "traces" or "logs"; otherwise name the table');
      default:
        throw new BadQuery(`there is no macro $__${name}; use ${MACROS}`);
    }
  });
}
