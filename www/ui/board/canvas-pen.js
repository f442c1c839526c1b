import { dashesFor } from "./paint.js";

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} font A font family.
 * @returns {import("./paint.js").Pen}
 */
export function canvasPen(context, font) {
  /** @type {(weight: number, colour: string, isDashed?: boolean) => void} */
  const stroke = (weight, colour, isDashed) => {
    context.setLineDash(isDashed ? dashesFor(weight) : []);
    context.lineWidth = weight;
    context.strokeStyle = colour;
    context.stroke();
  };
  context.textAlign = "center";
  context.lineCap = "round";
  let lastFont = "";
  return {
    box(x, y, width, height, colour) {
      context.fillStyle = colour;
      context.fillRect(x, y, width, height);
    },
    ring(x, y, radius, weight, colour) {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      stroke(weight, colour);
    },
    line(x1, y1, x2, y2, weight, colour, isDashed) {
      context.beginPath();
      context.moveTo(x1, y1);
      context.lineTo(x2, y2);
      stroke(weight, colour, isDashed);
    },
    rounded({ x, y, width, height }, radius, look) {
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      context.fillStyle = look.fill;
      context.fill();
      if (look.stroke) stroke(look.weight ?? 1, look.stroke, look.isDashed);
    },
    polygon(points, colour) {
      context.beginPath();
      for (const [x, y] of points) context.lineTo(x, y);
      context.fillStyle = colour;
      context.fill();
    },
    text(text, x, y, size, colour, isBold) {
      // Setting a font is slow, and most digits in a row share one.
      const wanted = `${isBold ? 700 : 400} ${Math.round(size)}px ${font}`;
      if (wanted !== lastFont) context.font = wanted;
      lastFont = wanted;
      context.fillStyle = colour;
      context.fillText(text, x, y);
    },
  };
}
