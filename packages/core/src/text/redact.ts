const MASK = '***';
const LONGEST_SHOWN = 400;
/** Masking reads further than is shown, so that the cut cannot split a secret from what reveals it. */
const LONGEST_READ = 2000;

const SECRET_WORD = 'token|secret|passw(?:or)?d|passphrase|credential|cookie|signature|authorization|jwt|webhook';
/** These are part of harmless words too, so they count only at the end of a name: `--dbPass`, but not `--author`. */
const SHORT_WORD = 'keys?|pass|pwd?|auth|dsn|salt|creds?|(?<![a-z])(?:pat|sig|pin|otp)';
const SECRET_NAME = String.raw`(?:(?:${SECRET_WORD})[\w-]{0,30}|(?:${SHORT_WORD})(?:id|(?:[_-]\w{1,20}){0,2}))`;
const VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s&"',;]+)`;

/** Programs whose secret follows a one-letter option. */
const SHORT_OPTIONS: [programs: string, letter: string][] = [
  [String.raw`mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|cypher-shell|cqlsh|7za?|login`, 'p'],
  ['redis-[a-z]+|valkey-[a-z]+', 'a'],
  [String.raw`sqlcmd|bcp|zip|unzip|mosquitto_\w+|ssh-keygen`, 'P'],
  [String.raw`ldap\w+`, 'w'],
  ['openssl', 'k'],
  ['curl', 'b'],
  ['ssh-keygen', 'N'],
];

/** A long run of letters and digits is taken for a key. */
const RANDOM_TEXT = String.raw`(?=[\w:+=-]*\d)(?=[\w:+=-]*[a-zA-Z])(?=[\w:+=-]*[a-zA-Z\d]{20})[\w:+=-]+`;

const RULES: [RegExp, string][] = [
  [/\b((?:authorization|cookie): ?)[^"']+/gi, `$1${MASK}`],
  [/\b(bearer|basic) +[\w.~+/=-]{6,}/gi, `$1 ${MASK}`],
  [/(:\/\/[^\s/:@]*:)(?!\d+\/(?:\S*[/=?])?@)\S+@/g, `$1${MASK}@`],
  ...SHORT_OPTIONS.map(([programs, letter]): [RegExp, string] => [
    new RegExp(String.raw`(\b(?:${programs})(?:\.[cm]?js)? (?:.*? )??-${letter} ?)${VALUE}`, 'g'),
    `$1${MASK}`,
  ]),
  [/(:\/\/)[^\s/:@]{16,}@/g, `$1${MASK}@`],
  [/(\bhttps?:\/\/\S{0,100}?hook[^\s/]*\/)\S+/gi, `$1${MASK}`],
  [new RegExp(String.raw`(?<=\bhttps?://\S{1,200}[/=])${RANDOM_TEXT}`, 'g'), MASK],
  [new RegExp(String.raw`((?:^|\s)--?[\w.-]{0,40}?${SECRET_NAME}=)(?!["'])\S+`, 'gi'), `$1${MASK}`],
  [new RegExp(String.raw`(${SECRET_NAME}\\?["']?(?:=|: ?))(?!bearer |basic |//)${VALUE}`, 'gi'), `$1${MASK}`],
  [new RegExp(String.raw`((?:^|\s)--?[\w.-]{0,40}?${SECRET_NAME} +)(?!-)${VALUE}`, 'gi'), `$1${MASK}`],
  [new RegExp(`((?:${SECRET_WORD}|requirepass) +)(?!-)${VALUE}`, 'gi'), `$1${MASK}`],
  [/((?:^|\s)(?:-[uU] ?|--[\w-]{0,20}user[ =])[^\s:%]+[:%])\S+/g, `$1${MASK}`],
  // A login with no scheme, as in `user:pw@tcp(host)/db`.
  [/((?:^|[\s="'])[\w.-]{1,64}:)(?![/@])[^\s@]+@/g, `$1${MASK}@`],
  [/(\b(?:sqlplus|sqlldr|expdp|impdp|rman) (?:\S+ )*?[\w=]+\/)[^\s@]+/g, `$1${MASK}`],
  [/(\brtmps?:\/\/\S+\/)[^\s/]+/g, `$1${MASK}`],
  [/\b(?:sk[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_(?=[A-Za-z0-9]{30})|AKIA|AIza|eyJ)[\w.-]{12,}/g, MASK],
  [new RegExp(String.raw`(?<=\s)(?!-)${RANDOM_TEXT}(?=\s|$)`, 'g'), MASK],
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
  const masked = RULES.reduce((line, [rule, mask]) => line.replace(rule, mask), text.slice(0, LONGEST_READ));
  const isCut = masked.length > LONGEST_SHOWN || text.length > LONGEST_READ;
  return escapeControls(isCut ? `${masked.slice(0, LONGEST_SHOWN)}…` : masked);
}

const SECRET_OPTION = new RegExp(String.raw`^--?[\w.-]{0,40}?${SECRET_NAME}$`, 'i');
const SECRET_PAIR = new RegExp(String.raw`^([\w.-]{0,40}?${SECRET_NAME}=).+`, 'is');

/** Where the arguments are still apart, a secret is masked whole, whatever spaces or commas it holds. */
export function redactWords(words: readonly string[]): string {
  const masked = words
    .slice(0, LONGEST_READ)
    .map((word, index) =>
      SECRET_OPTION.test(words[index - 1] ?? '') && !word.startsWith('--')
        ? MASK
        : word.replace(SECRET_PAIR, `$1${MASK}`),
    );
  return redact(masked.join(' '));
}
