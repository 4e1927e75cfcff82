"""The pages' CSS. It is in a module so that the `.py` files alone, or a zipapp, can make a page."""

PAGE = """\
* { box-sizing: border-box; }
html { color: #1a1a1a; background: #fff; font: 100%/1.45 Helvetica, Arial, "Liberation Sans", sans-serif; }
body { max-width: 76rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
h1 { margin: 0 0 .5rem; font-size: 1.5rem; line-height: 1.2; }
h2 { margin: 0 0 .5rem; font-size: 1.15rem; line-height: 1.2; }
p { max-width: 46rem; margin: .5rem 0; }
figure { margin: 0; }
.note { color: #555; }
.board svg { display: block; max-width: 100%; height: auto; }
.figure { margin: 1.25rem 0 2rem; break-inside: avoid; }
.key { display: flex; flex-wrap: wrap; gap: .5rem 1.25rem; margin: .75rem 0; padding: 0; color: #555; font-size: .875rem; }
.key li { display: flex; gap: .4rem; align-items: center; }

/* These margins leave 182 mm by 251 mm on both A4 and Letter. */
@page { margin: 14mm; }
@media print {
  html { font-size: 10.5pt; }
  body { max-width: none; padding: 0; }
  .figure .board svg { max-height: 190mm; }
}
"""

BOOKLET = """\
header { margin-bottom: 1.25rem; padding-bottom: .4rem; border-bottom: 2px solid; }
header p { max-width: none; }
figcaption { margin-bottom: .3rem; }
figcaption h2 { display: inline; margin-right: .4em; }
figcaption .rules { max-width: none; margin: .2rem 0; font-size: .85rem; line-height: 1.25; }
.solutions h2 { font-size: 1rem; }

@media screen {
  body { max-width: 56rem; }
  .boards { display: flex; flex-wrap: wrap; gap: 2rem; margin-bottom: 2rem; }
  figure { max-width: 100%; }
  .solutions header { margin-top: 4rem; }
  .solutions .board svg { width: var(--width); }
}

@media print {
  .page { display: flex; flex-direction: column; height: 248mm; break-inside: avoid; }
  .page + .page { break-before: page; }
  .boards {
    display: grid;
    flex: 1;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: 8mm;
    min-height: 0;
  }
  figure { display: flex; flex-direction: column; text-align: center; }

  /* cqw and cqh measure the room that the caption leaves. */
  .board { position: relative; flex: 1; container-type: size; }
  .board svg { width: min(var(--width), 100cqw, 100cqh * var(--ratio)); margin: 0 auto; }
  .board.turned svg {
    position: absolute;
    top: 0;
    left: 50%;
    width: min(var(--width), 100cqh, 100cqw * var(--ratio));
    max-width: none;
    transform: rotate(-90deg) translate(-100%, -50%);
    transform-origin: 0 0;
  }
}
"""

ZOOM = """\
.zoom { display: inline-flex; gap: .4rem; align-items: center; min-height: 2.75rem; }
.zoom input { width: 1.25rem; height: 1.25rem; margin: 0; }

@media screen {
  .board.zoomed { max-height: var(--tallest, 70vh); overflow: auto; }
  .board.zoomed svg { min-width: calc(var(--zoom, .8) * var(--width)); max-height: none; }
}
@media screen and (min-width: 46rem) {
  .board.zoomed { --zoom: 1.25; }
}
@media print {
  .zoom { display: none; }
  .rulers g { transform: none; }
}
"""

WALKTHROUGH = """\
header p { margin: 0 0 .75rem; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: .75rem 2rem; align-items: start; --tallest: 55vh; }
.board { max-height: var(--tallest); overflow: auto; }
.board svg { width: calc(1.5 * var(--width)); max-height: var(--tallest); margin: 0 auto; }

/* The buttons come before the words, so they stay put as the words change length. */
nav { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; margin-bottom: .75rem; }
button { flex: 1 1 40%; min-height: 2.75rem; border: 2px solid #0b57d0; border-radius: .4rem; color: #0b57d0; background: #fff; font: inherit; font-weight: bold; cursor: pointer; touch-action: manipulation; }
#next { color: #fff; background: #0b57d0; }
nav button[aria-disabled="true"] { opacity: .35; cursor: default; }
#slider { flex: 1 1 50%; min-width: 0; height: 2.75rem; margin: 0; accent-color: #0b57d0; }
#steps { min-height: 8rem; }
#steps h2 { display: inline; margin-right: .4em; }
.rule { display: inline-block; padding: 0 .6em; border: 1px solid #999; border-radius: 1em; font-size: .875rem; }
.keys { font-size: .875rem; }
#steps ol { margin: .5rem 0; padding-left: 1.5rem; }
summary { padding: .25rem 0; cursor: pointer; }
details p { margin-top: 0; color: #555; }
.failure { padding-left: .6rem; border-left: 4px solid #c1121f; }
.solved { margin-bottom: 0; color: #1b7a2f; font-size: 1.15rem; font-weight: bold; }

@media (min-width: 46rem) {
  main { grid-template-columns: minmax(0, auto) minmax(18rem, 24rem); justify-content: start; --tallest: max(100vh - 7.5rem, 16rem); }
}
@media (hover: none) {
  .keys { display: none; }
}
@media print {
  main { display: block; --tallest: 170mm; }
  nav, .keys { display: none; }
  #steps section { display: block; break-inside: avoid; }
}
"""
