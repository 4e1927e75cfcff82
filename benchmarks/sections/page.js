// Runs in the play page, and times it from a key's press to the frame that shows the result.
async ({ folder, kind, puzzle, positions, edits }) => {
  const { session, open } = await import(`${folder}session.js`);
  const { newGame } = await import(`${folder}game.js`);
  const { point } = await import(`${folder}cursor.js`);
  const text = (id) => document.getElementById(id).textContent;
  const press = (key, shiftKey) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
  const until = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => isDone() && (observer.disconnect(), resolve()));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      if (isDone()) observer.disconnect(), resolve();
    });
  const shown = async (start, isDone) => {
    await until(isDone);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return (performance.now() - start) / 1000;
  };
  // A position's reply always sets this class, so a wrong value shows when it has come.
  const main = document.querySelector("main").classList;
  const isJudged = () => !main.contains("solved");
  const begin = async (moves, mode) => {
    main.add("solved");
    await open(() => newGame({ kind, puzzle, moves }, mode));
    await shown(0, mode === "edit" ? () => text("status").includes("Grade") : isJudged);
  };
  const times = { move: [], rules: [], hint: [], verdict: [], details: [] };

  for (const moves of positions) {
    await begin(moves, "play");
    const start = performance.now();
    press("h");
    times.hint.push(await shown(start, () => text("advice")));
    if (!text("advice").startsWith("Where to look")) throw new Error(text("advice"));
  }

  const slot = [...session.board.slots].find((each) => !session.game.moves[each]);
  const [here, other] = slot.split(" ");
  point({ here });
  main.add("solved");
  const start = performance.now();
  if (other) press(here.split(",")[0] === other.split(",")[0] ? "ArrowRight" : "ArrowDown", true);
  else [...String(session.board.largest)].forEach((digit) => press(digit));
  times.move.push(await shown(start, () => document.querySelector(`[data-slot="${slot}"]`)));
  times.rules.push(await shown(start, () => isJudged() || text("status")));

  for (const [here, content] of edits) {
    await begin({}, "edit");
    point({ here });
    const start = performance.now();
    (content ? [...content] : ["Delete"]).forEach((key) => press(key));
    await until(() => session.board.cells[here].content === content);
    times.verdict.push(await shown(start, () => text("status")));
    times.details.push(await shown(start, () => document.querySelector("#status p")));
  }
  return times;
}
