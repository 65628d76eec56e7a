// What a laptop's camera sees of a tablet that shows a QR code: the brightness of each pixel, row by row.
({ modules, width, height, size, roll, yaw, pitch, dark, light, glare, blur, grain }) => {
  const count = modules.length;
  const [[sr, cr], [sy, cy], [sp, cp]] = [roll, yaw, pitch].map((degrees) =>
    [Math.sin, Math.cos].map((part) => part((degrees * Math.PI) / 180)),
  );
  // The screen's two axes and its normal, with the code one unit wide and a lens of about 65°.
  const [across, down, normal] = [[cy, 0, -sy], [sy * sp, cp, cy * sp], [sy * cp, -sp, cy * cp]];
  const focus = 0.8 * width;
  const distance = focus / (size * height);

  function seen(column, row) {
    const [right, below] = [column - width / 2, row - height / 2];
    const [rx, ry] = [(right * cr + below * sr) / focus, (below * cr - right * sr) / focus];
    const reach = (distance * normal[2]) / (rx * normal[0] + ry * normal[1] + normal[2]);
    const [x, y, z] = [rx * reach, ry * reach, reach - distance];
    const u = x * across[0] + z * across[2];
    const v = x * down[0] + y * down[1] + z * down[2];
    if (Math.abs(u) > 0.95 || Math.abs(v) > 0.75) return 110 + 50 * Math.sin(column / 90) * Math.cos(row / 70);
    if (Math.abs(u) > 0.87 || Math.abs(v) > 0.67) return 20;
    const inked = Math.abs(u) < 0.5 && Math.abs(v) < 0.5 && modules[((v + 0.5) * count) | 0][((u + 0.5) * count) | 0];
    return (inked ? dark : light) + glare * Math.exp(-6 * ((u - 0.3) ** 2 + (v + 0.2) ** 2));
  }

  function blurred(plane, step) {
    const weights = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((away) => Math.exp(-(away ** 2) / (2 * blur ** 2)));
    const all = weights.reduce((sum, weight) => sum + weight);
    const result = plane.slice();
    for (let at = 4 * step; at < plane.length - 4 * step; at++) {
      let sum = 0;
      for (let place = 0; place < 9; place++) sum += weights[place] * plane[at + (place - 4) * step];
      result[at] = sum / all;
    }
    return result;
  }

  const sharp = new Float32Array(width * height);
  for (let at = 0; at < sharp.length; at++) {
    const [column, row] = [at % width, (at / width) | 0];
    sharp[at] = (seen(column + 0.25, row + 0.25) + seen(column + 0.75, row + 0.75)) / 2;
  }
  let luck = 1;
  const noise = () => (luck = (luck * 48271) % 2147483647) / 2147483647 - 0.5;
  const picture = blurred(blurred(sharp, 1), width);
  return new Uint8ClampedArray(picture.map((value) => value + 2 * grain * (noise() + noise() + noise())));
};
