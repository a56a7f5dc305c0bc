"""Seeded drawings of mazes, as three libraries make them, with the maze that each must be read as."""
import collections
import io
import itertools
import random
import subprocess
from dataclasses import dataclass

import cairo
import matplotlib.collections
import matplotlib.figure
import matplotlib.patches
import numpy
from PIL import Image, ImageDraw

GREEN, RED, BLUE = (0, 200, 0), (230, 20, 20), (30, 60, 240)


@dataclass
class Drawing:
    picture: Image.Image
    raster: numpy.ndarray  # 1 for wall
    ends: tuple  # the start and the goal, as x and y in the raster
    form: dict  # how it is to be saved
    label: str

    def save(self, stem):
        name = f"{stem}.{self.form['format']}"
        self.picture.save(name, **self.form)
        return name


def carve(rng, width, height):
    """The raster of a maze, which is grown from its newest cell or from any, and may have loops."""
    raster = numpy.ones((2 * height + 1, 2 * width + 1), numpy.uint8)
    raster[1, 1] = 0
    active, winding = [(1, 1)], rng.choice([1, 1, 0.5, 0])
    while active:
        at = -1 if rng.random() < winding else rng.randrange(len(active))
        x, y = active[at]
        fresh = [(dx, dy) for dx, dy in ((2, 0), (-2, 0), (0, 2), (0, -2))
                 if 0 < x + dx < 2 * width and 0 < y + dy < 2 * height and raster[y + dy, x + dx]]
        if not fresh:
            active.pop(at)
            continue
        dx, dy = rng.choice(fresh)
        raster[y + dy, x + dx] = raster[y + dy // 2, x + dx // 2] = 0
        active.append((x + dx, y + dy))
    for _ in range(rng.choice([0, 0, width * height // 12])):
        raster[2 * rng.randrange(height) + 1, 2 * rng.randrange(1, width)] = 0
    return raster


def paint_with_pillow(size, shapes, paper, scale=1):
    picture = Image.new("RGB", (size[0] * scale, size[1] * scale), paper)
    pen = ImageDraw.Draw(picture)
    for corners, colour, is_round in shapes:
        left, top, right, bottom = (int(value * scale + 0.5) for value in corners)
        (pen.ellipse if is_round else pen.rectangle)((left, top, max(right - 1, left), max(bottom - 1, top)), colour)
    return picture.resize(size, Image.LANCZOS)


def paint_and_shrink(size, shapes, paper):
    return paint_with_pillow(size, shapes, paper, 3)


def paint_with_cairo(size, shapes, paper):
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, *size)
    pen = cairo.Context(surface)
    pen.set_source_rgb(*numpy.divide(paper, 255))
    pen.paint()
    for colour, alike in itertools.groupby(shapes, lambda shape: shape[1]):
        for (left, top, right, bottom), _, is_round in alike:
            if is_round:
                pen.arc((left + right) / 2, (top + bottom) / 2, (right - left) / 2, 0, 2 * numpy.pi)
            else:
                pen.rectangle(left, top, right - left, bottom - top)
        pen.set_source_rgb(*numpy.divide(colour, 255))
        pen.fill()
    return Image.frombuffer("RGB", size, bytes(surface.get_data()), "raw", "BGRX", surface.get_stride())


def paint_with_matplotlib(size, shapes, paper):
    figure = matplotlib.figure.Figure(numpy.divide(size, 64), 64, facecolor=numpy.divide(paper, 255))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, size[0]), ylim=(size[1], 0))
    axes.set_axis_off()
    patches = [matplotlib.patches.Circle(((left + right) / 2, (top + bottom) / 2), (right - left) / 2) if is_round
               else matplotlib.patches.Rectangle((left, top), right - left, bottom - top)
               for (left, top, right, bottom), _, is_round in shapes]
    axes.add_collection(matplotlib.collections.PatchCollection(
        patches, facecolors=[numpy.divide(colour, 255) for _, colour, _ in shapes], linewidths=0))
    figure.savefig(saved := io.BytesIO(), format="raw")
    return Image.frombytes("RGBA", size, saved.getvalue()).convert("RGB")


PAINTERS = [paint_with_pillow, paint_and_shrink, paint_with_cairo, paint_with_matplotlib]


def choose_ends(rng, raster):
    """Opens two gaps in the frame, or picks two cells to be marked."""
    height, width = raster.shape
    column, row = (lambda: rng.randrange(1, width, 2)), (lambda: rng.randrange(1, height, 2))
    way = rng.choice(["down", "across", "marks"])
    if way == "marks":
        return rng.sample([(x, y) for x in range(1, width, 2) for y in range(1, height, 2)], 2), True
    ends = [(column(), 0), (column(), height - 1)] if way == "down" else [(0, row()), (width - 1, row())]
    for x, y in ends:
        raster[y, x] = 0
    return sorted(ends, key=lambda end: end[::-1]), False


def wall_boxes(raster, edges, shortfall):
    """A box for each straight stretch of wall, as a program that draws lines has them."""
    for grid, turned in ((raster, False), (raster.T, True)):
        for line in range(0, len(grid), 2):
            for first, end in numpy.flatnonzero(numpy.diff(grid[line], prepend=0, append=0)).reshape(-1, 2):
                along, across = edges[turned], edges[not turned]
                box = (along[first] + shortfall, across[line], along[end] - shortfall, across[line + 1])
                yield (box[1], box[0], box[3], box[2]) if turned else box


def draw(seed, has_light_walls=False):
    rng = random.Random(seed)
    raster = carve(rng, rng.randint(3, 24), rng.randint(3, 24))
    ends, is_marked = choose_ends(rng, raster)
    painter = rng.choice(PAINTERS)
    pitch = rng.choice([rng.randint(6, 32), rng.uniform(6, 32)])
    wall = rng.choice([pitch / 2, 1, 2, rng.uniform(1, pitch / 3), rng.uniform(1, pitch * 0.4)])
    margin = rng.choice([0, rng.randint(1, 40), rng.uniform(1, 40)])
    edges = [[margin + i // 2 * pitch + i % 2 * wall for i in range(tiles + 1)] for tiles in raster.shape[::-1]]
    size = tuple(int(numpy.ceil(along[-1] + margin)) for along in edges)
    ink, paper = rng.choice([((0, 0, 0), (255, 255, 255))] * 3 + [((50, 50, 60), (245, 240, 225))])
    ink, paper = (paper, ink) if has_light_walls else (ink, paper)
    shapes = []
    for (x, y), colour in zip(ends, [rng.choice([GREEN, BLUE]), RED]) if is_marked else []:
        inset = rng.choice([0, rng.uniform(0, 0.2)]) * (pitch - wall)
        corners = (edges[0][x] + inset, edges[1][y] + inset, edges[0][x + 1] - inset, edges[1][y + 1] - inset)
        shapes.append((corners, colour, rng.random() < 0.5))
    # Some programs end a line in the middle of its post.
    shortfall = rng.choice([0, wall / 2]) if wall < pitch / 3 else 0
    picture = painter(size, shapes + [(box, ink, False) for box in wall_boxes(raster, edges, shortfall)], paper)
    form = rng.choice([{"format": "png"}] * 3 + [{"format": "jpeg", "quality": rng.randint(30, 95)}] * 3
                      + [{"format": "gif"}, {"format": "bmp"}])
    label = f"{painter.__name__} {raster.shape} pitch {pitch:.2f} wall {wall:.2f} short {shortfall:.1f} {form}"
    return Drawing(picture, raster, tuple(ends), form, label + " marked" * is_marked)


def is_read_rightly(drawing, codes):
    """`codes` is the exported matrix. A wall maze has a closed frame there, and its ends on the cells at the gaps."""
    if codes.shape != drawing.raster.shape:
        return False
    inner = numpy.array(codes.shape[::-1]) - 2
    found = [numpy.argwhere(codes == code)[:, ::-1].clip(1, inner).tolist() for code in (2, 3)]
    return (numpy.array_equal(codes[1:-1, 1:-1] == 1, drawing.raster[1:-1, 1:-1])
            and found == [[numpy.clip(end, 1, inner).tolist()] for end in drawing.ends])


def outcomes(program, seeds, has_light_walls=False):
    """The drawings under right, refused or wrong. They are saved in the current folder."""
    found = collections.defaultdict(list)
    for seed in seeds:
        drawing = draw(seed, has_light_walls)
        done = subprocess.run([program, "export", drawing.save("m"), "--format", "matrix", "--out", "-"],
                              capture_output=True, text=True)
        codes = numpy.array([line.split() for line in done.stdout.splitlines()], int)
        outcome = "right" if is_read_rightly(drawing, codes) else "refused" if done.returncode == 1 else "wrong"
        found[outcome].append(f"{seed}: {drawing.label}")
    return found
