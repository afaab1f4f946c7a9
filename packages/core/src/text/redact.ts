const MASK = '***';
const LONGEST_SHOWN = 400;
/** Masking reads further than is shown, so that the cut cannot split a secret from what reveals it. */
const LONGEST_READ = 2000;

const SECRET_WORD =
  '(?:token|secret|passw(?:or)?d|passphrase|credentials?|cookie|signature|authorization|jwt|(?:api|access|private|client|licen[sc]e|signing|master|app|encryption)_?key|(?<![a-z])(?:key|pass|pwd|auth|pat|sig|dsn))';
const SECRET_NAME = String.raw`${SECRET_WORD}(?:[_-]\w{1,20}){0,2}`;
const VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`;

/** Every rule needs one of these. Most lines have none, and are spared the compiling of the rules. */
const MAY_HOLD_SECRET =
  /token|secret|pass|credential|cookie|sig|auth|key|pwd|pat|dsn|jwt|bearer|basic|:\/\/|-[up]|sk[-_]|gh._|xox|npm_|akia|aiza|eyj/i;

let rules: [RegExp, string][] | undefined;

const maskingRules = (): [RegExp, string][] => [
  [/\b((?:authorization|cookie): ?)[^"']+/gi, `$1${MASK}`],
  [/\b(bearer|basic) +[\w.~+/=-]{6,}/gi, `$1 ${MASK}`],
  [/(:\/\/[^\s/:@]*:)(?!\d+\/)\S+@/g, `$1${MASK}@`],
  [/(\b(?:mysql\w*|mariadb\S*|sshpass) (?:.* )?-p ?)\S+/g, `$1${MASK}`],
  [/(:\/\/)[^\s/:@]{16,}@/g, `$1${MASK}@`],
  [new RegExp(String.raw`(${SECRET_NAME}\\?["']?(?:=|: ?))(?!bearer |basic )${VALUE}`, 'gi'), `$1${MASK}`],
  [new RegExp(String.raw`((?:^|\s)--?[\w-]{0,40}?${SECRET_NAME} +)(?!-)${VALUE}`, 'gi'), `$1${MASK}`],
  [/((?:^|\s)(?:-u|--user)[ =][^\s:]+:)\S+/g, `$1${MASK}`],
  [/(\brtmps?:\/\/\S+\/)[^\s/]+/g, `$1${MASK}`],
  [/\b(?:sk[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_(?=[A-Za-z0-9]{30})|AKIA|AIza|eyJ)[\w.-]{12,}/g, MASK],
];

/** Makes text safe for a terminal: control characters, and those that reorder a line, become escapes. */
export function escapeControls(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for, and \p{Cc} is slow to load.
  return text.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return (
      { '\n': '\\n', '\t': '\\t', '\r': '\\r' }[character] ?? `\\${code.length > 2 ? 'u' : 'x'}${code.padStart(2, '0')}`
    );
  });
}

/** A command line as it may be shown or logged: secrets masked, control characters escaped, and not too long. */
export function redact(text: string): string {
  rules ??= maskingRules();
  const read = text.slice(0, LONGEST_READ);
  const masked = MAY_HOLD_SECRET.test(read)
    ? rules.reduce((line, [rule, mask]) => line.replace(rule, mask), read)
    : read;
  const isCut = masked.length > LONGEST_SHOWN || text.length > LONGEST_READ;
  return escapeControls(isCut ? `${masked.slice(0, LONGEST_SHOWN)}…` : masked);
}

/** Where the arguments are still apart, a secret is masked whole, whatever spaces or commas it holds. */
export function describeCommand({ argv, name }: { argv: string[]; name: string }): string {
  const line = argv.join(' ') || `[${name}]`;
  if (!MAY_HOLD_SECRET.test(line)) return redact(line);
  const secretOption = new RegExp(String.raw`^--?[\w-]{0,40}?${SECRET_NAME}$`, 'i');
  const secretPair = new RegExp(String.raw`^([\w-]{0,40}?${SECRET_NAME}=).+`, 'is');
  const words = argv
    .slice(0, LONGEST_READ)
    .map((word, index) =>
      secretOption.test(argv[index - 1] ?? '') && !word.startsWith('--') ? MASK : word.replace(secretPair, `$1${MASK}`),
    );
  return redact(words.join(' ') || line);
}
