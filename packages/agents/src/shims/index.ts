export { GUARDED_PROGRAMS, NODE_AND_MANAGERS } from '../analysis/programs';
export { renderFirstLook } from './first-look';
export { fillTemplate } from './template';
export { SHIM_MARKER, writeShims } from './write';
