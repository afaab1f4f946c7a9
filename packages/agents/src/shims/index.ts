export { GUARDED_PROGRAMS } from '../analysis/programs';
export { renderFirstLook } from './first-look';
export { fillTemplate } from './template';
export { SHIM_MARKER, writeShims } from './write';
