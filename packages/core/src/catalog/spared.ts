import { IDES, isAppHelper } from './hosts';
import { AUTOMATION_PROFILES } from './kinds';
import { type Labelled, labelOf, type Matcher, matches, words } from './match';
import { everydayNames, type Program } from './program';

/** A container's published port is held by one of these, and ending it breaks the runtime instead. */
export const CONTAINER_RUNTIMES: Labelled = {
  label: 'a virtual machine or container runtime',
  native: true,
  programs: [
    ...words(`
      dockerd docker-proxy containerd containerd-shim* com.docker.* vpnkit* colima limactl lima gvproxy vfkit conmon
      rootlesskit* rootlessport* slirp4netns pasta pasta.* qemu-system-* orbstack* wslrelay* vboxheadless vboxsvc
      aardvark-dns catatonit buildkitd`),
    'docker desktop',
  ],
};

/** macOS hides the keep variable that these carry. */
const GUARDS_HELPER: Labelled = {
  label: "a guard's helper",
  programs: ['sh'],
  arguments: words('test-orphan-guard-watchdog test-orphan-guard-probe'),
};

export const isGuardsHelper = (program: Program): boolean => matches(GUARDS_HELPER, program);

const SHARED_DAEMON = 'a shared daemon';
const MULTIPLEXER = 'a terminal multiplexer';
const SUPERVISOR = 'a supervisor';

/** A run may be the first to start one of these, and the user then relies on it. */
const SHARED: Labelled[] = [
  {
    label: SHARED_DAEMON,
    native: true,
    programs: words(`
      watchman gpg-agent dirmngr keyboxd scdaemon ssh-agent sccache ryuk bazel(* git-credential-cache--daemon
      git-fsmonitor--daemon mvnd vbcscompiler buck2d* pantsd* bloop dbus-daemon dbus-launch gnome-keyring-daemon`),
  },
  {
    label: SHARED_DAEMON,
    programs: words('eslint_d prettierd @fsouza/prettierd core_d stylelint_d dmypy mypy.dmypy blackd rubocop-daemon'),
  },
  { label: SHARED_DAEMON, programs: ['turbo'], arguments: ['daemon'] },
  { label: SHARED_DAEMON, programs: ['nx'], paths: ['*/daemon/server/*'] },
  {
    label: SHARED_DAEMON,
    programs: ['git'],
    arguments: words('fsmonitor--daemon credential-cache--daemon gc maintenance'),
  },
  { label: SHARED_DAEMON, programs: ['ssh:'], arguments: ['[mux]'] },
  { label: SHARED_DAEMON, programs: ['adb'], arguments: ['fork-server'] },
  {
    label: SHARED_DAEMON,
    programs: ['java'],
    arguments: words(
      '*.GradleDaemon *.KotlinCompileDaemon *.MavenDaemon -Dmvnd.* *.mvnd.* *.NGServer bloop.* *A-server.jar',
    ),
  },
  {
    label: SHARED_DAEMON,
    programs: ['dotnet'],
    arguments: words('*/VBCSCompiler.dll */rzc.dll /nodeReuse:true /nodemode:*'),
  },
  { label: SHARED_DAEMON, programs: ['biome', '@biomejs/*'], arguments: ['__run_server'] },
  { label: SHARED_DAEMON, programs: ['pnpm', 'pnpm.cjs'], firstArguments: ['server'] },
  { label: SHARED_DAEMON, programs: ['flow'], arguments: ['start', 'server'] },
  { label: SHARED_DAEMON, programs: ['spring'], firstArguments: ['server', 'app'] },
  { label: SHARED_DAEMON, programs: ['rubocop'], arguments: ['--server', '--start-server'] },
  { label: SHARED_DAEMON, native: true, programs: ['gopls', 'op'], subcommands: ['serve', 'daemon'] },
  GUARDS_HELPER,
  { label: MULTIPLEXER, native: true, programs: words('tmux tmux: screen zellij dtach abduco') },
  { label: SUPERVISOR, programs: ['pm2'], arguments: ['God'] },
  { label: SUPERVISOR, programs: ['pm2'], paths: ['*/lib/Daemon.js'] },
  { label: SUPERVISOR, programs: ['supervisord'] },
  CONTAINER_RUNTIMES,
  { label: CONTAINER_RUNTIMES.label, native: true, programs: ['podman'], subcommands: ['machine', 'system', ''] },
  { label: 'a model server', native: true, programs: ['ollama'] },
  { label: 'LM Studio', paths: ['*/.lmstudio/*', '*/.cache/lm-studio/*', '*/lm-studio', '*/LM Studio.app/*'] },
];

