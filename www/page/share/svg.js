import { dashesFor } from "../../ui/board/paint.js";

/**
 * Makes an SVG element. Text stays text.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === "number" ? String(+value.toFixed(2)) : value);
  }
  element.append(...children);
  return element;
}

/**
 * A pen that adds shapes to `group`.
 * @param {Element} group
 * @param {string} font A font family.
 * @returns {import("./pictures/formats.js").PicturePen}
 */
export function svgPen(group, font) {
  group.setAttribute("font-family", font);
  group.setAttribute("text-anchor", "middle");
  group.setAttribute("stroke-linecap", "round");
  return {
    box(x, y, width, height, fill) {
      group.append(svg("rect", { x, y, width, height, fill }));
    },
    ring(cx, cy, r, weight, stroke) {
      group.append(svg("circle", { cx, cy, r, fill: "none", ...outline(stroke, weight) }));
    },
    line(x1, y1, x2, y2, weight, stroke, isDashed) {
      group.append(svg("line", { x1, y1, x2, y2, ...outline(stroke, weight, isDashed) }));
    },
    rounded(box, rx, { fill, stroke, weight = 1, isDashed }) {
      const edge = stroke ? outline(stroke, weight, isDashed) : {};
      group.append(svg("rect", { ...box, rx, fill, ...edge }));
    },
    polygon(corners, fill) {
      const points = corners.map((corner) => corner.map((length) => length.toFixed(2))).join(" ");
      group.append(svg("polygon", { points, fill }));
    },
    text(text, x, y, size, fill, isBold) {
      const type = { "font-size": size, "font-weight": isBold ? 700 : 400 };
      group.append(svg("text", { x, y, fill, ...type }, text));
    },
    write(styledSpans, x, y, size, family) {
      const spans = styledSpans.map(({ text, colour, isBold }) =>
        svg("tspan", { fill: colour, "font-weight": isBold ? 700 : 400 }, text),
      );
      const type = { "font-size": size, "font-family": family, "text-anchor": "start" };
      const line = svg("text", { x, y, ...type }, ...spans);
      // Python's indentation must survive.
      line.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
      group.append(line);
    },
  };
}

/**
 * @param {string} stroke
 * @param {number} weight
 */
function outline(stroke, weight, isDashed = false) {
  const dashes = dashesFor(weight).map((length) => length.toFixed(2));
  return { stroke, "stroke-width": weight, ...(isDashed && { "stroke-dasharray": dashes.join() }) };
}
