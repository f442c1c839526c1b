// Compiled against the installed package, with the DOM: the tag's name gives the element's type.

import "undoku/element";
import type { UndokuPlayer } from "undoku/element";
import { exactly } from "./consumer.js";

const player = document.createElement("undoku-player");
exactly<UndokuPlayer>()(player);
exactly<UndokuPlayer | null>()(document.querySelector("undoku-player"));
exactly<Promise<void>>()(player.ready);
document.body.append(player);

// @ts-expect-error: no such method
player.rewind();

export const laneStrategies = (
  shown: import("undoku/element").PlayerState,
): import("undoku").Strategy[] => shown.lanes.map((lane) => lane.strategy);
