"""A stand-in for the camera: tablets that are held up tilted, dim and a little out of focus."""

from base64 import b64decode
from pathlib import Path
from random import Random

import segno

WIDTH, HEIGHT = 1280, 720
FILM = Path(__file__).with_name("film.js").read_text("utf-8").rstrip(";\n")
SHOOT = f"(shot) => new Uint8Array(({FILM})(shot)).toBase64()"


def shot(text, version, seed):
    """`size` is the code's share of the picture's height, `blur` is in pixels, and the angles are degrees."""
    between = Random(f"{version} {seed}").uniform
    code = segno.make_qr(text, version=version, error="l", boost_error=False)
    return {
        "modules": [[*row] for row in code.matrix],
        "width": WIDTH,
        "height": HEIGHT,
        "size": between(0.45, 0.7),
        "roll": between(-25, 25),
        "yaw": between(-30, 30),
        "pitch": between(-25, 25),
        "dark": between(25, 45),
        "light": between(85, 150),
        "glare": between(0, 35),
        "blur": between(0.7, 1.4),
        "grain": between(2, 5),
    }


def write_film(path, browser, shots):
    """Two shots to the second, each as a plane of brightness and two of no colour."""
    with browser.new_page() as page:
        planes = [b64decode(page.evaluate(SHOOT, each)) for each in shots]
    frames = (b"FRAME\n" + plane + b"\x80" * (WIDTH * HEIGHT // 2) for plane in planes)
    path.write_bytes(f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F2:1 Ip C420jpeg\n".encode() + b"".join(frames))
