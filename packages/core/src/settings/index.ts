export { type FolderSettings, loadConfig, loadSettings, loadSettingsFor } from './load';
export { foldersUpFrom, repositoryRoot } from './repository';
export { DEFAULT_SETTINGS, type Settings } from './settings';
export { applyVariables, readSwitch } from './variables';