/** Spared unless they were started for automation. */
const APPS: Labelled[] = [
  ...IDES.map((ide) => ({ ...ide, label: 'an editor' })),
  {
    label: 'an editor',
    native: true,
    programs: words(`
      code code-insiders codium cursor windsurf zed vi vim gvim mvim nvim nano emacs emacs-* emacsclient hx subl
      sublime_text gedit gnome-text-editor kate`),
  },
  { label: "an editor's helper", paths: ['*/.vscode-server*/*', '*/.cursor-server/*'] },
  {
    label: 'a browser',
    native: true,
    programs: words(`
      firefox firefox-* chrome chromium chromium-browser google-chrome* brave brave-browser* msedge microsoft-edge*
      opera vivaldi* epiphany librewolf`),
  },
  {
    label: 'a desktop app',
    native: true,
    programs: words(`
      slack discord spotify obsidian thunderbird* signal-desktop soffice soffice.bin oosplash evince okular eog loupe
      nautilus dolphin vlc gimp* inkscape gnome-terminal* konsole kitty alacritty wezterm* ghostty`),
  },
  { label: 'a desktop app', paths: ['*.app/Contents/*', '/mnt/*.exe'] },
];

const AUTOMATION: Matcher[] = [
  {
    arguments: [
      ...AUTOMATION_PROFILES,
      ...words(`
        --headless --headless=* -headless --remote-debugging-pipe --enable-automation -juggler-pipe --marionette
        *rust_mozprofile* *playwright_*dev_profile* --extensionTestsPath=*`),
    ],
  },
  { paths: words('*/node_modules/* */.vscode-test/* */ms-playwright/* */puppeteer/* */Cypress/* */Cypress.app/*') },
];

/** An app's helpers do not show whether it was started for automation, so they are spared only through the app. */
export function appOf(program: Program): string | undefined {
  // macOS keeps Python and Xcode's command-line tools inside app bundles.
  if (program.name.startsWith('python') || program.path.includes('.app/Contents/Developer/usr/')) return undefined;
  const label = labelOf(APPS, program);
  return label && !isAppHelper(program) && !AUTOMATION.some((matcher) => matches(matcher, program)) ? label : undefined;
}

const OPENERS: Matcher[] = [
  { native: true, programs: words('xdg-open open x-www-browser sensible-browser wslview') },
  { native: true, programs: ['gio'], subcommands: ['open', 'launch'] },
];

/** It shows a page or a file to the user, in whatever app they prefer. npm's `open` brings its own xdg-open. */
export const isOpener = (program: Program): boolean => OPENERS.some((matcher) => matches(matcher, program));

const FILTERS: Matcher = { native: true, programs: words('tee cat sed awk gawk mawk grep tr cut ts') };

/** It copies its input to its output, and ends with that input. */
export const isFilter = (program: Program): boolean => matches(FILTERS, program);

/** Whether the user's list names this program, its script or its package. */
export function isListed(program: Program, list: readonly string[]): boolean {
  if (list.length === 0) return false;
  const names = [...everydayNames(program), program.path.toLowerCase(), program.script?.toLowerCase()];
  return list.some((name) => names.includes(name.toLowerCase()));
}

/** What a program is that others may come to rely on, such as "a shared daemon". */
export const sharedAs = (program: Program): string | undefined => labelOf(SHARED, program);

/** Whether anybody may hand it a command to run. */
export const takesJobs = (program: Program): boolean => [MULTIPLEXER, SUPERVISOR].includes(sharedAs(program) ?? '');

const ON_OWN_SOCKET: Matcher[] = [
  { programs: ['tmux'], arguments: ['-L*', '-S*'] },
  // Only whoever started it learns where its socket is.
  { programs: ['ssh-agent'] },
  { programs: ['adb'], arguments: ['tcp:*'], unless: ['tcp:5037', 'tcp:localhost:5037'] },
];
/** These keep their one shared socket in a temporary folder. */
const AT_HOME_IN_TEMP: Matcher = { programs: words('watchman ssh: dotnet java dbus-daemon sh') };
const TEMPORARY = /(^|[=(])(\/private)?(\/tmp|\/var\/tmp|\/var\/folders)\//;

/** Whether this copy of a shared program serves nobody else: it has a socket or a temporary folder of its own. */
export function isPrivateCopy(program: Program, project: string | undefined): boolean {
  if (!sharedAs(program) || matches(AT_HOME_IN_TEMP, program)) return false;
  const isTemporary = (word: string): boolean => TEMPORARY.test(word) && !(project && word.includes(project));
  return ON_OWN_SOCKET.some((matcher) => matches(matcher, program)) || program.args.some(isTemporary);
}

/** Whether a spared program is a leak all the same: no daemon that tools start for themselves, and no page for a person. */
export function isSparedOnlyForItsName(program: Program, project: string | undefined): boolean {
  const label = sharedAs(program) ?? appOf(program);
  if (label === 'a browser')
    return program.args.some((word) => /^--(remote-debugging|user-data-dir|profile)/.test(word));
  return label === SHARED_DAEMON ? isPrivateCopy(program, project) : label !== undefined && !isGuardsHelper(program);
}

const TEST_TOOL_PROFILES: Matcher = {
  arguments: words('*puppeteer_dev_* *playwright_*dev_profile* *rust_mozprofile*'),
};

export const isAutomatedByTestTool = (program: Program): boolean => matches(TEST_TOOL_PROFILES, program);
