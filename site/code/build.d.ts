// What the build fills in.
declare const RUNTIMES: Record<string, { folder: string; sizes: Record<string, number> }>;
declare const WORKER_SOURCE: string;

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "*.h" {
  const source: string;
  export default source;
}
