// Decodes and scales a picture for the Python that reads it, which could not visit every pixel.

// For each of `count` outputs between two places: its first source, and the weights from there.
function triangles(from, to, count, limit) {
  const step = (to - from) / count;
  const reach = Math.max(1, step);
  return Array.from({ length: count }, (_, index) => {
    const centre = from + (index + 0.5) * step;
    const first = Math.min(limit - 1, Math.max(0, Math.round(centre - reach)));
    const length = Math.max(1, Math.min(limit, Math.round(centre + reach)) - first);
    const weigh = (_, at) => Math.max(1e-6, 1 - Math.abs(first + at + 0.5 - centre) / reach);
    const weights = Float32Array.from({ length }, weigh);
    const total = weights.reduce((sum, weight) => sum + weight);
    return [first, weights.map((weight) => weight / total)];
  });
}

const HEX = Array.from({ length: 256 }, (_, value) => value.toString(16).padStart(2, "0"));

class Picture {
  constructor(bitmap, longestSide) {
    const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
    const width = Math.max(1, Math.round(bitmap.width * scale));
    const height = Math.max(1, Math.round(bitmap.height * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, width, height);
    pen.drawImage(bitmap, 0, 0, width, height);
    Object.assign(this, { canvas, width, height, pixels: pen.getImageData(0, 0, width, height).data });
  }

  // Rows of RGB in hexadecimal. A canvas would scale differently in each browser.
  scaled(left, top, right, bottom, width, height) {
    const { pixels } = this;
    const across = triangles(left, right, width, this.width);
    const line = new Float32Array(4 * this.width);
    return triangles(top, bottom, height, this.height).map(([firstRow, rowWeights]) => {
      line.fill(0);
      rowWeights.forEach((weight, row) => {
        const start = (firstRow + row) * line.length;
        for (let at = 0; at < line.length; at++) line[at] += weight * pixels[start + at];
      });
      let text = "";
      for (const [first, weights] of across) {
        for (let channel = 4 * first; channel < 4 * first + 3; channel++) {
          let sum = 0;
          for (let at = 0; at < weights.length; at++) sum += weights[at] * line[channel + 4 * at];
          text += HEX[Math.round(sum)];
        }
      }
      return text;
    });
  }

  draw(canvas, left, top, right, bottom) {
    Object.assign(canvas, { width: Math.ceil(right - left), height: Math.ceil(bottom - top) });
    canvas.getContext("2d").drawImage(this.canvas, -left, -top);
  }
}

async function open(file, mostPixels, longestSide) {
  // An image knows its size before it is decoded.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }))
    .finally(() => URL.revokeObjectURL(image.src));
  if (image.naturalWidth * image.naturalHeight > mostPixels) return "too large";
  const bitmap = await createImageBitmap(file);
  const picture = new Picture(bitmap, longestSide);
  bitmap.close();
  return picture;
}

// `done` is given a picture, "too large" or "damaged".
window.lastTile.openPicture = (file, mostPixels, longestSide, done) => {
  open(file, mostPixels, longestSide).catch(() => "damaged").then((result) => done(result));
};
