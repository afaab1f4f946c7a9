export { type FolderSettings, loadConfig, loadSettings, loadSettingsFor } from './load';
export { foldersUpFrom, repositoryRoot } from './repository';
export { EACH_RUN_SETTING, FLAGS_WITH_VALUE, flagOf, PLACEHOLDERS, type RunSetting } from './run-settings';
export { DEFAULT_SETTINGS, type Settings } from './settings';
export { applyVariables, readSwitch } from './variables';
