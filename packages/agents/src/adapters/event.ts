// What the hook needs for its triage, which comes before every command. It imports only names.

export { AGENT_NAMES, type AgentName } from '@test-orphan-guard/core/catalog';

/** An agent's JSON, of which no field can be relied on. */
export type Payload = Partial<Record<string, unknown>>;

export const fieldsOf = (value: unknown): Payload => (typeof value === 'object' && value ? (value as Payload) : {});

export const nonEmptyString = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

export function parsePayload(text: string): Payload {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

/** The tool's arguments, wherever an agent puts them. Copilot's documentation has them as JSON inside a string. */
export function toolInputOf(payload: Payload): Payload {
  const input = payload.tool_input ?? payload.toolArgs ?? payload;
  return typeof input === 'string' ? parsePayload(input) : fieldsOf(input);
}

export const isFromCursor = (payload: Payload): boolean => Boolean(payload.cursor_version);
