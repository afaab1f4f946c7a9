import * as v from 'valibot';
import { KINDS, STOP_SIGNALS } from '../catalog/kinds';
import { messageOf } from '../errors';
import { badValue, isOff, parseAmount, parseDuration } from '../text/quantities';
import { EACH_RUN_SETTING, keyInFileOf, type SettingType } from './run-settings';
import { PARSERS } from './run-values';
import { LONGEST_CONFIRM_MS } from './settings';

// Each message completes the sentence "KEY must be …".

const optional = v.optional;

const text = v.pipe(v.string('text in quotes'), v.trim(), v.nonEmpty('text that is not empty'));
const list = v.array(text, 'a list, such as ["a", "b"]');
const filledList = v.pipe(list, v.nonEmpty('a list with at least one entry'));
const flag = v.boolean('true or false');
const share = v.pipe(v.number('a number from 0 to 1'), v.minValue(0, 'at least 0'), v.maxValue(1, 'at most 1'));

function quantity<T>(parse: (name: string, value: string | number) => T): v.GenericSchema<unknown, T> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parse('', typeof dataset.value === 'object' ? '' : String(dataset.value));
      } catch (error) {
        addIssue({ message: /must be (.*), not /s.exec(messageOf(error))?.[1] });
        return NEVER;
      }
    }),
  );
}

const duration = quantity(parseDuration);
const amountOrOff = quantity((name, value) => (isOff(value) ? ('off' as const) : parseAmount(name, value)));
const countOrOff = quantity((name, value) => {
  if (isOff(value)) return 'off' as const;
  if (/^\s*[1-9]\d{0,5}\s*$/.test(String(value))) return Number(value);
  throw badValue(name, 'a whole number above zero, or "off"', value);
});
const amount = quantity(parseAmount);

/** It stays as it was typed, since a run parses it together with its flags. */
const asTyped = (type: SettingType): v.GenericSchema<unknown, string> =>
  quantity((name, value) => {
    PARSERS[type](name, value);
    return String(value).replace(/\s/g, '');
  });

const FOR_TYPE: Partial<Record<SettingType, v.GenericSchema>> = { switch: flag, names: list };

const runEntries = Object.fromEntries(
  EACH_RUN_SETTING.filter(([, { inFile }]) => !inFile).map(([name, { type }]) => [
    keyInFileOf(name),
    optional(FOR_TYPE[type] ?? asTyped(type)),
  ]),
);

const table = <Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> =>
  v.strictObject(entries, 'a table');

const REFUSE_OR_ALLOW = '"refuse" or "allow"';

const patternSchema = table({
  name: text,
  kind: v.pipe(text, v.toLowerCase(), v.picklist(KINDS, `one of ${KINDS.join(', ')}`)),
  programs: optional(
    v.pipe(
      filledList,
      v.mapItems((name) => name.toLowerCase()),
    ),
  ),
  paths: optional(filledList),
  subcommands: optional(filledList),
  arguments: optional(filledList),
  unless: optional(list),
  overdue: optional(duration),
  grace: optional(duration),
  signal: optional(
    v.pipe(
      text,
      v.transform((name) => name.toUpperCase().replace(/^(SIG)?/, 'SIG')),
      v.picklist(STOP_SIGNALS, `one of ${STOP_SIGNALS.join(', ')}`),
    ),
  ),
});

export const configSchema = table({
  version: optional(v.literal(1, '1, the only version so far')),
  keep: optional(list),
  threshold: optional(v.pipe(v.number('a number such as 0.6'), v.gtValue(0, 'above 0'), v.maxValue(5, 'at most 5'))),
  why: optional(v.union([flag, v.pipe(text, v.toLowerCase(), v.literal('auto'))], '"auto", true or false')),
  kill_overdue: optional(flag),
  weights: optional(
    table({
      lost_owner: optional(share),
      no_ide: optional(share),
      overdue: optional(share),
      listening: optional(share),
      no_terminal: optional(share),
    }),
  ),
  runaway: optional(
    table({
      cpu_percent: optional(v.pipe(v.number('a number such as 20'), v.gtValue(0, 'above 0'))),
      age: optional(duration),
      confirm: optional(v.pipe(duration, v.maxValue(LONGEST_CONFIRM_MS, 'at most 10m'))),
    }),
  ),
  memory: optional(
    table({
      test_process_max: optional(amount),
      when_available_below: optional(amount),
      last_resort_below: optional(amount),
    }),
  ),
  daemon: optional(
    table({
      scan_interval: optional(v.pipe(duration, v.minValue(10, 'at least 10ms'))),
      dry_run: optional(flag),
      notify: optional(flag),
    }),
  ),
  run: optional(table(runEntries)),
  budget: optional(table({ memory: optional(amountOrOff), runs: optional(countOrOff), max_wait: optional(duration) })),
  hook: optional(
    table({
      memory: optional(asTyped('size')),
      idle_timeout: optional(asTyped('timeLimit')),
      allow_scripts: optional(list),
      broad_kills: optional(
        v.pipe(v.string(REFUSE_OR_ALLOW), v.toLowerCase(), v.picklist(['refuse', 'allow'], REFUSE_OR_ALLOW)),
      ),
    }),
  ),
  patterns: optional(
    v.array(
      v.pipe(
        patternSchema,
        v.check(
          ({ programs = [], paths = [] }) => [...programs, ...paths].some((glob) => /[^*/]/.test(glob)),
          'a pattern whose programs or paths name something',
        ),
      ),
      'a list of [[patterns]] tables',
    ),
  ),
});

export type Config = v.InferOutput<typeof configSchema>;
