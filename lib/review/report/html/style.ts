// The page's style sheet. It is dark only on a screen that asks for it, and never in print.

export const STYLE = `
:root { color-scheme: light; --paper: #fbf9f5; --card: #f1ece2; --ink: #26211c; --quiet: #6b6257;
  --rule: #d9d1c3; --white: #fff; --black: #57504a; --red: #b8241e; --amber: #965800;
  --blue: #1f5fc4; --green: #1c702f; --teal: #0b6f80 }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --paper: #1b1917; --card: #282522; --ink: #e9e3d9; --quiet: #a79e91;
    --rule: #423c36; --white: #cfc8bc; --black: #35302c; --red: #ff7d74; --amber: #f0b03c;
    --blue: #7fb0ff; --green: #6fce84; --teal: #5cc8da }
}
* { box-sizing: border-box }
body { max-width: 56rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; background: var(--paper);
  color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word;
  print-color-adjust: exact }
h1 { margin: 0 0 1rem; color: var(--quiet); font-size: .85rem; letter-spacing: .06em;
  text-transform: uppercase }
h2 { margin: 0 0 .25rem; font-size: 1.5rem; line-height: 1.25 }
h3 { margin: 2rem 0 .6rem; font-size: 1.1rem }
h4 { margin: 0; font-size: 1.05rem; font-weight: 400 }
p { margin: .2rem 0 }
ul { margin: .2rem 0 .8rem; padding-left: 1.5rem }
a { color: var(--blue) }
b, .result { white-space: nowrap }
main > * + * { margin-top: 2.5rem; padding-top: 2rem; border-top: 1px solid var(--rule) }
nav li { margin: .3rem 0 }
nav .quiet { display: block; font-size: .875rem }
nav ol { padding-left: 2.6rem }
.back { position: fixed; right: .75rem; bottom: .75rem; padding: .4rem .9rem; border-radius: 2rem;
  border: 1px solid var(--rule); background: var(--card); text-decoration: none }
.quiet, .result, figcaption, thead, footer, .moves i { color: var(--quiet); font-weight: 400 }
.quiet strong { color: var(--ink) }
footer, figcaption { font-size: .85rem }
footer { margin-top: 3rem }
.blunder, .red { color: var(--red) }
.mistake { color: var(--amber) }
.inaccuracy { color: var(--teal) }
.good, .green { color: var(--green) }
.blue { color: var(--blue) }
.verdict { margin: 1rem 0; padding: .7rem 1rem; border-radius: .5rem; background: var(--card);
  font-size: 1.1rem }
.brief { padding-left: 1.5rem; text-indent: -1.5rem }
.chances { margin: 1.5rem 0 1rem; padding: 0 .4rem }
.chances > svg { display: block; width: 100%; height: 10rem; margin-bottom: 1.7rem;
  overflow: visible; outline: 1px solid var(--rule) }
.chances .white { fill: var(--white) }
.chances .black { fill: var(--black) }
.chances line { stroke: #948b7f; stroke-dasharray: 4 4 }
.chances circle { fill: currentColor; stroke: var(--paper); stroke-width: 1.5 }
.chances text { fill: var(--quiet); font-size: 12px; text-anchor: middle }
.chances .rank { fill: var(--paper); font-weight: 700; pointer-events: none }
.scrolls { margin: 1rem 0; overflow-x: auto }
.figures { border-collapse: collapse; font-variant-numeric: tabular-nums }
.figures th, .figures td { padding: .2rem 0 .2rem 1.5rem; font-weight: 400; text-align: right }
.figures tr > :first-child { padding-left: 0; text-align: left }
.figures tbody { border-top: 1px solid var(--rule) }
.turn { display: grid; grid-template-columns: minmax(0, 20rem) minmax(0, 1fr); gap: .75rem 1.5rem;
  margin: 0 0 1.5rem; scroll-margin-top: 1rem }
[data-side] { outline: 0 }
[data-side] figure { margin: 0 }
[data-side] svg { display: block; width: 100%; height: auto }
.lit { fill: #c3d117; opacity: .45 }
.controls { display: flex; gap: .4rem; margin: .4rem 0 0 }
.controls button { flex: 1; padding: .1rem 0 .25rem; border: 1px solid var(--rule);
  border-radius: .4rem; background: var(--card); color: inherit; font: 1.3rem/1.2 system-ui;
  cursor: pointer; touch-action: manipulation }
[data-step] { color: inherit }
.replay figure { display: none }
.side-line { margin-top: .8rem }
@media screen {
  .steps [data-step] { margin: 0 -.15rem; padding: .1rem .15rem; border-radius: .25rem;
    cursor: pointer }
  .steps [data-step]:hover { background: var(--card) }
  .steps [data-step][aria-current] { background: var(--rule) }
  .steps .replay { display: grid; grid-template-columns: minmax(0, 20rem) minmax(0, 1fr);
    gap: .75rem 1.5rem; align-items: start }
  .steps .replay .moves { columns: 15.5rem; column-gap: 1rem }
  .steps .replay figure { display: block; position: sticky; top: 0; padding: .5rem 0;
    background: var(--paper) }
}
.turn .rank { display: inline-block; min-width: 1.5rem; border: 2px solid; border-radius: 1rem;
  font-size: .85rem; font-weight: 700; line-height: 1.25rem; text-align: center }
dl { margin: .5rem 0 0 }
dt { margin-top: .5rem; font-size: .85rem; font-weight: 700 }
dt::before { content: "→ " }
dd { margin: 0 }
.moves { margin: 0; padding: 0; columns: 16rem; column-gap: 1.75rem; font-size: .875rem;
  column-rule: 1px solid var(--rule); font-variant-numeric: tabular-nums }
.moves li { display: grid; grid-template-columns: 1.8rem 1fr 2.7rem 1.1fr 2.7rem; max-width: 18rem;
  align-items: baseline }
.moves span { padding-left: .45rem; white-space: nowrap }
.moves span ~ span { padding-left: .9rem }
.moves i { font-size: .75rem; font-style: normal; text-align: right; white-space: nowrap }
.turn, .chances, .scrolls, .moves li { break-inside: avoid }
h2, h3 { break-after: avoid }
@media screen and (max-width: 40rem) {
  .turn { grid-template-columns: minmax(0, 26rem) }
  .steps .replay { display: block }
  .replay svg { max-height: 45vh }
  .turn > div { display: contents }
  .turn h4 { order: -1 }
  .turn dl, .turn div p { margin: -.4rem 0 0 }
  h2 { font-size: 1.2rem }
  .verdict { font-size: 1rem }
  #player .figures, #player li { font-size: .8rem }
  #player thead { font-size: .65rem }
  #player :is(th, td):not(:first-child) { padding-left: .4rem }
}
@media print {
  :root { --paper: #fff; font-size: 10pt }
  main > * + article { margin: 0; padding: 0; border: 0; break-before: page }
  .turn { grid-template-columns: 16rem 1fr }
  .back, .controls { display: none }
}
`;
