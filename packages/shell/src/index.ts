export { type IntegrationOptions, renderIntegration } from './integration';
export { SHELLS, type Shell } from './shells';
export { describeGuarded } from './summary';
