export const SERIES_COLOURS: string[] = [
  "var(--one)",
  "var(--two)",
  "var(--three)",
  "var(--four)",
  "var(--muted)",
];

export const STYLE = `
:root { color-scheme: light dark; --ink: #1b2420; --muted: #5b6761; --paper: #fafbf9; --card: #fff; --rule: #dde3de;
  --one: #17794f; --two: #b4550e; --three: #2f62c4; --four: #8e44ad; }
@media (prefers-color-scheme: dark) { :root { --ink: #e4eae6; --muted: #9ba8a1; --paper: #121715; --card: #1a211e; --rule: #2e3934;
  --one: #56c796; --two: #f0a05a; --three: #7fa8f5; --four: #c892e0; } }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 72rem; padding: 1.5rem; font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); }
h1 { margin: .5rem 0 0; font-size: 1.7rem; overflow-wrap: anywhere; }
h2 { margin: 0 0 .5rem; font-size: 1.1rem; }
h3 { margin: 0 0 .25rem; font-size: .9rem; color: var(--muted); }
p { margin: .5rem 0 0; max-width: 60rem; color: var(--muted); overflow-wrap: anywhere; }
a { color: var(--one); }
nav { display: flex; gap: 1.25rem; margin-top: .5rem; }
section { margin-top: 1.25rem; padding: 1rem 1.25rem; background: var(--card); border: 1px solid var(--rule); border-radius: .6rem; overflow-x: auto; }
summary { margin-top: 1.25rem; font-size: 1.1rem; font-weight: 600; cursor: pointer; }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); gap: 1rem; margin: 0 0 .5rem; }
dt { color: var(--muted); font-size: .85rem; }
dd { margin: 0; font-size: 1.5rem; font-weight: 600; overflow-wrap: anywhere; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .6rem; text-align: left; border-bottom: 1px solid var(--rule); }
td { overflow-wrap: anywhere; min-width: 5rem; }
th { color: var(--muted); font-weight: 500; vertical-align: bottom; }
.figure { text-align: right; }
td.figure { white-space: nowrap; min-width: 0; }
svg { display: block; margin-bottom: .75rem; font-size: 13px; }
.panes { display: grid; grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr)); gap: 1rem; }
pre { margin: 0; max-height: 70vh; padding: .75rem; overflow: auto; font: 12.5px/1.45 ui-monospace, monospace; background: var(--paper); border-radius: .4rem; }
`;
