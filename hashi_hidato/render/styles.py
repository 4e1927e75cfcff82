"""The CSS of a booklet."""

# The lengths that `layout.py` counts on come as variables.
BOOKLET = """\
body { max-width: none; padding: 0; }
a { color: inherit; text-decoration: none; }
h1, h2, h3, .amount { margin: 0; font-family: Georgia, "Times New Roman", "DejaVu Serif", serif; font-variant-numeric: lining-nums; }
p { max-width: none; margin: 0; }
.note { color: #444; white-space: nowrap; }
.page { display: flex; flex-direction: column; background: #fff; font-size: var(--text); }
.page header { display: flex; flex: none; gap: 1.5em; align-items: baseline; justify-content: space-between; height: 7mm; margin-bottom: calc(var(--head) - 7mm); border-bottom: .25mm solid; white-space: nowrap; }
header h2 { font-size: 13pt; }
header span { overflow: hidden; font-size: 8.5pt; text-overflow: ellipsis; }
footer { flex: none; height: var(--foot); margin-top: auto; padding-top: 4mm; font-size: 9.5pt; line-height: 4mm; text-align: right; }

.frame { display: flex; flex: 1; flex-direction: column; gap: 2.5em; justify-content: center; min-height: 0; padding: 3em 2em; border: 1.6mm double; text-align: center; }
.frame h1 { flex: none; max-height: 50%; overflow: hidden; font-size: calc(4em * var(--size)); text-wrap: balance; }
.ornament { display: flex; justify-content: center; min-height: 0; }
.ornament svg { width: 85%; height: auto; max-height: 100%; }
.amount { font-size: 1.7em; }
.span { font-size: 1.2em; }

.front h1 { flex: none; max-height: 30%; margin-bottom: 7mm; padding-bottom: 3mm; overflow: hidden; border-bottom: .6mm solid; font-size: max(1.2em, 2.6em * var(--size)); }
.front h2 { margin-bottom: .5em; font-size: 1.35em; }
.contents { margin-bottom: 3em; }
.contents ul { margin: 0; padding: 0; list-style: none; }
.contents a { display: flex; gap: .6em; align-items: baseline; padding: .2em 0; }
.contents i { flex: 1; border-bottom: .3mm dotted #777; }
.rules + .rules { margin-top: 2em; }
.example { display: flex; gap: 8%; justify-content: center; margin-top: 1.2em; }
.example figure { width: min(42%, 62mm); }
.example svg { display: block; width: 100%; height: auto; max-height: calc(.19 * var(--page-height)); }
.example figcaption { color: #444; font-size: .85em; text-align: center; }

.boards { display: flex; flex: 1; flex-direction: column; gap: var(--gap); min-height: 0; }
.boards figure { font-size: 8.5pt; line-height: var(--line); }
.boards figcaption div, .pointer { display: flex; gap: 0 .8em; align-items: baseline; justify-content: space-between; }
.boards figcaption div { height: var(--caption); white-space: nowrap; }
h3 { font-size: 11pt; }
.solutions h3 { font-size: 9pt; }
.flaw { color: inherit; font-weight: bold; }
.pips { margin-left: .4em; }
.pips i { display: inline-block; width: 1.8mm; height: 1.8mm; margin-left: .6mm; border: .25mm solid #000; border-radius: 50%; }
.pips .on { border-width: .9mm; background: #000; print-color-adjust: exact; }
.name { position: relative; top: -2mm; font-style: italic; }
.pointer { flex-wrap: wrap; height: var(--pointer); padding-top: 2mm; font-size: 7.5pt; line-height: 3mm; }
.pointer a { margin-left: auto; }
.board svg { overflow: visible; }

/* Pages, on paper and on a screen that has room for them. */
@media print, (min-width: 54rem) {
  .page { width: var(--page-width); height: var(--page-height); padding: var(--outer); overflow: hidden; }
  .recto { padding-left: var(--inner); }
  .verso { padding-right: var(--inner); }
  .verso header { flex-direction: row-reverse; }
  .verso footer { text-align: left; }
  .row { display: grid; flex: 1 0 var(--height); grid-auto-flow: column; grid-auto-columns: calc((100% + var(--gap)) / var(--columns) - var(--gap)); gap: var(--gap); place-content: center; justify-items: center; min-height: 0; max-height: var(--share); }
  .row figure { width: min(100%, max(var(--width), var(--narrowest))); container-type: inline-size; }
  .solutions .row figure { width: min(100%, max(var(--width), 32mm)); }
  .name { display: -webkit-box; height: calc(var(--lines) * var(--line)); overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: var(--lines); }
  .board { width: var(--width); height: var(--height); margin: 0 auto; }
  .board svg { width: var(--width); max-width: none; height: var(--height); }
  .board.turned svg { width: var(--height); height: var(--width); transform: rotate(-90deg) translateX(-100%); transform-origin: 0 0; }
  @container (max-width: 49mm) {
    .pips { display: none; }
    .puzzles h3 { font-size: 9pt; }
    .flaw { font-size: 6.5pt; line-height: 1; text-align: right; white-space: normal; }
  }
}
@media screen and (min-width: 54rem) {
  html { background: #dcdcdc; }
  body { display: grid; grid-template-columns: repeat(auto-fill, var(--page-width)); gap: 1.5rem; justify-content: center; max-width: calc(2 * var(--page-width) + 5rem); padding: 1.5rem; }
  .page { box-shadow: 0 1px 6px #0005; }
  .page:first-child { grid-column: -2; }  /* so that the pages which will face each other do so here */
}
@media screen and (width < 54rem) {
  .page { padding: 1rem; font-size: 1rem; }
  .frame { padding: 2em 1em; font-size: .7rem; }
  .row { display: flex; flex-wrap: wrap; gap: var(--gap); justify-content: center; }
  .row figure { max-width: 100%; }
  .solutions .board svg { width: calc(1.3 * var(--width)); }
  .solutions .turned svg { width: calc(1.3 * var(--height)); }
}
@media print {
  /* Browsers round the paper's size, and a page that is a hair too tall would spill over. */
  .page { height: calc(var(--page-height) - .5mm); padding-bottom: calc(var(--outer) - .5mm); break-inside: avoid; }
  .page + .page { break-before: page; }

  /* One ink: a printer charges for colour, and makes dots of a near-black. */
  html { color: #000; }
  .numbers, .clues, .links { fill: #000; }
  .outline, .rings, .links, .bridges, .islands { stroke: #000; }
  .path { stroke: #8c8c8c; }
  .grid { stroke: #bbb; }
}
"""
