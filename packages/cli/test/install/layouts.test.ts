import { ADAPTERS } from '@test-orphan-guard/agents/adapters';
import fc from 'fast-check';
import { createScanner, parse, visit } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { receiptOf, withHooks, withoutHooks } from '../../src/install/agents/hooks-edit';
import { findHooks } from '../../src/install/agents/hooks-file';

const SPACES = ['', '', '', ' ', '\n', '\n  ', '\r\n\t', '\n\n'];
const COMMENTS = ['// mine\n', ' // a "quote", and a comma,\r\n', '/* ] } */', '/* two\n// lines */', '//\n'];

const gaps = fc.array(fc.constantFrom(...SPACES, ...SPACES, ...COMMENTS), { minLength: 1, maxLength: 23 });
const lineFor = (hook) => `test-orphan-guard hook ${hook} --agent any || echo '{}'`;

function tokensOf(text) {
  const scanner = createScanner(text, true);
  const tokens = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan())
    tokens.push(text.slice(scanner.getTokenOffset(), scanner.getPosition()));
  return tokens;
}

/** The value as JSON with these gaps, in turn, between its tokens. */
function layOut(value, between, hasTrailingCommas) {
  const tokens = tokensOf(JSON.stringify(value)).flatMap((token, index, all) =>
    hasTrailingCommas && /^[\]}]$/.test(token) && !/^[[{]$/.test(all[index - 1]) ? [',', token] : token,
  );
  return [...tokens, ''].map((token, index) => between[index % between.length] + token).join('');
}

function read(text) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  const comments = [];
  visit(text, { onComment: (offset, length) => comments.push(text.slice(offset, offset + length)) });
  return { errors, value, comments };
}

describe.for(['claude', 'gemini', 'copilot', 'cursor'])("any layout of %s's hooks", (name) => {
  const format = ADAPTERS[name].setup.hooks;
  const theirs = (command) => (format.grouped ? { hooks: [{ command }] } : { [format.commandKey]: command });
  const list = fc.array(fc.constantFrom('a // b', 'echo "}"', '/* c */').map(theirs), { maxLength: 2 });
  const events = fc.dictionary(fc.constantFrom('Other', ...format.entries.map(({ event }) => event)), list, {
    noNullPrototype: true,
  });
  const settings = fc.record(
    { url: fc.constant('https://a/b'), version: fc.constant(1), hooks: events, env: fc.constantFrom({}, { A: [1] }) },
    { requiredKeys: [], noNullPrototype: true },
  );

  function install(text) {
    const receipt = receiptOf(text, format, undefined);
    return { receipt, installed: withHooks(text, format, lineFor, receipt) };
  }

  test('gets each hook once, and comes back byte for byte', () => {
    fc.assert(
      fc.property(settings, gaps, fc.boolean(), (value, between, commas) => {
        const text = layOut(value, between, commas);
        const { receipt, installed } = install(text);
        expect(read(installed)).toMatchObject({ errors: [], comments: read(text).comments });
        expect(
          findHooks(installed, format)
            .map(({ event }) => event)
            .sort(),
        ).toEqual(format.entries.map(({ event }) => event).sort());
        expect(withHooks(installed, format, lineFor, receipt)).toBe(installed);
        expect(withoutHooks(installed, format, receipt)).toBe(text);
      }),
    );
  });

  test('keeps what the user adds, lays out anew and comments on between install and uninstall', () => {
    const [{ event }] = format.entries;
    const edits = fc.subarray([
      (value) => Object.assign(value, { added: { by: 'the user' } }),
      (value) => add(value, event, 'push'),
      (value) => add(value, event, 'unshift'),
      (value) => add(value, 'Later', 'push'),
    ]);
    function add(value, key, how) {
      value.hooks ??= {};
      value.hooks[key] ??= [];
      value.hooks[key][how](theirs(how));
    }
    fc.assert(
      fc.property(settings, edits, gaps, fc.boolean(), (value, chosen, between, commas) => {
        const { receipt, installed } = install(JSON.stringify(value));
        const [edited, expected] = [JSON.parse(installed), structuredClone(value)];
        for (const edit of chosen) for (const target of [edited, expected]) edit(target);
        // A version that the install added stays while any hook needs it.
        const hasHooks = ({ hooks = {} }) => Object.keys(hooks).length > 0;
        if (format.version && !hasHooks(value) && hasHooks(expected)) expected.version = format.version;
        const text = layOut(edited, between, commas);
        expect(read(withoutHooks(text, format, receipt))).toEqual({
          errors: [],
          value: expected,
          comments: read(text).comments,
        });
      }),
    );
  });
});

test('an edit that would not give the intended value is refused', () => {
  const entry = `{"command": "test-orphan-guard hook stop", "command": "test-orphan-guard hook stop"}`;
  expect(() => withHooks(`{"hooks": {"stop": [${entry}]}}`, ADAPTERS.cursor.setup.hooks, lineFor, {})).toThrow(
    'cannot be edited safely',
  );
});
