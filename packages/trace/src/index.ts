export { makeTraceFolder } from './folder';
export * from './format';
export { type Launch, withTrace } from './hand-on';
