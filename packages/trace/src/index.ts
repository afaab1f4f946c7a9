export { fillTraceFolder, traceCode } from './folder';
export * from './format';
export { type Launch, type TracePaths, withTrace } from './hand-on';
