// The build loads these files as text.

declare module '*.sh' {
  const text: string;
  export default text;
}
