/** The report before anything is put in it. It may load nothing and run nothing. */
export const EMPTY_PAGE = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Fusillade balance report</title>
<style>
:root { color-scheme: light dark; --faint: color-mix(in srgb, currentColor 62%, transparent); --rule: #8883; }
body { max-width: 920px; margin: 3rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.7rem; }
h2 { margin: 2.5rem 0 0; font-size: 1.2rem; overflow-wrap: anywhere; }
h3 { margin: 1.75rem 0 0; font-size: 1rem; }
p, ul { margin: 0.25rem 0 0.75rem; color: var(--faint); }
ul { padding-left: 1.2rem; }
.scroll { overflow-x: auto; margin: 0.75rem 0; }
.scroll > svg { min-width: 720px; font-size: 12px; background: none; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
th { color: var(--faint); font-size: 0.85rem; font-weight: 600; }
th:first-child, td:first-child { width: 34%; padding-left: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
.outlier, .alarm { color: #d43b3b; font-weight: 600; }
.outlier td:first-child::after { content: " (outlier)"; }
.key { margin-right: 1.25rem; font-weight: 600; }
</style>
</head>
<body></body>
</html>`;
