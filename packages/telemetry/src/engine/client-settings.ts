import { QueryError } from './engine.ts';

/** They shape a query's meaning or its output, and lift no limit. */
const HONOURED = new RegExp(
  `^(${[
    'param_\\w+',
    'output_format_(json|csv|tsv|pretty|decimal|write)_\\w+',
    'format_(csv|tsv)_\\w+',
    'date_time_(input|output)_format',
    'session_timezone',
    'join_(use_nulls|default_strictness)',
    'group_by_use_nulls',
    'transform_null_in',
    'union_default_mode',
    'prefer_column_name_to_alias',
    'short_circuit_function_evaluation',
    'count_distinct_implementation',
    'aggregate_functions_null_for_empty',
    'describe_\\w+',
    'extremes',
  ].join('|')})$`,
);

/** Limits, tuning and transport, which clients send as a matter of course. Ours stay in force. */
const IGNORED = new RegExp(
  `^(${[
    '(max|min|http|use|optimize|query_plan|input_format|allow_experimental)_\\w+',
    '\\w+_(overflow_mode|timeout|algorithm)',
    'readonly',
    'enable_(http_compression|analyzer|full_text_index)',
    'send_progress_in_http_headers',
    'cancel_http_readonly_queries_on_client_close',
    'cast_string_to_dynamic_use_inference',
    'output_format_native_\\w+',
    'log_comment',
  ].join('|')})$`,
);

/** Of the settings that a client asks for, those to apply. One that would silently change nothing is an error. */
export function clientSettings(asked: Iterable<[string, string]>): Record<string, string> {
  const applied: Record<string, string> = {};
  for (const [name, value] of asked) {
    if (HONOURED.test(name) && !value.includes('\0')) applied[name] = value;
    else if (!IGNORED.test(name)) {
      throw QueryError.of('READONLY', `Cannot modify '${name.slice(0, 100)}' setting in readonly mode.`);
    }
  }
  return applied;
}
