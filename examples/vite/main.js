import { generate, init } from "undoku";
import "undoku/element";

const player = document.querySelector("undoku-player");
const result = document.querySelector("output");

document.querySelector("button").addEventListener("click", async () => {
  await init();
  const { puzzle } = generate({ undos: { naive: [200, 1000] } });
  result.value = "";
  player.setAttribute("puzzle", puzzle);
  player.play();
});

player.addEventListener("finish", () => {
  const undos = player.state.lanes.map((lane) => `${lane.strategy} ${lane.undos}`);
  result.value = `Undos: ${undos.join(", ")}`;
});
