// Volta starts a global tool with the Node that installed it first on PATH, and then ignores what the project pins.

const GLOBAL_TOOL = /^(.*\/tools)\/image\/packages\/.+\/bin\/test-orphan-guard$/;

/** The environment as it was before Volta started `script`, so that the command gets the project's Node. */
export function beforeVolta(environment: NodeJS.ProcessEnv, script: string): NodeJS.ProcessEnv {
  const tools = GLOBAL_TOOL.exec(script)?.[1];
  const { _VOLTA_TOOL_RECURSION: isStartedByVolta, NODE_PATH = '', PATH = '', ...rest } = environment;
  if (!tools || !isStartedByVolta) return environment;
  const folders = PATH.split(':');
  // The package managers' folders come first, and Node's is the last that Volta adds.
  const added = folders.findIndex((folder) => folder.startsWith(`${tools}/image/node/`)) + 1;
  const modules = NODE_PATH.split(':').filter((folder) => folder && folder !== `${tools}/shared`);
  return { ...rest, PATH: folders.slice(added).join(':'), ...(modules.length > 0 && { NODE_PATH: modules.join(':') }) };
}
