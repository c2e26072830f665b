/** The text of a script, which the build and Vitest both embed. */
declare module "*.js?raw" {
  const text: string;
  export default text;
}
