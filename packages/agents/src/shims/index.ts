export { GUARDED_PROGRAMS, NODE_AND_MANAGERS } from '../analysis/programs';
export { fillTemplate } from './template';
export { renderTriage } from './triage';
export { SHIM_FOLDER_FILE, writeShims } from './write';
